"""Undo, redo and restart for every game: a list of moves and a cursor."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from app.engine.deal import Deal
from app.engine.errors import IllegalMove, PlayFull
from app.engine.moves import Move, parse_move
from app.engine.table import Status, Table
from app.i18n import _, ngettext

MAX_MOVES = 5000
#: At every so many moves `resume` starts from the deal, which bounds its recursion.
_FRESH_START = 16


@dataclass(frozen=True)
class Timeline:
    """The moves before the cursor have been played; those after it can be redone."""

    deal: Deal
    moves: tuple[Move, ...]
    cursor: int
    table: Table

    @classmethod
    def replay(
        cls, deal: Deal, moves: Iterable[Move] = (), cursor: int | None = None
    ) -> "Timeline":
        """Play the moves up to the cursor, which is at the end unless given."""
        moves = tuple(moves)
        cursor = len(moves) if cursor is None else cursor
        if not 0 <= cursor <= len(moves):
            raise IllegalMove(
                ngettext(
                    "There is no move {number} in a game of {count} move.",
                    "There is no move {number} in a game of {count} moves.",
                    len(moves),
                    number=str(cursor),
                )
            )
        table, apply = deal.table, deal.game.apply
        for move in moves[:cursor]:
            table = apply(table, move)
        return cls(deal, moves, cursor, table)

    @classmethod
    def parse(cls, deal: Deal, notation: str, cursor: int | None = None) -> "Timeline":
        """The reverse of `notation`."""
        deck = deal.game.deck
        return cls.replay(deal, [parse_move(deck, text) for text in notation.split()], cursor)

    @staticmethod
    @lru_cache(maxsize=256)
    def resume(deal: Deal, notation: str, cursor: int) -> "Timeline":
        """`parse` for a play under way, which goes on from the cached one a move shorter."""
        moves = notation.split()
        if cursor != len(moves) or cursor % _FRESH_START == 0:
            return Timeline.parse(deal, notation, cursor)
        earlier = Timeline.resume(deal, " ".join(moves[:-1]), cursor - 1)
        return earlier.play(parse_move(deal.game.deck, moves[-1]))

    @cached_property
    def notation(self) -> str:
        """Every move, those that could be redone included, with spaces between."""
        return " ".join(map(str, self.moves))

    @property
    def played(self) -> tuple[Move, ...]:
        return self.moves[: self.cursor]

    @cached_property
    def status(self) -> Status:
        return self.deal.game.status(self.table)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def tables(self) -> list[Table]:
        """The dealt table, then the table after each move played."""
        return list(accumulate(self.played, self.deal.game.apply, initial=self.deal.table))

    def play(self, move: Move, max_moves: int = MAX_MOVES) -> "Timeline":
        """Make a new move, which discards what could be redone."""
        if self.cursor >= max_moves:
            raise PlayFull(
                ngettext(
                    "A game can have at most {count} move. Press Undo or Restart.",
                    "A game can have at most {count} moves. Press Undo or Restart.",
                    max_moves,
                )
            )
        table = self.deal.game.apply(self.table, move)
        return Timeline(self.deal, (*self.played, move), self.cursor + 1, table)

    def undo(self) -> "Timeline":
        if not self.can_undo:
            raise IllegalMove(_("There is nothing to undo."))
        return self.rewind(self.cursor - 1)

    def redo(self) -> "Timeline":
        if not self.can_redo:
            raise IllegalMove(_("There is nothing to redo."))
        table = self.deal.game.apply(self.table, self.moves[self.cursor])
        return Timeline(self.deal, self.moves, self.cursor + 1, table)

    def restart(self) -> "Timeline":
        """Back to the dealt table. The moves stay to be redone, in case the thumb slipped."""
        return self.rewind(0)

    def rewind(self, cursor: int) -> "Timeline":
        return self.replay(self.deal, self.moves, cursor)
