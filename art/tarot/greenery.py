"""The leaves and flowers on the tarot's cards."""

from art.shapes import dot
from art.svg import at, both_sides, group, path, use
from art.tarot.woodcut import GREEN, OCHRE, RED, cuts

#: These take their outline from the drawing that uses them. A leaf grows upwards from the origin.
LEAF = path("M0 0C-6-5-3-10 0-14C3-10 6-5 0 0Z", fill=GREEN) + cuts("M0 0V-9")
FLOWER = path(
    "M-2-3a3 3 0 1 1 4 0L3-2a3 3 0 1 1 0 4L2 3a3 3 0 1 1-4 0L-3 2a3 3 0 1 1 0-4Z", fill=RED
) + path(dot(0, 0, 2.4), fill=OCHRE)


def leaf(x: float, y: float, scale: float, turn: float) -> str:
    return use("leaf", transform=at(x, y, scale, turn))


def flower(x: float, y: float, scale: float) -> str:
    return use("flower", transform=at(x, y, scale))


def quartered(*parts: str) -> str:
    half = both_sides(*parts)
    return half + group(half, transform="scale(1 -1)")


_SPRIG = leaf(0, -4, 0.8, 0) + leaf(0, 4, 0.8, 180) + flower(0, 0, 0.7)
#: What grows in the room that the pips leave.
FILLERS = {
    "vines": quartered(
        cuts("M0 0C16 0 34 4 32 20Q30 30 27 33", 0.8),
        leaf(22, 4, 0.7, 140),
        leaf(31, 13, 0.6, 120),
        leaf(31, 25, 0.7, -60),
        flower(28, 35, 0.7),
    ),
    "shoots": both_sides(
        cuts("M0 42V12C0-4 30 4 29-28", 0.8),
        leaf(20, -5, 0.9, 85),
        leaf(27, -14, 0.75, 40),
        leaf(27, -14, 0.6, -35),
        flower(29, -33, 0.85),
    ),
    "rose": quartered(leaf(0, 5, 0.9, 180), leaf(5, 0, 0.9, 90)) + flower(0, 0, 1),
    "sprigs": both_sides(group(_SPRIG, transform=at(31, 0, 0.68))),
    "stem": cuts("M0-30V30", 0.8)
    + quartered(leaf(0, 17, 0.7, 140), leaf(0, 30, 0.8, 180))
    + flower(0, 0, 0.9),
}
