"""The tarot's four courts, at full length.

Cards pair by rank, so a rank has the same ground and figure in every suit: a page on foot, a
knight on a white horse, a queen under an arch, a king on his throne. The suit colours the clothes.
"""

from dataclasses import dataclass

from art.palette import INK, IVORY
from art.shapes import dot, star
from art.svg import Point, at, both_sides, group, line, path, symmetric, use
from art.tarot.greenery import flower, leaf
from art.tarot.woodcut import (
    AMBER,
    BLACK,
    FLESH,
    GREEN,
    LILAC,
    OCHRE,
    PALE_BLUE,
    PALE_GREEN,
    PANEL,
    RED,
    ROSE,
    SKY,
    WOOD,
    cuts,
    hatching,
    wash,
)


@dataclass(frozen=True)
class Court:
    figure: str
    #: Where the figure holds its suit.
    hand: Point


FACE = (
    path("M-7.5-7H7.5V0C7.5 6 3 9.5 0 9.5S-7.5 6-7.5 0Z", fill=FLESH)
    + wash(dot(-4.6, 3.2, 1.8) + dot(4.2, 3.2, 1.8), ROSE)
    + cuts("M-1-2.4L-2.2 2.6H.4")
)
_EYES = cuts("M-6-.7Q-4-2.4-2.2-.7M1.6-.7Q3.6-2.4 5.6-.7", 0.7) + wash(
    dot(-4.5, -0.5, 1) + dot(2.9, -0.5, 1), BLACK
)
_MERRY = (
    _EYES
    + cuts("M-6-3.4Q-4-5-2-3.6M1.6-3.6Q3.6-5 5.6-3.4")
    + path("M-3.2 4.6Q0 5.6 2.8 4.4Q0 9-3.2 4.6Z", fill=RED, stroke_width=0.4)
)
_GRAVE = _EYES + cuts("M-6.2-2.8Q-4-4.2-1.6-3.2M1.2-3.2Q3.6-4.2 6-2.8", 1)
_MOUSTACHE = wash("M-.5 3.4Q-4 3-7 6Q-3 6.4-.5 4.8Q2 6.4 6.4 6Q3 3-.5 3.4Z", BLACK)
_SERENE = cuts("M-6-1Q-4 1.2-2.2-.8M1.6-.8Q3.6 1.2 5.8-1", 0.8) + wash(
    "M-2.6 5Q-1 4.2-.2 4.8Q.8 4.2 2.2 5Q0 8-2.6 5Z", RED
)
FIST = path("M-3-3Q1-4.5 3.4-2V2.4Q0 4.5-3 3Q-4.4 0-3-3Z", fill=FLESH) + cuts(
    "M-3.4-1H0M-3.4 1H0", 0.45
)

_MEADOW = path("M-43 32Q-20 25 4 31T43 29V48H-43Z", fill=GREEN) + cuts(
    hatching((-39, 45), (2, -4), (3, 0), 6) + hatching((22, 46), (2, -4), (3, 0), 6)
)
_FLOOR = path("M-43 36H43V48H-43Z", fill=WOOD) + cuts(hatching((-41, 48), (4, -12), (5, 0), 17))


def _ground(colour: str) -> str:
    """A wash, under level cuts that thin out towards the horizon."""
    bands = (
        cuts(hatching((-43, top), (86, 0), (0, 2.4), 6), width)
        for top, width in ((-45.6, 0.45), (-31.2, 0.28), (-16.8, 0.14))
    )
    return wash(PANEL, colour) + "".join(bands)


def _head(x: float, y: float, tilt: float, behind: str, expression: str, before: str) -> str:
    return group(behind, use("face"), expression, before, transform=at(x, y, 1.15, tilt))


_PAGE = (
    _ground(PALE_GREEN)
    + _MEADOW
    + cuts("M33 36Q31 24 34 14", 0.8)
    + leaf(32, 31, 0.7, -40)
    + leaf(32, 28, 0.7, 40)
    + flower(34, 13, 0.7)
    + group(
        path("M-10 19Q-11 26-9 31L-8 40L-16 45H-3.5L-3.5 31L-1 20Z", fill=RED),
        path("M10 19Q11 26 9 31L8 40L16 45H3.5L3.5 31L1 20Z", fill=OCHRE),
        both_sides(path("M8.4 38L8 40L17 45H3.5V38Z", fill=BLACK)),
        path(
            "M-9-12Q-18-12-19-1L-30 3L-28 9L-14 5L-8-3ZM9-12Q17-13 24 0L12 8L9 4L16-1L8-5Z",
            fill=OCHRE,
        ),
        cuts("M-13-9L-16 1M-11-6L-13 2M-26 2L-24 7M13-9L20-1"),
        path(symmetric("M0-13L10-12Q12-4 8 5L15 20Q8 23 0 23"), fill=INK),
        line("M-5 9L-9 20M0 9V21M5 9L9 20", OCHRE, 0.8),
        path("M-8 4H8L9 7.5H-9Z" + dot(0, -3, 1.2) + dot(0, 1, 1.2), fill=OCHRE),
        path("M-9-13H9L7-7L3-9L0-5L-3-9L-7-7Z", fill=IVORY),
        use("fist", x=10, y=6),
        _head(
            0,
            -22,
            5,
            path(symmetric("M0-8L9-7Q10 0 12 4Q12 9 5 8"), fill=AMBER),
            _MERRY,
            path("M4-11Q8-22 23-18Q20-16 20-13L16-13L15-10Z", fill=IVORY)
            + cuts("M7-12Q12-18 19-17")
            + path("M-8-8Q-8-16 1-16Q8-16 9-8Z", fill=INK)
            + path("M-15-5Q-12-11 0-10.5Q12-11 15-6Q8-5 0-6.4Q-8-6-15-5Z", fill=RED),
        ),
        transform=at(3, 0),
    )
)

_HORSE = (
    path("M13 26L18 35L15 44H21L24 35L23 26Z", fill=IVORY)
    + path("M30 12Q40 8 39 22Q38 31 40 37Q32 34 33 19Z", fill=OCHRE)
    + path(
        "M-39 0Q-41-3-38-7L-31-19L-31-27L-25-21Q-12-20-8-3Q-4 7 4 8H20Q33 8 33 20Q33 26 29 31"
        "L32 36L31 44H25L26.5 37Q19 33 18 28Q6 32-8 29L-10 36L-9 44H-15L-15 35L-16 26L-28 22"
        "L-28 30L-33 33L-34 19Q-33 15-24 15Q-27 6-23-4Q-27-1-31-2L-34 2Q-37 3-39 0Z",
        fill=IVORY,
    )
    + path("M-27-21Q-14-27-8-14Q-4-8-3 2L-8 3L-9-3H-12L-13-9H-16L-17-14H-21L-22-19Z", fill=OCHRE)
    + wash(
        dot(-30, -12, 1.2)
        + dot(-37.5, -2.5, 0.7)
        + "M-15 41h6v3h-6zM25.5 41h6v3h-6zM15.5 41h6v3h-6z",
        BLACK,
    )
    + cuts(hatching((-22, 1), (3, 1), (-0.3, 2.4), 4) + hatching((27, 15), (3, 0), (0, 2.4), 5))
    + line("M-37-7L-32-2L-24-16M-32-2Q-18 8-7 2M-24 14Q-14 18-5 12", RED, 1.4)
)

_KNIGHT = (
    _ground(SKY)
    + _MEADOW
    + _HORSE
    + path("M-5 6H23L24 26L19 23L14 28L9 24L4 28L-1 24L-6 27Z", fill=INK)
    + line("M-3 20H21V9", OCHRE, 1)
    + path("M3 5H16Q14 12 6 16L8 25H2L-3 15Z", fill=PALE_BLUE)
    + path("M1.5 23H8L9 30L-3 31Q2 28 1.5 23Z", fill=RED)
    + path("M15-13Q22-13 23-3L29-2V4L19 3L14-6ZM2-13Q-3-11-3-4L-8-1L-6 4L3-1L5-8Z", fill=PALE_BLUE)
    + path("M1-14H15Q19-4 16 7H2Q-1-3 1-14Z", fill=INK)
    + path(
        "M1 4H17V8H1Z" + dot(1, 16, 2.6) + dot(17, -11, 3.6) + star(4, 4.6, 1.8, 8, -3), fill=OCHRE
    )
    + use("fist", x=-7, y=2)
    + _head(
        7,
        -23,
        -4,
        path("M0-13C-1-22 14-22 16-12L13-13L13-7Q9-15 0-13Z", fill=RED)
        + path(symmetric("M0-15Q10-14 10-3L11 9Q6 12 0 12"), fill=PALE_BLUE),
        _GRAVE + _MOUSTACHE + cuts("M-2 7H1"),
        path("M-12-5L-1-11L10-6V-3Q0-8-12-5Z", fill=OCHRE),
    )
)

_QUEEN = (
    _ground(IVORY)
    + path("M-43 48V-8C-43-30-18-46 0-47C18-46 43-30 43-8V48Z", fill=ROSE)
    + cuts(
        hatching((-43, -6), (6, 0), (0, 2.4), 18) + hatching((37, -6), (6, 0), (0, 2.4), 18), 0.4
    )
    + line("M-39-8C-39-27-17-42 0-43C17-42 39-27 39-8", IVORY, 1.2, stroke_dasharray="0 3")
    + both_sides(path(star(6, 4.8, 2.4, 35, -40), fill=OCHRE, stroke_width=0.6))
    + _FLOOR
    + group(
        path(symmetric("M0-28L9-27Q13-20 13-13Q20-6 17 2Q22 10 16 16L0 16"), fill=OCHRE),
        both_sides(cuts("M10.5-20Q10-12 14-7M15 3Q18 9 14 13")),
        path(symmetric("M0-12L3-12L4-8L10-6L0 6"), fill=FLESH),
        path(symmetric("M0 0Q6-1 8-7Q13-5 10 3L6.5 11C19 17 25 32 29 44Q14 47 0 46"), fill=INK),
        path(symmetric("M0 13Q8 26 11 45.5L0 46"), fill=IVORY),
        wash("".join(star(4, 2.4, 1, x, y) for x, y in ((0, 26), (-4, 33), (4, 33), (0, 40))), RED),
        both_sides(line("M0 0Q6-1 8-6M0 13L6 10M9 20Q15 30 17 42M15 24Q20 32 23 41", OCHRE, 0.9)),
        cuts(hatching((13, 19), (3, -0.6), (1.15, 2.4), 10), 0.7),
        path("M-28 7Q-28 20-22 25Q-20 15-14 10Z", fill=IVORY),
        path(
            "M-9-7Q-16-6-17 3L-29 4L-28 10L-13 10L-9 2ZM9-7Q16-6 17 7Q17 13 7 14L6 9L11 6Z",
            fill=INK,
        ),
        use("fist", x=4, y=11),
        _head(
            0,
            -19,
            -6,
            "",
            _SERENE,
            both_sides(path("M0-8Q3-3 8-3V-8Z", fill=OCHRE))
            + path(symmetric("M0-19L3-12L6-17L7-11L11-15L8-7L0-7.5"), fill=OCHRE)
            + path(dot(0, -19, 1.5) + dot(-11, -15, 1.3) + dot(11, -15, 1.3), fill=IVORY)
            + wash(dot(0, -10.5, 1.4), RED),
        ),
        transform=at(3, 0),
    )
)

_KING = (
    _ground(LILAC)
    + _FLOOR
    + group(
        path("M-25-24H25V40H-25Z", fill=AMBER),
        both_sides(
            cuts(hatching((13, -21), (10, 0), (0, 2.4), 9)),
            path("M23-27H28V43H23Z" + dot(25.5, -30, 3.6), fill=OCHRE),
        ),
        path(symmetric("M0-12L11-12Q20-10 21 2Q22 12 25 18Q27 30 25 42L0 42"), fill=INK),
        path(symmetric("M0 0L8 0L9 14Q18 15 17 23L14 40L0 40"), fill=OCHRE),
        both_sides(
            cuts("M3 22Q5 30 3 39M8 25V39" + hatching((12, 25), (4, -1), (-0.4, 2.6), 6)),
            path("M4 40H12L18 45H4Z", fill=RED),
        ),
        both_sides(cuts(hatching((20.5, 21), (5, -2), (0, 2.6), 8), 0.7)),
        path("M-9 12H9V16H-9Z", fill=RED),
        path("M-20 0Q-23 7-32 6L-31 15Q-17 18-12 5Z", fill=INK),
        path(symmetric("M0-13L11-13Q21-11 22 1Q12 8 0 7"), fill=IVORY),
        both_sides(cuts("M15-7v2M18-2v2M12 0v2", 1.3)),
        use("fist", x=17, y=17),
        _head(
            0,
            -20,
            0,
            path(symmetric("M0-8L9-7Q13 0 11 6L0 8"), fill=PALE_BLUE),
            _GRAVE,
            path(symmetric("M0 7.6Q5 7 7.5 2Q11 12 4 20L0 17"), fill=PALE_BLUE)
            + both_sides(
                path("M0 3.4Q4 2.4 7 7Q3 7 0 5Z", fill=IVORY, stroke_width=0.5),
                cuts("M2 10V15M5 9V14"),
            )
            + path("M-9-10C-12-21 12-21 9-10Z", fill=RED)
            + path(symmetric("M0-22L3-18L1.6-16Q4-9 7-14Q10-11 15-18L10-6L0-6.5"), fill=OCHRE)
            + cuts("M-11-9H11"),
        ),
        transform=at(5, 0),
    )
)

COURTS = {
    "P": Court(_PAGE, (-28, 6)),
    "N": Court(_KNIGHT, (30, 2)),
    "Q": Court(_QUEEN, (-28, 7)),
    "K": Court(_KING, (-29, 10)),
}
