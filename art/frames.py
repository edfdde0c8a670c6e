"""The ornament below the index: a frame for pips, and a halo for aces."""

from art.palette import OLD_GOLD
from art.shapes import beads, dot, notched, sparkle
from art.svg import at, both_sides, group, line, path, ring

BODY_CENTRE = (50, 85)


_CORNERS = [(x, y) for x in (8, 92) for y in (38, 132)]
_OUTLINE = notched(7, 37, 93, 133, 5)
_STUDS = path("".join(dot(x, y, 1.2) for x, y in _CORNERS), fill=OLD_GOLD)
_SCROLL = line("M0-34C3-42 13-43 15-38C16-34 10-33 10-36M15-38Q21-37 25-32", OLD_GOLD, 0.9) + path(
    dot(26.5, -30.3, 1), fill=OLD_GOLD
)

FRAME = line(_OUTLINE, OLD_GOLD, 0.7, opacity=0.8) + _STUDS
HALO = group(
    ring(33, OLD_GOLD, 1.1),
    path(beads(48, 30, 0.65) + sparkle(0, -42, 4) + sparkle(0, 42, 4), fill=OLD_GOLD),
    path(sparkle(-37.5, 0, 3.5) + sparkle(37.5, 0, 3.5), fill=OLD_GOLD),
    both_sides(_SCROLL, group(_SCROLL, transform="scale(1 -1)")),
    transform=at(*BODY_CENTRE),
)
