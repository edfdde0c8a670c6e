"""A table as a player may see it. Templates get this, so a hidden card never reaches them."""

from functools import lru_cache
from typing import NamedTuple

from app.engine import GRID_COLUMNS, Card, Game, Move, Pair, Shape, Step, Table

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Face(NamedTuple):
    code: str
    #: The card with its place: "Queen of hearts, pile 3, two cards beneath".
    label: str


class Place(NamedTuple):
    """A pile, a place in the grid, or the waste. Cards are listed from the bottom."""

    id: str
    name: str
    face_down: int = 0
    buried: tuple[Face, ...] = ()
    top: Face | None = None


class Layout(NamedTuple):
    places: tuple[Place, ...]
    stock: int
    waste: Place | None
    #: The most cards that a pile of this game holds.
    depth: int
    face_down: bool


def lay_out(game: Game, table: Table, *, reveal: bool = False) -> Layout:
    """`reveal` turns over the face-down cards of the piles, for a guide or a review."""
    hidden = game.hides_buried and not reveal
    places = tuple([_place(game, i, pile, hidden) for i, pile in enumerate(table.piles)])
    depth = -(-game.cards_in_piles // game.pile_count)
    if game.is_won(table):
        table = Table(table.piles)  # What was left over has paired off.
    waste = None
    if game.shape is Shape.PILES_AND_WASTE:
        top = _top(game, "waste", table.waste) if table.waste else None
        waste = Place("waste", "Waste", top=top)
    return Layout(places, len(table.stock), waste, depth, hidden)


def place_name(game: Game, index: int) -> str:
    if game.shape is Shape.GRID:
        row, column = divmod(index, GRID_COLUMNS)
        return f"row {row + 1}, column {column + 1}"
    return f"pile {index + 1}"


def card_in_place(game: Game, table: Table, card: Card) -> str:
    """A playable card and where it lies: "queen of hearts, pile 3"."""
    index = table.pile_of(card)
    return f"{game.deck.name(card)}, {'waste' if index is None else place_name(game, index)}"


def describe_move(game: Game, table: Table, move: Move) -> str:
    if isinstance(move, Pair):
        return ", with ".join(card_in_place(game, table, card) for card in move.cards)
    return "draw" if move is Step.DRAW else "close up"


def pointed_at(move: Move | None) -> tuple[Card | Step, ...]:
    """What is pressed to make the move: two cards, or one button."""
    if move is None:
        return ()
    return (move,) if isinstance(move, Step) else move.cards


@lru_cache(maxsize=4096)  # A click changes two piles at most, so the rest are found here.
def _place(game: Game, index: int, pile: tuple[Card, ...], hidden: bool) -> Place:
    name = place_name(game, index)
    if not pile:
        return Place(f"p{index}", name.capitalize())
    top = _top(game, name, pile)
    if hidden:
        return Place(f"p{index}", name.capitalize(), len(pile) - 1, top=top)
    buried = tuple(
        _face(game, card, f"{name}, under {_cards(len(pile) - 1 - depth)}")
        for depth, card in enumerate(pile[:-1])
    )
    return Place(f"p{index}", name.capitalize(), buried=buried, top=top)


def _top(game: Game, name: str, pile: tuple[Card, ...]) -> Face:
    where = name if game.shape is Shape.GRID else f"{name}, {_cards(len(pile) - 1)} beneath"
    return _face(game, pile[-1], where)


def _face(game: Game, card: Card, where: str) -> Face:
    return Face(card.code, f"{game.deck.name(card).capitalize()}, {where}")


def _cards(count: int) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {'card' if count == 1 else 'cards'}"
