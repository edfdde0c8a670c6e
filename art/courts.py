"""The court figures, on a panel 86 wide and 96 high that is centred on the origin.

Cards pair by rank, so a rank has the same ground, outline and hat in every suit. Each suit has its
own people, who hold things of their own.
"""

from typing import NamedTuple

from art import belongings, headwear
from art.palette import GOLD, INK, IVORY, LINE, OLD_GOLD, ROUGE, SKIN
from art.shapes import beads, dot, notched, rays, sparkle
from art.svg import at, both_sides, group, line, path, symmetric, use

_CHESTNUT, _GINGER, _FLAXEN, _BLACK, _GREY = "#5b2a22", "#c8792e", "#e6b84f", "#33283c", "#b9bcc8"
_OLIVE, _TAN, _BROWN = "#efc795", "#dba572", "#c08758"


class Person(NamedTuple):
    skin: str
    hair: str
    #: The outline of a king's beard, a queen's hair or a jack's whiskers.
    locks: str
    holds: str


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


def _cheek(x: float, y: float) -> str:
    return path(dot(x, y, 2.6), fill=ROUGE, stroke="none", opacity=0.7)


def _hand(who: Person, x: float, turn: float) -> str:
    cuff = path("M-4.5 2H4.5L6.5 10Q0 12-6.5 10Z", fill=IVORY)
    fist = path(dot(0, 0, 5), fill=who.skin) + line("M-2-1.7H4M-2 1.5H4", LINE, 0.5)
    return group(who.holds, cuff, fist, transform=at(x, 31, turn=turn))


def _king(who: Person) -> str:
    return _outlined(
        path(symmetric("M0 8Q21 8 31 18Q37 26 37 48L0 48"), fill=INK, stroke=GOLD),
        both_sides(
            path("M12 7Q26 10 32 19Q27 34 12 41L0 42V30Q16 24 12 7Z", fill=GOLD),
            _flat(dot(25, 19, 1.9) + dot(21, 26.5, 1.9) + dot(15, 33, 1.9), INK),
        ),
        path(symmetric("M0-16L14-16Q21-10 19-3Q24 2 20 7Q22 13 14 13L0 13"), fill=who.hair),
        path(symmetric("M0-16L12.5-16L12.5 4Q10 16 0 16.5"), fill=who.skin),
        both_sides(_cheek(8.3, 0.3)),
        path(symmetric(who.locks), fill=who.hair),
        path("M-3.4 8Q0 13.5 3.4 8Z", fill="#c4453f", stroke_width=0.5),
        both_sides(
            path("M0 3.5Q4 1.5 8 4.5Q11 6.5 14 4Q13 10 7 9.5Q2 9 0 6.5Z", fill=who.hair),
            group(_EYE, line("M2.6-3.8Q6-5.6 9.8-3.4", LINE, 1.1), transform=at(0, -4.5)),
        ),
        path("M-1.5-3L-2.8 2Q0 4.5 2.8 2L1.5-3", fill=who.skin, stroke_width=0.6),
        use("hat-K"),
        _hand(who, 28.5, 1),
    )


def _queen(who: Person) -> str:
    return _outlined(
        path(symmetric(who.locks), fill=who.hair),
        both_sides(line("M9-16Q17-10 16 2Q15 7 17 11", OLD_GOLD, 0.7)),
        path(symmetric("M0 6L4.5 6L4.5 15Q7 19 17 21L17 36L0 36"), fill=who.skin),
        path(symmetric("M0 32Q10 31 14 20C25 19 33 28 30 37Q32 42 32 48L0 48"), fill=INK),
        both_sides(line("M0 32Q10 31 14 20.5M19 32Q23 38 30 37M19 32L17 47.5", GOLD, 1.5)),
        path(
            "".join(dot(x, 22.5 - x * x / 10, 1.35) for x in (-6.6, -4.9, -2.6, 0, 2.6, 4.9, 6.6)),
            fill="#fff",
            stroke_width=0.4,
        ),
        path(symmetric("M0-16Q4-9 12.5-7C13 4 7 12 0 12.5"), fill=who.skin),
        both_sides(
            _cheek(7.3, 3.6),
            group(_EYE, line("M9 0L10.5-1.2M3-4Q6-5.6 9-4", LINE, 0.6), transform=at(0, -2, 0.95)),
            path(dot(13, 6, 1.7), fill=GOLD, stroke_width=0.4),
        ),
        line("M-1.4 3.2Q0 4.3 1.4 3.2", LINE, 0.6),
        _flat(symmetric("M0 6.7Q1.5 5.7 3.6 6.7Q2 9.5 0 9.4"), "#b8232f"),
        use("hat-Q"),
        _hand(who, -27, -8),
    )


def _jack(who: Person) -> str:
    """He alone looks aside."""
    return _outlined(
        path("M-31 48Q-31 25-9 21H13Q35 24 35 48Z", fill=INK),
        line(
            "M-19 26Q-24 35-23 47.5M23 26Q28 35 27 47.5M-13 27Q-16 36-15 47.5M17 27Q20 36 19 47.5",
            GOLD,
            1.5,
        ),
        path("M-4 8V21H10V4Z", fill=who.skin),
        path("M-6 17Q2 20 12 16L18 25Q11 29 6 25Q2 31-3 25Q-8 29-13 25Z", fill=IVORY),
        path(
            "M-11-16Q-13.5-9-12.5-5L-16.5 1.5Q-16 3.3-13 3.5Q-13.5 8-12 11Q-10 15-4 13.5"
            "Q6 11 10 3V-16Z",
            fill=who.skin,
        ),
        _cheek(-4.5, 3),
        group(
            _EYE, line("M2.6-4Q6-5.6 9.4-4", LINE, 0.8), transform="translate(-1 -4.5) scale(-1 1)"
        ),
        line("M-13 6.8Q-10 8-7.8 6", "#a3302f", 0.9),
        path("M-3-16Q4-9 3-1Q0 8 5 12C13 16 23 12 21 4Q17-3 18-16Z", fill=who.hair),
        path(who.locks, fill=who.hair, stroke_width=0.5) if who.locks else "",
        line("M8-9Q10-2 8 4Q7 8 10 10M13-9Q13-1 16 5", OLD_GOLD, 0.6),
        use("hat-J"),
        _hand(who, -30, -4),
    )


_GROUNDS = {
    "K": _panel(
        notched(-43, -48, 43, 48, 5),
        "#43307f",
        path(dot(0, -5, 29), fill=IVORY, opacity=0.2),
        line(rays(48, 10, 38, centre=(0, -5)), GOLD, 0.6, opacity=0.45),
        path(sparkle(-32, -37, 3.6) + sparkle(32, -37, 3.6), fill=GOLD),
    ),
    "Q": _panel(
        "M-43 48V-8C-43-34-24-48 0-48S43-34 43-8V48Z",
        "#f3c6bf",
        path(dot(0, -7, 31), fill=IVORY, opacity=0.75),
        path(beads(36, 34, 0.8), fill=OLD_GOLD, transform=at(0, -7)),
    ),
    "J": _panel(
        "M-43 48V-30L0-48L43-30V48Z",
        "#62ab92",
        line(rays(24, 10, 35, centre=(0, -3)), IVORY, 1.6, opacity=0.25),
    ),
}
_HATS = {
    "K": _worn(headwear.CROWN, 0, -26.5, 0.6),
    "Q": _worn(headwear.CORONET, 0, -28, 0.54),
    "J": _worn(headwear.CAP, 2, -25, 0.76, 4),
}

_LONG_BEARD = "M0 5Q9 6 12.5-1Q19 9 14 16Q14 23 8 24Q6 29 0 31"
_ROUND_BEARD = "M0 5Q9 6 12.5-1Q17 8 13 15Q9 22 0 22"
_FORKED_BEARD = "M0 5Q9 6 12.5-1Q18 12 8 29Q3 26 0 20"
_POINTED_BEARD = "M0 13L4.5 12.5Q5 20 0 25"
_WAVES = "M0-22C13-22 19-13 19-3C19 5 27 8 25 16C31 21 30 31 22 33L0 33"
_CURLS = "M0-23Q14-26 19-16Q27-13 24-4Q30 3 24 9Q25 18 15 17L0 17"
_STRAIGHT = "M0-22C13-22 19-13 19-3Q19 16 23 33L0 33"
_COILS = "M0-22C13-22 17-14 17-8C28-8 28 10 16 10L0 10"
_MOUSTACHE = "M-13.5 3.8Q-8 3-4 7Q-9 8-13.5 5.5Z"
_GOATEE = "M-12.5 9Q-9 11-5 10L-4 13.5L-13 19Z"

_KINGS = {
    "C": Person(_BROWN, _GREY, _ROUND_BEARD, belongings.ORB),
    "D": Person(_OLIVE, _BLACK, _POINTED_BEARD, belongings.AXE),
    "H": Person(SKIN, _GINGER, _FORKED_BEARD, belongings.SCEPTRE),
    "S": Person(SKIN, IVORY, _LONG_BEARD, belongings.SWORD),
}
_QUEENS = {
    "C": Person(SKIN, _GINGER, _COILS, belongings.LILY),
    "D": Person(_BROWN, _BLACK, _CURLS, belongings.FAN),
    "H": Person(SKIN, _CHESTNUT, _WAVES, belongings.ROSE),
    "S": Person(_OLIVE, _BLACK, _STRAIGHT, belongings.SCEPTRE),
}
_JACKS = {
    "C": Person(SKIN, _GINGER, "", belongings.BOW),
    "D": Person(SKIN, _FLAXEN, "", belongings.TRUMPET),
    "H": Person(_TAN, _CHESTNUT, _MOUSTACHE, belongings.FLAG),
    "S": Person(_OLIVE, _BLACK, _GOATEE, belongings.SPEAR),
}

#: What the four courts of a rank share.
PARTS = (
    *(group(ground, id=f"ground-{rank}") for rank, ground in _GROUNDS.items()),
    *(group(hat, id=f"hat-{rank}") for rank, hat in _HATS.items()),
)
#: By the card's code.
FIGURES = {
    rank + suit: use(f"ground-{rank}") + draw(who)
    for rank, draw, people in (("J", _jack, _JACKS), ("Q", _queen, _QUEENS), ("K", _king, _KINGS))
    for suit, who in people.items()
}
