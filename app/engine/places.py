"""Where a game's cards lie. The page, the pictures, the printout and spoken names all read this."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from app.i18n import NC_, Phrase, _, language, noun


class Spot(NamedTuple):
    """A position in columns and rows of cards, from the top left. Fractions are allowed."""

    x: float
    y: float
    #: How many fanned cards lie higher up. A fan opens wider when the screen has the height.
    fans: int = 0
    width: float = 1
    #: 0 makes the stock of a tall screen a low bar, as high as a finger.
    height: float = 1


class PlaceKind(Enum):
    """Each value is the name of such a place, as it is spoken."""

    PILE = NC_("place", "pile {number}")
    RESERVE = NC_("place", "reserve {number}")
    GRID = NC_("place", "row {row}, column {number}")
    ROW = NC_("place", "row {row}, card {number}")
    STOCK = NC_("place", "stock")
    WASTE = NC_("place", "waste")
    #: It is never spoken of: its button has the name of the step.
    BUTTON = ("place", "button")


class Place(NamedTuple):
    """A pile, the stock or the waste."""

    kind: PlaceKind
    wide: Spot
    tall: Spot
    #: The most cards that it fans downwards. With 1, only its top is ever shown.
    depth: int = 1
    #: The piles that must be empty before its top is free.
    covered_by: tuple[int, ...] = ()
    #: Both count from 1, and fill the fields of its name.
    number: int = 0
    row: int = 0

    @property
    def name(self) -> Phrase:
        """Like "pile 3" or "row 2, column 4", in the player's language."""
        return _place_name(self.kind, self.number, self.row, language())


# A click names every place on the table.
@lru_cache(maxsize=1024)
def _place_name(kind: PlaceKind, number: int, row: int, _language: str) -> Phrase:
    context, message = kind.value
    return noun(context, message, number=number, row=row)


class Sign(NamedTuple):
    """A few words on the cloth."""

    #: In English, marked with `N_`.
    message: str
    wide: Spot
    tall: Spot
    shows_suits: bool = False
    #: The number of cards in the stock follows the words.
    counts_stock: bool = False

    @property
    def text(self) -> str:
        return _(self.message)


class Layout(NamedTuple):
    #: In the order of `Table.piles`, which is reading order.
    piles: tuple[Place, ...]
    stock: Place | None = None
    waste: Place | None = None
    signs: tuple[Sign, ...] = ()
    #: Where the step is pressed when the stock lies face up. Otherwise the stock is its button.
    button: Place | None = None

    @property
    def has_covers(self) -> bool:
        return any(place.covered_by for place in self.piles)

    @property
    def counts_stock(self) -> bool:
        return any(sign.counts_stock for sign in self.signs)

    @property
    def overlapping(self) -> set[int]:
        """The piles that cover another, or that another covers."""
        covers = enumerate(place.covered_by for place in self.piles)
        return {index for under, over in covers for on in over for index in (under, on)}

    @property
    def is_grid(self) -> bool:
        """Single cards, none on another."""
        return not self.has_covers and all(place.depth == 1 for place in self.piles)

    @property
    def lines(self) -> list[list[int]]:
        """The piles of each line of a printout: one pile, or a row of single cards."""

        def line(index: int) -> tuple[bool, float]:
            place = self.piles[index]
            return (True, place.wide.y) if place.depth == 1 else (False, index)

        return [list(piles) for _, piles in groupby(range(len(self.piles)), line)]


def in_rows(depths: Sequence[int], columns: int) -> list[Spot]:
    """Piles of these depths, so many to a row."""
    spots, fans = [], 0
    for row, start in enumerate(range(0, len(depths), columns)):
        beside = depths[start : start + columns]
        spots += [Spot(column, row, fans) for column in range(len(beside))]
        fans += max(beside) - 1
    return spots


def under(piles: Sequence[Place], x: float, width: float = 1) -> tuple[Spot, Spot]:
    """The wide and the tall spot in a new row below the piles, `x` columns from its middle."""

    def below(spots: list[Spot]) -> Spot:
        fans = max(spot.fans + pile.depth - 1 for spot, pile in zip(spots, piles, strict=True))
        middle = max(spot.x + 1 for spot in spots) / 2
        return Spot(middle + x, max(spot.y for spot in spots) + 1, fans, width)

    return below([pile.wide for pile in piles]), below([pile.tall for pile in piles])


def pile_layout(depths: Sequence[int], hand: Sequence[str] = ()) -> Layout:
    """One row on a wide screen and two on a tall one. Any stock, button and waste lie below."""
    count = len(depths)
    spots = zip(in_rows(depths, count), in_rows(depths, -(-count // 2)), depths, strict=True)
    piles = tuple(Place(PlaceKind.PILE, *where, number=n) for n, where in enumerate(spots, start=1))
    below = {
        name: Place(PlaceKind[name.upper()], *under(piles, x - len(hand) / 2))
        for x, name in enumerate(hand)
    }
    return Layout(piles, below.get("stock"), below.get("waste"), button=below.get("button"))


def grid_layout(rows: int, columns: int) -> Layout:
    """Single cards, and a stock that stands beside them, or lies below as a low bar."""
    piles = tuple(
        Place(PlaceKind.GRID, Spot(x, y), Spot(x, y), number=x + 1, row=y + 1)
        for y in range(rows)
        for x in range(columns)
    )
    bar = Spot(0, rows, width=columns, height=0)
    beside = Spot(columns, rows - 1, width=1.4)  # Wider than a card, for the step's name.
    return Layout(piles, Place(PlaceKind.STOCK, beside, bar))


#: How far each row of a pyramid lies below the last, besides its fan.
PYRAMID_DROP = 0.18


def pyramid_places(rows: int, wide_x: float = 0, tall_x: float = 0) -> tuple[Place, ...]:
    """Single cards in rows of 1, 2, 3 and so on, each covered by the two below it."""
    places: list[Place] = []
    for row in range(rows):
        for card in range(row + 1):
            x, y, below = (rows - 1 - row) / 2 + card, row * PYRAMID_DROP, len(places) + row + 1
            covered_by = (below, below + 1) if row + 1 < rows else ()
            wide, tall = Spot(x + wide_x, y, row), Spot(x + tall_x, y, row)
            places.append(Place(PlaceKind.ROW, wide, tall, 1, covered_by, card + 1, row + 1))
    return tuple(places)
