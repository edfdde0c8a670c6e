"""The figures by which players are known, each within 46 units of the origin.

They take their dark outline from the medallion in art/players.py.
"""

from art.palette import IVORY, LINE, ROUGE, SKIN, WINE
from art.shapes import bearings, dot, polar, polygon, sparkle, star
from art.svg import at, both_sides, group, line, path, symmetric

_HONEY = "#f6bd3b"
_BUTTER = "#fbdf88"
_APRICOT = "#ffb257"
_ORANGE = "#f08a35"
_PINK = "#e0707c"
_RED = "#cf3339"
_BROWN = "#94592f"
_GREEN = "#4d9e45"
_SOOT = "#352c47"
_WATER = "#bfe3f5"


def _shape(outline: str, colour: str) -> str:
    return path(outline, fill=colour)


def _patch(outline: str, colour: str) -> str:
    """A shape without an outline."""
    return path(outline, fill=colour, stroke="none")


def _stroke(outline: str, width: float = 1.6) -> str:
    return line(outline, LINE, width)


def _eye(x: float, y: float, radius: float = 3.2) -> str:
    glint = dot(x + radius * 0.3, y - radius * 0.35, radius * 0.33)
    return _patch(dot(x, y, radius), LINE) + _patch(glint, IVORY)


def _eyes(x: float, y: float, radius: float = 3.2) -> str:
    """Not reflected, so that the light falls on both from one side."""
    return _eye(-x, y, radius) + _eye(x, y, radius)


def _shoulders(colour: str) -> str:
    return _shape("M-24 42Q-23 16 0 16T24 42A48.4 48.4 0 0 1-24 42Z", colour)


CAT = (
    _shoulders(_SOOT),
    _patch("M-10 26H10Q9 40 0 45Q-9 40-10 26Z", IVORY),
    _shape(symmetric("M0-19Q6-19 10-18Q17-28 27-32Q31-20 29-8C38 14 22 28 0 28"), _SOOT),
    _patch(symmetric("M0 1Q3 10 10 12C17 17 11 27 0 27"), IVORY),
    both_sides(
        _patch("M15-16Q19-22 24.5-25Q26-18 25-11Z", ROUGE),
        _patch(dot(13.5, 1, 6.6), "#d9e887"),
        line("M18 14L37 11M18 18L35 21", IVORY, 1.2),
        _stroke("M0 15V17Q3 22 7 18"),
    ),
    _eyes(13.5, 1, 4.2),
    _patch("M-4 11H4Q3 15 0 16Q-3 15-4 11Z", _PINK),
)

OWL = (
    _shape(symmetric("M0-27Q13-28 27-35Q29-27 26-21C38 4 32 37 0 38"), "#c58d4d"),
    _patch(symmetric("M0 5C22 5 22 36 0 36"), SKIN),
    line(
        "M-10 18q3.3 5 6.7 0q3.3 5 6.6 0q3.3 5 6.7 0M-6.5 26q3.2 5 6.5 0q3.2 5 6.5 0", _BROWN, 1.5
    ),
    both_sides(
        _shape("M29 0C36 13 31 27 20 32Q16 13 29 0Z", _BROWN),
        _shape(dot(13, -9, 13), IVORY),
        _patch(dot(12.5, -9, 8.5), _HONEY),
        line("M6 37V41M10.5 36V40", _HONEY, 3.2),
    ),
    _eyes(12.5, -9, 5.8),
    _shape("M0-3L4.5 2 0 10-4.5 2Z", _ORANGE),
)

FOX = (
    _shoulders(_ORANGE),
    _patch("M-13 22H13Q12 39 0 46Q-12 39-13 22Z", IVORY),
    both_sides(
        _shape("M6-17Q13-31 26-36Q32-22 27-6Z", _ORANGE),
        _patch("M14-17Q18-25 24-29Q26-20 24-12Z", _SOOT),
    ),
    _shape(symmetric("M0-20C19-20 28-11 39 8Q30 19 15 23Q7 31 0 31"), IVORY),
    _patch(symmetric("M0-19.2C19-19.2 27-10 37 6C18 1 7 9 4 23L0 23"), _ORANGE),
    both_sides(_patch(dot(19, 12, 3.8), ROUGE)),
    _eyes(13, -2, 4),
    _patch("M-5.5 22Q0 19 5.5 22Q5 28 0 28.5Q-5 28-5.5 22Z", LINE),
)

RABBIT = (
    _shoulders(IVORY),
    both_sides(
        _shape("M3-4C-1-24 5-42 15-41C25-39 22-18 15-2Z", IVORY),
        _patch("M8-9C6-22 9-34 14-34C18-32 16-19 12-8Z", ROUGE),
    ),
    _shape(symmetric("M0-10C15-10 21 1 24 12C28 27 13 33 0 33"), IVORY),
    both_sides(_patch(dot(16, 18, 4.2), ROUGE), _stroke("M0 17V21Q3.5 26 7.5 22")),
    _eyes(10.5, 8, 3.6),
    _patch("M-4 14H4Q3 18 0 19Q-3 18-4 14Z", _PINK),
)

BEAR = (
    _shoulders(_BROWN),
    both_sides(_shape(dot(22, -22, 11), _BROWN), _patch(dot(22.5, -22.5, 5.5), SKIN)),
    _shape(symmetric("M0-26C19-26 31-11 31 5C31 21 17 29 0 29"), _BROWN),
    _patch(symmetric("M0 0C9 0 14 8 14 14C14 21 8 25 0 25"), SKIN),
    _eyes(13, -4, 3.6),
    _patch("M-6 7Q0 4 6 7Q5 13 0 13Q-5 13-6 7Z", LINE),
    both_sides(_stroke("M0 12V16Q3 21 7 17"), _shape("M0 34L13 28Q16 35 13 41Z", _RED)),
    _shape(dot(0, 34, 3.4), _RED),
)

FISH = (
    _shape("M15 2Q24-15 39-16Q38-5 33 2Q38 9 39 20Q24 19 15 2Z", _APRICOT),
    _shape("M-14-16Q-5-33 13-27Q9-19 12-10ZM-8 20Q-1 33 11 29Q7 22 9 15Z", _APRICOT),
    _shape("M-38 3C-30-24 8-28 23 2C8 30-29 28-38 3Z", _BUTTER),
    line("M0-12q5 4 0 9q5 5 0 10q5 4 0 9M9-6q5 4 0 8q5 4 0 8", _ORANGE, 1.8),
    _stroke("M-12-16Q-3 2-12 19M-33 9Q-28 13-23 9"),
    _patch(dot(-22, -3, 6), IVORY),
    _eye(-22.5, -3, 3.8),
    line(dot(-29, -23, 3) + dot(-20, -33, 4), _WATER, 1.4),
)

FROG = (
    _shoulders(_GREEN),
    _patch(dot(0, 33, 12.5), "#e3efb0"),
    _shape(symmetric("M0-15L5-15C5-34 33-35 31-12C45 6 36 28 0 28"), _GREEN),
    both_sides(_shape(dot(18, -17, 8.6), IVORY), _patch(dot(27, 10, 4.2), ROUGE)),
    _eyes(17.5, -17, 4.8),
    _shape("M-20 5Q0 11 20 5Q15 21 0 21T-20 5Z", WINE),
    _patch("M-8 18.6Q0 11 8 18.6Q0 21.8-8 18.6Z", _PINK),
    _patch(dot(-4, -2, 1.3) + dot(4, -2, 1.3), LINE),
)

_SPINES = (
    polar(28 if step % 2 else 37, angle, 5, 6) for step, angle in enumerate(range(-70, 121, 9))
)

HEDGEHOG = (
    _shape(
        "M-11 22V28C-17 29-16 33-12 33H-7Q-3 33-3 22ZM12 22V28C6 29 7 33 11 33H16Q20 33 20 22Z",
        SKIN,
    ),
    _shape(polygon(*_SPINES, (22, 26), (-8, 26)), "#66402c"),
    line("M0-13l1-7M11-10l4-6M19-2l6-4M21 9l7 0M9 2l5-4M11 15l7 1", "#d6a56a", 1.8),
    _shape("M-38 10Q-26 6-20-6C-6-13 8 10 0 26Q-26 28-38 10Z", SKIN),
    _shape(dot(-6, -5, 4.4), SKIN),
    _patch(dot(-9, 15, 4), ROUGE),
    _patch(dot(-38, 10, 4), LINE),
    _eye(-18, 7),
    _stroke("M-27 16Q-22 19-18 16"),
)

MOON = (
    _patch("M6-37A37.5 37.5 0 1 0 34 16C20 26 2 22-3 9Q4 7 2 4Q-6-1-8-8C-9-19-4-30 6-37Z", _BUTTER),
    _stroke("M-26-6Q-20 0-14-6M-15 15Q-9 20-2 16", 2),
    _patch(dot(-23, 7, 4.6), ROUGE),
    _patch(star(5, 11, 5, 21, -10, 12) + sparkle(36, 3, 4) + sparkle(20, -30, 4), IVORY),
)

FLOWER = (
    *(
        path("M0-10C-17-20-13-39 0-39S17-20 0-10Z", fill=IVORY, transform=f"rotate({angle:g})")
        for angle in bearings(4, 45) + bearings(4)
    ),
    _shape(dot(0, 0, 17), _HONEY),
    both_sides(_patch(dot(10.5, 4.5, 3), _ORANGE)),
    _eyes(6.5, -3, 2.6),
    _stroke("M-5 6Q0 11 5 6"),
)

BOAT = (
    _shape("M-1-41L14-36-1-31Z", _HONEY),
    _shape("M2-30C18-20 27-5 29 11H2Q7-9 2-30ZM-5-26Q-13-4-30 11H-5Z", IVORY),
    _patch(star(5, 6, 2.7, 14.5, -1), _RED),
    _stroke("M-1-41V17", 2.2),
    _shape("M-35 16H35Q31 29 21 35H-21Q-31 29-35 16Z", _RED),
    _patch(dot(-13, 23, 2.4) + dot(0, 23, 2.4) + dot(13, 23, 2.4), IVORY),
    _patch("M-38 30q9.5 7 19 0q9.5 7 19 0q9.5 7 19 0q9.5 7 19 0A48.4 48.4 0 0 1-38 30Z", _WATER),
)

_BEE_BODY = "M-18-10C0-20 31-13 31 8C31 28 0 35-18 24Z"

BEE = (
    _shape("M6-10C8-32 30-36 31-23C31-14 18-9 6-10Z", _WATER),
    _shape("M4-10C-12-24-6-40 5-38C16-35 14-19 4-10Z", _WATER),
    _shape("M30 4L39 9 30 13Z", LINE),
    _shape(_BEE_BODY, _HONEY),
    _patch("M-3-14L5-14Q13 8 5 29L-3 29Q5 8-3-14ZM14-11L21-8Q27 8 21 23L14 27Q21 8 14-11Z", LINE),
    _stroke("M-24-9Q-25-18-30-21M-16-10Q-15-19-18-25", 1.8),
    _patch(dot(-30, -21, 2.8) + dot(-18, -25, 2.8), LINE),
    _shape(dot(-19, 7, 17.5), _HONEY),
    group(
        both_sides(_patch(dot(10, 5, 3), _ORANGE)),
        _eyes(6.5, -2.5, 2.9),
        _stroke("M-4.5 6Q0 11 4.5 6"),
        transform=at(-20, 7),
    ),
)
