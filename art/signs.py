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

_LEAF = "M0 0C0-15 10-24 29-23C28-7 17 2 0 0Z"
WAND = group(
    path(symmetric("M0-60Q15-60 14-46Q11-30 10-10L8 52Q8 60 0 60")),
    path(_LEAF, transform="translate(8 -8)"),
    path(_LEAF, transform="translate(-7 12) scale(-1 1)"),
    line("M-7-45H7M-6-36H6M-4 46H4", GOLD, 4, stroke_linecap="round"),
    transform="rotate(36)",
)
CUP = path(
    symmetric("M0-45L40-45Q42-41 37-37C38-10 25 4 6 8L6 13Q16 18 6 24Q7 36 25 39Q30 41 29 46")
) + line("M-29-32H29", GOLD, 4.5, stroke_linecap="round")
SWORD = (
    path(symmetric("M0-54L15-35L12 17L24 17Q27 12 32 14C38 18 35 29 26 29L6 29L5 38Q15 50 0 53"))
    + line("M0-33V11", PAPER, 3.5, stroke_linecap="round")
    + path(dot(0, 23, 3.5), fill=GOLD)
)
PENTACLE = path(dot(0, 0, 47)) + ring(38.5, GOLD, 3) + path(star(5, 36, 14.5), fill=PAPER)
