"""A game's declared places, measured in card widths."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from app.engine import Game, Place, Sign, Spot

Screen = Literal["wide", "tall"]

CARD_HEIGHT, COLUMN = 1.4, 1.08
#: Room round the table for rings, and for a card that lifts.
MARGIN = 0.12
_FACE_UP_FAN, _FACE_DOWN_FAN = 0.35, 0.19
#: A table narrower than this for its height has the buttons beside it in a wide window.
_UPRIGHT = 1.2


class Extent(NamedTuple):
    columns: float
    rows: float
    fans: int
    across: float
    down: float


def fan_of(game: Game) -> float:
    """The least of a buried card that shows."""
    return _FACE_DOWN_FAN if game.hides_buried else _FACE_UP_FAN


def is_fanned(game: Game) -> bool:
    return any(place.depth > 1 for place in game.layout.piles)


def row_of(game: Game) -> float:
    """From the top of one row to the top of the next. Fanned piles need more air between."""
    return CARD_HEIGHT + (0.2 if is_fanned(game) else COLUMN - 1)


def pile_id(index: int) -> str:
    return f"p{index}"


def spots(game: Game, screen: Screen) -> Iterator[tuple[str, Spot, int]]:
    """The element id, spot and depth of everything on the cloth."""
    layout = game.layout
    things: dict[str, Place | Sign | None] = {
        **{pile_id(index): place for index, place in enumerate(layout.piles)},
        **{"stock-place": layout.stock, "step-place": layout.button, "waste": layout.waste},
        **{f"sign{index}": sign for index, sign in enumerate(layout.signs)},
    }
    for id, thing in things.items():
        if thing:
            yield id, getattr(thing, screen), thing.depth if isinstance(thing, Place) else 1


def extent(game: Game, screen: Screen) -> Extent:
    """`rows` and `fans` bound the height however far the fans open."""
    row, fan, found = row_of(game), fan_of(game), list(spots(game, screen))
    columns = max(spot.x + spot.width for _, spot, _ in found)
    feet = [(spot.y + spot.height, spot.fans + depth - 1) for _, spot, depth in found]
    fans = max(above for _, above in feet)
    rows = max(y - (fans - above) * fan / row for y, above in feet)
    across = (columns - 1) * COLUMN + 1 + MARGIN
    return Extent(columns, rows, fans, across, (rows - 1) * row + CARD_HEIGHT + fans * fan + MARGIN)


def is_upright(game: Game) -> bool:
    wide = extent(game, "wide")
    return wide.across < _UPRIGHT * wide.down
