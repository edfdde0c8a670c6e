"""The court figures, on a panel 86 wide and 96 high that is centred on the origin.

Cards pair by rank, so a rank has the same ground, outline and figure in every suit. Only the
clothes take the suit's colour.
"""

from art.palette import GOLD, INK, IVORY, LINE, OLD_GOLD, ROUGE, SKIN, STEEL
from art.shapes import beads, dot, notched, rays, sparkle
from art.svg import at, both_sides, group, line, path, symmetric
from art.tarot import headwear

_CHESTNUT, _GINGER = "#5b2a22", "#c8792e"


def _panel(outline: str, ground: str, *ornament: str, rule_follows: str = "") -> str:
    """The ground, and a fine rule just inside its edge."""
    rule = line(rule_follows or outline, GOLD, 0.9, transform="scale(.94 .945)")
    return path(outline, fill=ground, stroke=OLD_GOLD, stroke_width=0.8) + "".join(ornament) + rule


def _outlined(*parts: str) -> str:
    return group(
        *parts, stroke=LINE, stroke_width=0.8, stroke_linejoin="round", stroke_linecap="round"
    )


def _flat(outline: str, colour: str) -> str:
    return path(outline, fill=colour, stroke="none")


def _worn(hat: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    return group(hat, transform=at(x, y, scale, turn))


_EYE = (
    _flat("M2.8 0Q5.8-2.8 9 0Q6 2 2.8 0", "#fff")
    + _flat(dot(5.7, -0.1, 1.45), LINE)
    + line("M2.6 0Q5.8-3 9.4 0", LINE, 0.9)
)

KING = _panel(
    notched(-43, -48, 43, 48, 5),
    "#43307f",
    line(rays(48, 10, 38, centre=(0, -5)), GOLD, 0.6, opacity=0.45),
    path(sparkle(-32, -37, 3.6) + sparkle(32, -37, 3.6), fill=GOLD),
) + _outlined(
    path(symmetric("M0 8Q21 8 31 18Q37 26 37 48L0 48"), fill=INK, stroke=GOLD),
    both_sides(
        path("M12 7Q26 10 32 19Q27 34 12 41L0 42V30Q16 24 12 7Z", fill=GOLD),
        _flat(dot(25, 19, 1.9) + dot(21, 26.5, 1.9) + dot(15, 33, 1.9), INK),
    ),
    path(symmetric("M0-16L14-16Q21-10 19-3Q24 2 20 7Q22 13 14 13L0 13"), fill=IVORY),
    path(symmetric("M0-16L12.5-16L12.5 4L0 12"), fill=SKIN),
    both_sides(_flat(dot(8.3, 0.3, 2.5), ROUGE)),
    path(symmetric("M0 5Q9 6 12.5-1Q19 9 14 16Q14 23 8 24Q6 29 0 31"), fill=IVORY),
    line("M0 17V25M-5 15Q-7 19-4.5 22M5 15Q7 19 4.5 22M-11 11V16M11 11V16", OLD_GOLD, 0.7),
    path("M-3.4 8Q0 13.5 3.4 8Z", fill="#c4453f", stroke_width=0.5),
    both_sides(
        path("M0 3.5Q4 1.5 8 4.5Q11 6.5 14 4Q13 10 7 9.5Q2 9 0 6.5Z", fill=IVORY),
        group(_EYE, line("M2.6-3.8Q6-5.6 9.8-3.4", LINE, 1.1), transform=at(0, -4.5)),
    ),
    path("M-1.5-3L-2.8 2Q0 4.5 2.8 2L1.5-3", fill=SKIN, stroke_width=0.6),
    _worn(headwear.CROWN, 0, -26.5, 0.6),
)

QUEEN = _panel(
    "M-43 48V-8C-43-34-24-48 0-48S43-34 43-8V48Z",
    "#f3c6bf",
    path(dot(0, -7, 31), fill=IVORY, opacity=0.75),
    path(beads(36, 34, 0.8), fill=OLD_GOLD, transform=at(0, -7)),
) + _outlined(
    path(
        symmetric("M0-22C13-22 19-13 19-3C19 5 27 8 25 16C31 21 30 31 22 33L0 33"), fill=_CHESTNUT
    ),
    both_sides(line("M16 2C16 9 23 11 21 18Q26 22 24 27", _GINGER, 0.7)),
    path(symmetric("M0 6L4.5 6L4.5 15Q7 19 17 21L17 36L0 36"), fill=SKIN),
    path(symmetric("M0 32Q10 31 14 20C25 19 33 28 30 37Q32 42 32 48L0 48"), fill=INK),
    both_sides(line("M0 32Q10 31 14 20.5M19 32Q23 38 30 37M19 32L17 47.5", GOLD, 1.5)),
    path(
        "".join(dot(x, 22.5 - x * x / 10, 1.35) for x in (-6.6, -4.9, -2.6, 0, 2.6, 4.9, 6.6)),
        fill="#fff",
        stroke_width=0.4,
    ),
    path(symmetric("M0-16Q4-9 12.5-7C13 4 7 12 0 12.5"), fill=SKIN),
    both_sides(
        _flat(dot(7.3, 3.6, 2.5), ROUGE),
        group(_EYE, line("M9 0L10.5-1.2M3-4Q6-5.6 9-4", LINE, 0.6), transform=at(0, -2, 0.95)),
        path(dot(13, 6, 1.7), fill=GOLD, stroke_width=0.4),
    ),
    line("M-1.4 3.2Q0 4.3 1.4 3.2", LINE, 0.6),
    _flat(symmetric("M0 6.7Q1.5 5.7 3.6 6.7Q2 9.5 0 9.4"), "#b8232f"),
    _worn(headwear.CORONET, 0, -28, 0.54),
)

#: The tarot's page too. He alone looks aside.
JACK = _panel(
    "M-43 48V-30L0-48L43-30V48Z",
    "#62ab92",
    line(rays(24, 10, 35, centre=(0, -3)), IVORY, 1.6, opacity=0.25),
) + _outlined(
    path("M-31 48Q-31 25-9 21H13Q35 24 35 48Z", fill=INK),
    line(
        "M-19 26Q-24 35-23 47.5M23 26Q28 35 27 47.5M-13 27Q-16 36-15 47.5M17 27Q20 36 19 47.5",
        GOLD,
        1.5,
    ),
    path("M-4 8V21H10V4Z", fill=SKIN),
    path("M-6 17Q2 20 12 16L18 25Q11 29 6 25Q2 31-3 25Q-8 29-13 25Z", fill=IVORY),
    path(
        "M-11-16Q-13.5-9-12.5-5L-16.5 1.5Q-16 3.3-13 3.5Q-13.5 8-12 11Q-10 15-4 13.5"
        "Q6 11 10 3V-16Z",
        fill=SKIN,
    ),
    _flat(dot(-4.5, 3, 2.9), ROUGE),
    group(_EYE, line("M2.6-4Q6-5.6 9.4-4", LINE, 0.8), transform="translate(-1 -4.5) scale(-1 1)"),
    line("M-13 6.8Q-10 8-7.8 6", "#a3302f", 0.9),
    path("M-3-16Q4-9 3-1Q0 8 5 12C13 16 23 12 21 4Q17-3 18-16Z", fill=_GINGER),
    line("M8-9Q10-2 8 4Q7 8 10 10M13-9Q13-1 16 5", _CHESTNUT, 0.6),
    _worn(headwear.CAP, 2, -25, 0.76, 4),
)

KNIGHT = _panel(
    "M-43 48V-48H-29V-42H-19V-48H-5V-42H5V-48H19V-42H29V-48H43V48Z",
    "#2f6fb0",
    line(rays(24, 10, 35, centre=(0, -3)), IVORY, 1.6, opacity=0.18),
    rule_follows="M-43 48V-41.5H43V48Z",
) + _outlined(
    path(symmetric("M0 14Q27 14 33 28Q36 36 36 48L0 48"), fill=STEEL),
    path(symmetric("M0 16L17 18Q21 32 18 48L0 48"), fill=INK, stroke=GOLD, stroke_width=1.4),
    both_sides(line("M20 31Q27 26 33 29M20 39Q28 34 35 37", LINE, 0.8)),
    _worn(headwear.HELM, 0, -5, 1.08),
)
