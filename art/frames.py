"""The ornament below the index: a frame for pips, a halo for aces and a panel for courts."""

from dataclasses import dataclass

from art.palette import GOLD, INK, OLD_GOLD, PAPER
from art.shapes import beads, dot, flames, notched, polar, sparkle, spikes, star
from art.svg import at, both_sides, circle, group, line, pair, path, ring

BODY_CENTRE = (50, 85)
EMBLEM_CENTRE = (50, 76)
MEDALLION_CENTRE = (50, 116.5)


@dataclass(frozen=True)
class Frames:
    pips: str
    ace: str
    court: str


def _medallion(*flanks: str) -> str:
    """The roundel that holds a court's suit sign, with an ornament to either side."""
    return group(
        both_sides(*flanks),
        circle(0, 0, 10.5, fill=PAPER, stroke=GOLD, stroke_width=1.4),
        transform=at(*MEDALLION_CENTRE),
    )


def _laurel() -> str:
    leaves = (
        path("M0 0Q1-5 7-5Q6 0 0 0Q6 0 7 5Q1 5 0 0", transform=at(x, y, size, turn))
        for x, y, size, turn in ((13, 3, 0.9, 5), (19, 3, 0.85, -10), (24.5, 1.5, 0.75, -25))
    )
    return group(*leaves, path("M29-1Q30-5 35-5Q34-1 29-1"), fill=GOLD)


def _glory(reaches: tuple[float, float]) -> str:
    """Fine rays behind an emblem, long and short by turns."""
    spokes = "".join(
        f"M0 0L{pair(polar(reaches[step % 2], step * 7.5))}" for step in range(-16, 17)
    )
    return line(spokes, GOLD, 0.6, opacity=0.4, transform=at(*EMBLEM_CENTRE))


def _arched(inset: float) -> str:
    """The tarot panel: a shouldered arch."""
    left, right, top, bottom = 7 + inset, 93 - inset, 35.5 + inset, 133 - inset
    return (
        f"M{left:g} {bottom:g}V{top + 15:g}Q{left:g} {top + 8:g} {left + 7:g} {top + 7.5:g}"
        f"Q{left + 9:g} {top:g} 50 {top:g}T{right - 7:g} {top + 7.5:g}"
        f"Q{right:g} {top + 8:g} {right:g} {top + 15:g}V{bottom:g}Z"
    )


_CORNERS = [(x, y) for x in (8, 92) for y in (38, 132)]
_FRENCH_OUTLINE = notched(7, 37, 93, 133, 5)
_FRENCH_STUDS = path("".join(dot(x, y, 1.2) for x, y in _CORNERS), fill=OLD_GOLD)
_SCROLL = line("M0-34C3-42 13-43 15-38C16-34 10-33 10-36M15-38Q21-37 25-32", OLD_GOLD, 0.9) + path(
    dot(26.5, -30.3, 1), fill=OLD_GOLD
)

FRENCH = Frames(
    pips=line(_FRENCH_OUTLINE, OLD_GOLD, 0.7, opacity=0.8) + _FRENCH_STUDS,
    ace=group(
        ring(33, OLD_GOLD, 1.1),
        path(beads(48, 30, 0.65) + sparkle(0, -42, 4) + sparkle(0, 42, 4), fill=OLD_GOLD),
        path(sparkle(-37.5, 0, 3.5) + sparkle(37.5, 0, 3.5), fill=OLD_GOLD),
        both_sides(_SCROLL, group(_SCROLL, transform="scale(1 -1)")),
        transform=at(*BODY_CENTRE),
    ),
    court=path(_FRENCH_OUTLINE, fill=INK)
    + _FRENCH_STUDS
    + line(notched(10, 40, 90, 130, 5.5), GOLD, 0.8)
    + _glory((35, 31))
    + path(sparkle(18.5, 48.5, 2.8) + sparkle(81.5, 48.5, 2.8), fill=GOLD)
    + _medallion(_laurel()),
)

_TAROT_STARS = path(star(8, 3.4, 1.5, 9, 38.5) + star(8, 3.4, 1.5, 91, 38.5), fill=OLD_GOLD)

TAROT = Frames(
    pips=path(_arched(0), fill=GOLD, fill_opacity=0.2, stroke=OLD_GOLD, stroke_width=0.8)
    + _TAROT_STARS,
    ace=group(
        path(spikes(12, 29, 40, 5) + flames(12, 29, 38, 6, 15), fill=OLD_GOLD),
        circle(0, 0, 27.5, fill=PAPER, stroke=OLD_GOLD, stroke_width=1),
        path(sparkle(-34, 40, 4) + sparkle(34, 40, 4), fill=OLD_GOLD),
        transform=at(*BODY_CENTRE),
    ),
    court=path(_arched(0), fill=INK)
    + _TAROT_STARS
    + line(_arched(3), GOLD, 0.8)
    + path(
        spikes(24, 12, 36, 14),
        fill=GOLD,
        opacity=0.2,
        transform=at(*EMBLEM_CENTRE),
    )
    + _medallion(path(star(8, 5.5, 2.2, 20.5, 0) + sparkle(32, 0, 3.2), fill=GOLD)),
)
