"""Moves and their notation: `KS`, `QH-QS`, `JC-QD-KH`, `draw`, `close`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from app.engine.cards import Card, Deck
from app.engine.errors import MalformedMove, quoted
from app.i18n import _


@dataclass(frozen=True, eq=False)
class Take:
    """Cards that leave together, in any order. Make one with `take`."""

    cards: tuple[Card, ...]

    @property
    def presses(self) -> tuple[str, ...]:
        """The names of the buttons that make this move."""
        return tuple(card.code for card in self.cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Take) and sorted(self.cards) == sorted(other.cards)

    def __hash__(self) -> int:
        return hash(frozenset(self.cards))

    def __str__(self) -> str:
        return "-".join([rank + suit for rank, suit in self.cards])


class Pair(Take):
    """A take of two cards."""

    __match_args__ = ("first", "second")

    def __init__(self, first: Card, second: Card) -> None:
        super().__init__((first, second))

    @property
    def first(self) -> Card:
        return self.cards[0]

    @property
    def second(self) -> Card:
        return self.cards[1]


class Step(StrEnum):
    """The moves that take nothing. What one does, and what it is called, is its game's to say."""

    DRAW = "draw"
    CLOSE = "close"

    @property
    def cards(self) -> tuple[Card, ...]:
        return ()

    @property
    def presses(self) -> tuple[str, ...]:
        return (self.value,)


Move = Take | Step


def take(*cards: Card) -> Take:
    return Pair(*cards) if len(cards) == 2 else Take(cards)


@lru_cache(maxsize=4096)
def parse_move(deck: Deck, text: str) -> Move:
    if text in list(Step):
        return Step(text)
    if not text.isupper() and "-" not in text:
        # Translators: "draw" and "close" are typed in English in every language.
        message = _("{text} is not a move: write its cards, or draw or close.", text=quoted(text))
        raise MalformedMove(message)
    return take(*map(deck.card, text.split("-", len(deck.cards))))
