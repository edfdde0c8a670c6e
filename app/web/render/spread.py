"""A table as a player may see it. Templates get this, so a hidden card never reaches them."""

from functools import lru_cache
from typing import NamedTuple

from app.engine import Card, Game, Move, Pile, Table
from app.web.render.geometry import pile_id
from app.words import capital

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Face(NamedTuple):
    code: str
    #: The card with its place: "Queen of hearts, pile 3, two cards beneath".
    label: str
    #: What an ace or a court counts for, in a game of sums.
    worth: int | None = None


class Heap(NamedTuple):
    """What shows of one place, from the bottom up."""

    id: str
    name: str
    face_down: int = 0
    #: Face up, but not free.
    buried: tuple[Face, ...] = ()
    top: Face | None = None
    #: Cards lie squared up out of sight under the top.
    is_thick: bool = False


class Spread(NamedTuple):
    places: tuple[Heap, ...]
    stock: int
    #: In a game whose stock lies face up.
    stock_top: Heap | None
    waste: Heap | None
    step_label: str
    face_down: bool
    #: How many cards the waste holds, and how many the whole table.
    in_waste: int
    cards: int


def lay_out(game: Game, table: Table, *, reveal: bool = False) -> Spread:
    """`reveal` turns over the face-down cards of the piles, for a guide or a review."""
    hidden, piles = game.hides_buried and not reveal, table.piles
    covered = {i for i, at in enumerate(game.layout.piles) for on in at.covered_by if piles[on]}
    places = tuple([_pile(game, i, pile, hidden, i in covered) for i, pile in enumerate(piles)])
    if game.leftover_pairs(table):
        table = Table(piles)
    return Spread(
        places,
        len(table.stock),
        _squared(game, "stock-place", "stock", table.stock[::-1]) if game.shows_stock else None,
        game.layout.waste and _squared(game, "waste", "waste", table.waste),
        game.step_label(table) if game.step else "Stock",
        hidden,
        len(table.waste),
        sum(map(len, piles)) + len(table.stock) + len(table.waste),
    )


def card_in_place(game: Game, table: Table, card: Card) -> str:
    """A card and where it lies: "queen of hearts, pile 3"."""
    return f"{game.deck.name(card)}, {game.place_of(table, card).name}"


def describe_move(game: Game, table: Table, move: Move) -> str:
    cards = (card_in_place(game, table, card) for card in move.cards)
    return ", with ".join(cards) or game.step_label(table).lower()


def worth_of(game: Game, card: Card) -> int | None:
    return None if card.rank.isdigit() else game.values.get(card.rank)


@lru_cache(maxsize=4096)  # A click changes few piles, so the rest are found here.
def _pile(game: Game, index: int, pile: Pile, hidden: bool, is_covered: bool) -> Heap:
    place = game.layout.piles[index]
    id, name = pile_id(index), capital(place.name)
    if not pile:
        return Heap(id, name)
    under = () if hidden else pile[:-1]
    buried = tuple(
        _face(game, card, f"{place.name}, under {_cards(len(under) - depth)}")
        for depth, card in enumerate(under)
    )
    face_down = len(pile) - 1 - len(under)
    if is_covered:
        return Heap(id, name, face_down, (*buried, _face(game, pile[-1], f"{place.name}, covered")))
    where = f"{place.name}, {_cards(len(pile) - 1)} beneath" if place.depth > 1 else place.name
    return Heap(id, name, face_down, buried, _face(game, pile[-1], where))


def _squared(game: Game, id: str, name: str, pile: Pile) -> Heap:
    top = _face(game, pile[-1], f"{name}, {_cards(len(pile) - 1)} beneath") if pile else None
    return Heap(id, capital(name), top=top, is_thick=len(pile) > 1)


def _face(game: Game, card: Card, where: str) -> Face:
    return Face(card.code, f"{capital(game.deck.name(card))}, {where}", worth_of(game, card))


def _cards(count: int) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {'card' if count == 1 else 'cards'}"
