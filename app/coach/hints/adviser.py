"""What every adviser offers, and what they have in common."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from app.coach.hints.sampling import COMPARISON, Chances, Effort, Sampler, arrangements
from app.coach.solving import Search
from app.coach.wording import Sentence, Sentences
from app.engine import Card, Game, Move, Table

#: What may be spent on finding where to go back to.
_LOOK_BACK = 70_000


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Sentence


class Adviser(ABC):
    """Knows only what the player could know. Its searches draw on one request's budget."""

    #: Its `chances` are worked out over every order of the unseen cards, and cost no search.
    is_exact = False

    def __init__(self, search: Search) -> None:
        self.search = search
        self.game = search.game

    @staticmethod
    def suits(game: Game) -> bool:
        """Whether it is right for a game with these declared rules."""
        return True

    @abstractmethod
    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        """A move for a table that is neither won nor stuck: if none can win, a best try.

        `earlier` holds the tables that led to it, so that a plan once begun can be kept to.
        """

    @abstractmethod
    def is_hopeless(self, table: Table) -> bool:
        """True only when proved for every arrangement of the unseen cards."""

    def is_trap(self, table: Table, move: Move) -> bool:
        """Whether the move can be proved to lose before seeing any card that it turns up."""
        after = self.game.apply(table, move)
        return self.game.unseen(after) == self.game.unseen(table) and self.is_hopeless(after)

    def hides_something(self, table: Table) -> bool:
        """Whether cards that the player can neither see nor work out could decide the game."""
        return len(self.game.unseen(table)) > 1

    def chances(self, table: Table, moves: Sequence[Move]) -> Chances[Move] | None:
        """The chances of these moves, and perhaps of others, in the orders that the hint tries."""
        return self.sampler(table, COMPARISON).compare(moves)

    def sampler(self, table: Table, effort: Effort) -> Sampler[Any, Move]:
        def wins(imagined: Table, move: Move) -> bool:
            return self.search.wins(self.game.apply(imagined, move))

        tables = map(table.swapped, arrangements(self.game, table))
        return Sampler(self.search, tables, wins, effort)

    def last_before(self, earlier: Sequence[Table], is_lost: Callable[[Table], bool]) -> int | None:
        """Where to go back to. Every table before a winnable one is winnable, so it bisects."""
        with self.search.at_most(_LOOK_BACK):
            first_lost = bisect_left(earlier, True, key=is_lost)
        return first_lost - 1 if first_lost else None

    def say(self, table: Table, move: Move, kind: Sentences, /, **facts: object) -> Advice:
        return Advice(move, kind(self.game, table, move=move, **facts))


def height(table: Table, move: Move) -> int:
    """How tall the piles that the move takes from are together."""
    return sum(len(pile) for pile in table.piles if pile and pile[-1] in move.cards)


def freed(game: Game, table: Table, move: Move) -> list[Card]:
    """The cards of the piles that a take makes free."""
    before = game.free_cards(table)
    return [card for card in game.free_cards(table.without(move.cards)) if card not in before]
