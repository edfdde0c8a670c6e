"""Where a game's cards lie. The page, the pictures, the printout and spoken names all read this."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple


class Spot(NamedTuple):
    """A position in columns and rows of cards, from the top left. Fractions are allowed."""

    x: float
    y: float
    #: How many fanned cards lie higher up. A fan opens wider when the screen has the height.
    fans: int = 0
    width: float = 1
    #: 0 makes the stock of a tall screen a low bar, as high as a finger.
    height: float = 1


class Place(NamedTuple):
    """A pile, the stock or the waste."""

    #: As it is spoken: "pile 3", "row 2, column 4".
    name: str
    wide: Spot
    tall: Spot
    #: The most cards that it fans downwards. With 1, only its top is ever shown.
    depth: int = 1
    #: The piles that must be empty before its top is free.
    covered_by: tuple[int, ...] = ()


class Sign(NamedTuple):
    """A few words on the cloth."""

    text: str
    wide: Spot
    tall: Spot
    shows_suits: bool = False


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
    piles = tuple(Place(f"pile {number}", *where) for number, where in enumerate(spots, start=1))
    below = {name: Place(name, *under(piles, x - len(hand) / 2)) for x, name in enumerate(hand)}
    return Layout(piles, below.get("stock"), below.get("waste"), button=below.get("button"))


def grid_layout(rows: int, columns: int) -> Layout:
    """Single cards, and a stock that stands beside them, or lies below as a low bar."""
    piles = tuple(
        Place(f"row {spot.y + 1}, column {spot.x + 1}", spot, spot)
        for spot in in_rows([1] * rows * columns, columns)
    )
    bar = Spot(0, rows, width=columns, height=0)
    return Layout(piles, Place("stock", Spot(columns + 0.2, rows - 1), bar))
