"""The tarot's suit signs for a card's corner, about 100 units across and centred on the origin."""

from art.palette import GOLD, PAPER
from art.shapes import dot, star
from art.svg import group, line, path, ring, symmetric

WAND = group(
    path(symmetric("M0-68Q17-52 6-38L7 40L10 62L0 62")),
    path("M4-10C4-30 18-40 36-40C36-20 24-10 4-10ZM-4 16C-4-4-18-14-36-14C-36 6-24 16-4 16Z"),
    path("M4 38C4 22 15 14 30 14C30 30 20 38 4 38Z"),
    transform="rotate(30)",
)
CUP = path(
    symmetric("M0-45L40-45Q42-41 37-37C38-10 25 4 6 8L6 13Q16 18 6 24Q7 36 25 39Q30 41 29 46")
) + line("M-29-32H29", GOLD, 4.5, stroke_linecap="round")
SWORD = group(
    path(symmetric("M0-72L11-52L10 22L24 22Q33 18 33 27Q33 36 24 32L5 33L5 48Q17 62 0 65")),
    line("M0-48V16", PAPER, 3),
    transform="rotate(-40)",
)
PENTACLE = path(dot(0, 0, 47)) + ring(38.5, GOLD, 3) + path(star(5, 36, 14.5), fill=PAPER)
