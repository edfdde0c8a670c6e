"""What the court figures wear on their heads, each about 64 units across."""

from art.palette import GOLD, INK, IVORY, LINE, OLD_GOLD
from art.shapes import dot, sparkle, star
from art.svg import both_sides, group, line, path, symmetric


def _engraved(*parts: str) -> str:
    return group(
        *parts,
        fill=GOLD,
        stroke=LINE,
        stroke_width=1,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _jewels(outline: str, colour: str = INK) -> str:
    return path(outline, fill=colour, stroke="none")


_ARCH_PEARLS = ((7.5, -18.6), (12.6, -20), (17.9, -19.7), (22.9, -17.8), (27, -14.3), (29.5, -9.6))

CROWN = _engraved(
    path(symmetric("M0-12C12-19 27-15 26-3L20 16"), fill=INK),
    both_sides(
        path("M2-14C14-22 30-16 28-2Q27 5 22 14L18 12Q23 3 23-3C23-13 12-15 2-9Z"),
        _jewels("".join(dot(x, y, 1.9) for x, y in _ARCH_PEARLS), IVORY),
    ),
    path(symmetric("M0-16L4.5-16L3.5 6")),
    path(dot(0, -19, 4.2)),
    path(symmetric("M0-33L3-33L1.3-29L5.5-30.5L5.5-24.5L1.3-26L2-22.5")),
    path(
        symmetric(
            "M0-7Q8 0 3.5 6Q7 11 10.5 7Q9 3 14-1Q18 4 16 8Q21 9 27 1L23 17",
        )
    ),
    _jewels("M0-1.5L2.2 2.5 0 6.5-2.2 2.5Z" + dot(-9, 12, 1.3) + dot(9, 12, 1.3)),
    _jewels(dot(0, 11.5, 1.6) + dot(-17.5, 12.8, 1.3) + dot(17.5, 12.8, 1.3)),
    path(symmetric("M0 15Q14 15 23 16.5C27 17.5 27 25 23 25Q14 23.5 0 23.5"), fill=IVORY),
    _jewels("".join(f"M{x} {17 + abs(x) / 18:g}l1.4 4.4h-2.8z" for x in range(-18, 19, 9))),
)

CORONET = _engraved(
    path("M-21 17a21 5 0 0 1 42 0z", fill=OLD_GOLD),
    path(symmetric("M0 8L8-8L12 8L21-4L19 17"), fill=OLD_GOLD),
    path(symmetric("M0-19C1-7 3 3 7 4C11 4 14-4 16-14C16-3 16 6 19 7Q24 7 30-5L22 17L0 20")),
    path(symmetric("M0 16.5Q13 16.5 22.5 13.5L21.5 20.5Q13 24.5 0 24.5")),
    path(star(5, 8, 3.6, 0, -23), fill=IVORY),
    both_sides(
        path(dot(16.2, -16, 3.5) + dot(30, -7, 3.2), fill=IVORY),
        _jewels(dot(8, 20.1, 1.4) + dot(15.5, 18.9, 1.4) + dot(13, 9.5, 1.6)),
    ),
    _jewels(sparkle(0, 8, 5.5) + dot(0, 20.5, 1.7)),
)

CAP = _engraved(
    path("M-25 13C-18 2-10-12 0-14C10-15 19-3 25 13L0 18Z", fill=INK),
    path(
        "M3 12C-2-4 3-22 24-28Q26-22 23-17L18-15L22-13Q21-8 17-5L12-4L15-1Q11 6 3 12Z",
        fill=IVORY,
    ),
    line("M4 10Q8-11 20-23", OLD_GOLD, 1),
    path("M-33 17C-16 13 4 5 27 1Q32 11 27 20C8 25-14 22-33 17Z"),
    line("M-20 17.2Q5 22 24.5 17.5", INK, 0.8, stroke_dasharray="1.2 2"),
    path(dot(5, 10, 4.6), fill=IVORY),
    _jewels(sparkle(5, 10, 3.4)),
)
