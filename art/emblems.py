"""Each family of games as a large gold emblem on a plaque of its own colour."""

from art import ornaments
from art.palette import GOLD, LEAF, NIGHT, OLD_GOLD, PLUM, WINE
from art.shapes import notched
from art.svg import at, document, element, group, line, symbol

PLAQUES = {
    "wish": (NIGHT, ornaments.WISHING_STAR),
    "cunning-draw": (PLUM, ornaments.SUN_FACE),
    "monte-carlo": ("#0c6178", ornaments.SAILING_BOAT),
    "fourteen-out": (WINE, ornaments.SCALES),
    "pyramid": ("#80400f", ornaments.PYRAMID),
    "nestor": (LEAF, ornaments.OWL),
}


def _plaque(ground: str, ornament: str) -> str:
    """Square, so that a game is never taken for a player, whose picture is round."""
    return group(
        element("rect", x=-49, y=-49, width=98, height=98, rx=9, fill=ground, stroke=GOLD),
        line(notched(-45, -45, 45, 45, 6), OLD_GOLD, 0.6),
        group(ornament, color=GOLD, transform="scale(.82)"),
        transform=at(50, 50),
    )


def sprite() -> str:
    return document(*(symbol(name, 100, 100, _plaque(*parts)) for name, parts in PLAQUES.items()))
