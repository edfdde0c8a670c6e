"""The eight suit signs, each about 100 units across and centred on the origin."""

from art.palette import GOLD, PAPER
from art.shapes import dot, star
from art.svg import group, line, path, ring, symmetric

CLUB = path(
    symmetric(
        "M0-49C14-49 23-39 23-27Q23-18 16-10Q21-13 28-13C40-13 49-3 49 10C49 23 40 32 28 32"
        "Q12 32 4 18Q5 38 18 45L18 49"
    )
)
DIAMOND = path(symmetric("M0-52Q17-23 42 0Q17 23 0 52"))
HEART = path(symmetric("M0-26C3-37 12-45 24-45C38-45 48-35 48-19C48 8 13 25 0 48"))
SPADE = path(
    symmetric(
        "M0-51C12-30 46-15 46 10C46 24 37 32 26 32Q11 32 4 19Q5 38 18 45L18 49",
    )
)

_LEAF = "M0 0C-2-18 10-31 32-32C33-12 21 1 0 0Z"
WAND = group(
    path(symmetric("M0-58C9-58 14-51 13-42C11-30 9-20 9 0L7 51Q7 58 0 58")),
    path(_LEAF, transform="translate(7 4)"),
    path(_LEAF, transform="translate(-7 -7) scale(-1 1)"),
    path(_LEAF, transform="translate(-5 31) scale(-.75 .75)"),
    line("M0-46V-26M-5 39H5M-5 46H5", GOLD, 3.5, stroke_linecap="round"),
    transform="rotate(28)",
)
CUP = path(
    symmetric(
        "M0-47L42-47L42-41L38-38C38-12 26 3 7 8L7 13Q17 19 7 25Q8 37 29 41L31 48",
    )
) + line("M-31-31H31", GOLD, 5)
SWORD = (
    path(
        symmetric(
            "M0-56L15-36L12 12Q24 12 31 4Q39 4 39 12Q33 26 7 26L6 37Q12 40 12 45Q11 54 0 54",
        )
    )
    + line("M0-34V6", PAPER, 3.5, stroke_linecap="round")
    + path(dot(0, 19, 3.5), fill=GOLD)
)
PENTACLE = path(dot(0, 0, 47)) + ring(38.5, GOLD, 3) + path(star(5, 36, 14.5), fill=PAPER)
