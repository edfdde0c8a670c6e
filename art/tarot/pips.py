"""The staff, cup, sword and coin, and how each number card lays them out."""

from art.palette import INK, IVORY
from art.shapes import dot, facets, rays, star
from art.svg import at, path, symmetric, use
from art.tarot.greenery import leaf
from art.tarot.woodcut import OCHRE, PALE_BLUE, RED, WOOD, cuts, hatching, inked, wash

# A staff and a sword are 88 units long. A cup and a coin are 100 high, and always drawn smaller.
_STAFF = inked(
    leaf(1, -26, 0.7, 34),
    leaf(-1, -20, 0.65, -32),
    path(
        "M-2-35Q-1-24-2.2-12L-3.6-10L-2-8Q-1.4 20-2.6 43L2.6 44"
        "Q1.6 36 2 30L3.6 26L2 26Q1.4 0 2-35Z",
        fill=WOOD,
    ),
    cuts("M.6-28V-18M.6-8V4M-.4 12V22M.6 32V40", 0.45),
    path("M0-45Q6-38 0-33Q-6-38 0-45Z", fill=RED),
    path("M0-32Q-5-33-4-39Q-1-38 0-35Q1-38 4-39Q5-33 0-32Z", fill=INK),
    width=0.75,
)
_SWORD = inked(
    path("M0-45L2.4-38V28H-2.4V-38Z", fill=PALE_BLUE),
    wash("M0-43.5L2-38V28H0Z", INK),
    path("M-1.4 30H1.4V40H-1.4Z", fill=RED),
    path(symmetric("M0 27Q3 28 5 26Q8 26 6.5 29Q4 31.5 0 31") + dot(0, 41.5, 2.4), fill=OCHRE),
    width=0.75,
)
_CUP = inked(
    path(symmetric("M0 4L6 4L5 26Q9 38 27 42L30 50L0 50"), fill=OCHRE),
    path(symmetric("M0-42L36-42Q31-32 32-20C31-2 16 8 0 9"), fill=OCHRE),
    path("M-33-33Q0-24 33-33L32-19Q0-9-32-19Z" + dot(0, 20, 9), fill=INK),
    path("M-37-43C-30-53 30-53 37-43C30-34-30-34-37-43Z", fill=INK),
    wash(dot(0, -21, 3.4) + dot(-18, -23, 2.8) + dot(18, -23, 2.8), IVORY),
    cuts("M0-13V8M-11-14Q-11 0-5 8M11-14Q11 0 5 8M-22-16Q-20-2-11 5M22-16Q20-2 11 5M-26 43H26", 2),
    cuts(hatching((2, 34), (3, 6), (5, 1.2), 3), 1.8),
    width=3.2,
)
_COIN = inked(
    path(dot(0, 0, 48), fill=OCHRE),
    cuts(rays(24, 39, 44), 2),
    path(dot(0, 0, 35), fill=INK),
    wash(star(5, 33, 13.5), IVORY),
    wash(facets(5, 33, 13.5), OCHRE),
    width=3.2,
)
PIPS = {"W": _STAFF, "C": _CUP, "S": _SWORD, "P": _COIN}

# Cups and coins: (how many in each row, scale, step across, step down, greenery).
_ROWS = {
    2: ((1, 1), 0.37, 0, 45, "vines"),
    3: ((1, 2), 0.35, 41, 45, "shoots"),
    4: ((2, 2), 0.33, 43, 50, "rose"),
    5: ((2, 1, 2), 0.29, 46, 27, "sprigs"),
    6: ((2, 2, 2), 0.26, 46, 29, "stem"),
    7: ((2, 3, 2), 0.245, 26, 28, ""),
    8: ((3, 2, 3), 0.245, 26, 28, ""),
    9: ((3, 3, 3), 0.24, 26, 28, ""),
    10: ((3, 2, 3, 2), 0.2, 27.5, 21.5, ""),
}
# Staves and swords, by how many lean each way: (scale, step, lean in degrees).
_LATTICES = {1: (1.08, 0, 34), 2: (1, 14, 34), 3: (0.9, 14, 40)}


def _spread(count: int, step: float) -> list[float]:
    return [(place - (count - 1) / 2) * step for place in range(count)]


def _in_rows(pip: str, count: int) -> str:
    rows, scale, across, down, greenery = _ROWS[count]
    return (use(greenery) if greenery else "") + "".join(
        use(pip, transform=at(x, y, scale))
        for row, y in zip(rows, _spread(len(rows), down), strict=True)
        for x in _spread(row, across)
    )


def _crossed(pip: str, count: int) -> str:
    """Half lean each way, woven together, and an odd one stands upright."""
    scale, step, lean = _LATTICES[count // 2]
    leaning = (
        use(pip, x=x, transform=at(0, 0, scale, side * lean))
        for x in _spread(count // 2, step)
        for side in (1, -1)
    )
    upright = use(pip, transform="scale(.96)") if count % 2 else ""
    return (use("sprigs") if count < 6 else "") + "".join(leaning) + upright


def _in_crosses(pip: str, count: int) -> str:
    """Eight make four small crosses, which are easier to count. Any others stand between them."""
    crosses = (
        use(pip, transform=f"{at(x, y, turn=lean)} scale(.88 .54)")
        for x in _spread(2, 47)
        for y in _spread(2, 44)
        for lean in (31, -31)
    )
    between = (
        use(pip, transform=at(x, 0, 0.95, 180 if x > 0 else 0)) for x in _spread(count - 8, 9)
    )
    return (use("stem") if count == 8 else "") + "".join((*crosses, *between))


def arrange(suit: str, count: int) -> str:
    pip = f"pip-{suit}"
    if suit in ("C", "P"):
        return _in_rows(pip, count)
    return _crossed(pip, count) if count < 8 else _in_crosses(pip, count)
