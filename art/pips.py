"""Where the pips of each number card lie."""

from art.frames import BODY_CENTRE
from art.svg import Point, at, use


def _columns(*rows: float) -> list[Point]:
    return [(side, row) for row in rows for side in (-1, 1)]


def _middle(*rows: float) -> list[Point]:
    return [(0, row) for row in rows]


# Columns and rows both run from -1 to 1.
LAYOUTS = {
    "2": _middle(-0.8, 0.8),
    "3": _middle(-1, 0, 1),
    "4": _columns(-0.85, 0.85),
    "5": _columns(-0.95, 0.95) + _middle(0),
    "6": _columns(-1, 0, 1),
    "7": _columns(-1, 0, 1) + _middle(-0.5),
    "8": _columns(-1, 0, 1) + _middle(-0.5, 0.5),
    "9": _columns(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    "10": _columns(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}

# Fewer pips are drawn larger: (scale, half the width, half the height) of each layout.
_SPACING = {
    "2": (0.31, 0, 29),
    "3": (0.26, 0, 29.5),
    "4": (0.27, 20, 29),
    "5": (0.255, 22, 29),
    "6": (0.24, 20, 29.5),
    "7": (0.22, 24, 30),
    "8": (0.22, 24, 30),
    "9": (0.188, 22, 33),
    "10": (0.188, 22, 33),
}


def arrange(rank: str, sign: str) -> str:
    scale, across, down = _SPACING[rank]
    x, y = BODY_CENTRE
    return "".join(
        use(
            sign,
            transform=at(x + column * across, y + row * down, scale, 180 if row > 0 else 0),
        )
        for column, row in LAYOUTS[rank]
    )
