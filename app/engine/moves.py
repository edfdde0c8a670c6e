"""Moves and their notation: `QH-QS`, `draw`, `close`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from app.engine.cards import Card, Deck
from app.engine.errors import MalformedMove, quoted


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    """Two cards that leave together. Their order does not matter."""

    first: Card
    second: Card

    @property
    def cards(self) -> tuple[Card, Card]:
        return self.first, self.second

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pair) and self.cards in (other.cards, other.cards[::-1])

    def __hash__(self) -> int:
        return hash(self.first) ^ hash(self.second)

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"


class Step(StrEnum):
    """The moves that remove nothing."""

    DRAW = "draw"
    CLOSE = "close"


Move = Pair | Step


@lru_cache(maxsize=4096)
def parse_move(deck: Deck, text: str) -> Move:
    if text in (Step.DRAW, Step.CLOSE):
        return Step(text)
    first, dash, second = text.partition("-")
    if not dash:
        raise MalformedMove(f"{quoted(text)} is not a move: write two cards, draw or close.")
    return Pair(deck.card(first), deck.card(second))
