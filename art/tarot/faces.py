"""The picture on each tarot card."""

from art import pips
from art.frames import BODY_CENTRE
from art.palette import GOLD, INK, IVORY, OLD_GOLD, PAPER, STEEL
from art.shapes import beads, dot, facets, flames, sparkle, spikes, star
from art.svg import at, both_sides, circle, group, line, path, symmetric, use
from art.tarot import courts

_COURTS = {"P": courts.JACK, "N": courts.KNIGHT, "Q": courts.QUEEN, "K": courts.KING}


def _court(rank: str, figure: str) -> str:
    """The figure wears a medallion for the suit's sign."""
    medallion = circle(0, 38, 8, fill=IVORY, stroke=GOLD, stroke_width=1.4)
    return group(figure, medallion, id=f"court-{rank}", transform=at(*BODY_CENTRE))


def _arched(inset: float) -> str:
    """The tarot panel: a shouldered arch."""
    left, right, top, bottom = 7 + inset, 93 - inset, 35.5 + inset, 133 - inset
    return (
        f"M{left:g} {bottom:g}V{top + 15:g}Q{left:g} {top + 8:g} {left + 7:g} {top + 7.5:g}"
        f"Q{left + 9:g} {top:g} 50 {top:g}T{right - 7:g} {top + 7.5:g}"
        f"Q{right:g} {top + 8:g} {right:g} {top + 15:g}V{bottom:g}Z"
    )


_TAROT_STARS = path(star(8, 3.4, 1.5, 9, 38.5) + star(8, 3.4, 1.5, 91, 38.5), fill=OLD_GOLD)
_LEAF = "M0 0Q3.4-4 0-9Q-3.4-4 0 0"


def _leaves(*leaves: tuple[float, float, float, float]) -> str:
    return group(*(path(_LEAF, transform=at(*leaf)) for leaf in leaves), fill=OLD_GOLD)


def _mirrored(*parts: str) -> str:
    """One quarter of an ornament, in all four quarters of the card's body."""
    half = both_sides(*parts)
    return group(half, group(half, transform="scale(1 -1)"), transform=at(*BODY_CENTRE))


_VINES = _mirrored(
    line("M27 0C20 8 33 16 30 26C28 34 20 33 22 27", OLD_GOLD, 0.8),
    _leaves((25, 6, 0.8, 235), (28, 13, 0.8, 100), (30, 21, 0.75, 265), (29, 29, 0.8, 150)),
    path(dot(31, 0, 1.3), fill=OLD_GOLD),
)
_ROSE = _mirrored(
    _leaves((0, 3, 1, 180), (3, 0, 1, 90), (2, 2, 0.6, 135)), path(dot(0, 0, 2), fill=INK)
)
_STEM = _mirrored(
    line("M0 0V30", OLD_GOLD, 0.5),
    _leaves((0, 8, 0.7, 135), (0, 16, 0.7, 135), (0, 24, 0.6, 135), (0, 30, 0.8, 180)),
    path(dot(0, 0, 2), fill=INK),
)
_SIDE_STARS = _mirrored(path(star(8, 4.2, 1.7, 26, 0) + sparkle(0, 33, 4), fill=OLD_GOLD))

_FRAME, _HALO, _FILLERS = (
    path(_arched(0), fill=INK)
    + path(_arched(2.4), fill=PAPER, stroke=GOLD, stroke_width=1.2)
    + path(_arched(2.4), fill=GOLD, opacity=0.14)
    + _TAROT_STARS,
    group(
        path(spikes(12, 29, 38, 5) + flames(12, 29, 36, 6, 15), fill=OLD_GOLD),
        circle(0, 0, 27.5, fill=PAPER, stroke=OLD_GOLD, stroke_width=1),
        path(beads(40, 25.4, 0.5) + sparkle(-32, 37, 4) + sparkle(32, 37, 4), fill=OLD_GOLD),
        transform=at(*BODY_CENTRE),
    ),
    {"2": _VINES, "3": _VINES, "4": _ROSE, "5": _SIDE_STARS, "6": _STEM},
)
_SHOOT = "M0 0C0-15 10-24 29-23C28-7 17 2 0 0Z"


def _gilded(*parts: str) -> str:
    """Gold, outlined in the suit's colour."""
    return group(*parts, fill=GOLD, stroke=INK, stroke_width=3.6, stroke_linejoin="round")


WAND_PIP = group(
    _gilded(
        path(_SHOOT, fill="#5da463", transform="translate(6 -6) scale(1.15)"),
        path(_SHOOT, fill="#5da463", transform="translate(-6 18) scale(-1.15 1.15)"),
        path(symmetric("M0-38L9-38L6.5 52L0 52"), fill=INK),
        path(symmetric("M0-66Q17-50 11-38L13-29L0-29")),
        path(symmetric("M0 44L9 44Q12 58 0 64")),
    ),
    line("M-6-12L6-19M-5 6L5-1M-5 24L5 17M-4 38L4 32", GOLD, 3.4),
    transform="rotate(28)",
)
CUP_PIP = _gilded(
    path(symmetric("M0 4L6 4L6 26Q9 38 27 41Q32 44 30 50L0 50")),
    path(symmetric("M0-40L38-40C39-10 25 8 0 10"), fill=INK),
    path(symmetric("M0-49L41-49Q45-43 38-36L0-36")),
    path(dot(0, 20, 9)),
) + group(
    path(star(4, 14, 5.5, 0, -15), fill=IVORY),
    both_sides(path(dot(23, -21, 4.4), fill=GOLD)),
)
SWORD_PIP = _gilded(
    path(symmetric("M0-53L16-34L13 18L0 18"), fill=STEEL),
    path("M0-53L16-34L13 18H0Z", fill=INK, stroke="none"),
    path(symmetric("M0 24L5.5 24L5.5 42L0 42"), fill=INK),
    path(symmetric("M0 14Q16 19 27 10C38 6 41 23 29 26Q14 30 0 29")),
    path(dot(0, 45, 8)),
)
PENTACLE_PIP = (
    _gilded(path(dot(0, 0, 47)), path(dot(0, 0, 34), fill=INK))
    + path(beads(20, 40.5, 2.2), fill=INK)
    + path(star(5, 33, 13.5), fill=IVORY)
    + path(facets(5, 33, 13.5), fill=OLD_GOLD)
)

_PIPS = {"W": WAND_PIP, "C": CUP_PIP, "S": SWORD_PIP, "P": PENTACLE_PIP}
PARTS = (
    group(_FRAME, id="frame"),
    group(_HALO, id="halo"),
    *(_court(rank, figure) for rank, figure in _COURTS.items()),
    *(group(pip, id=f"pip-{suit}") for suit, pip in _PIPS.items()),
    *(group(filler, id=f"filler-{rank}") for rank, filler in _FILLERS.items()),
)


def picture(rank: str, suit: str) -> str:
    if rank in _COURTS:
        return use(f"court-{rank}") + use(f"sign-{suit}", transform=at(50, 123, 0.115))
    if rank == "A":
        return use("frame") + use("halo") + use(f"pip-{suit}", transform=at(*BODY_CENTRE, 0.43))
    filler = use(f"filler-{rank}") if rank in _FILLERS else ""
    return use("frame") + filler + pips.arrange(rank, f"pip-{suit}").replace(" rotate(180)", "")
