"""Advice for grid games: exact once the stock's order is known, and a weighed guess before.

A turn is the pairs that are taken before closing up. They are chosen together, and hinted in turn.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from math import log1p

from app.coach.hints.adviser import Advice, Adviser
from app.coach.hints.reasons import Outlook, Reason
from app.coach.hints.sampling import Effort, Sampler, orders
from app.coach.solving import Budget, GridSearch, Verdict, solver_for
from app.coach.solving.grid import GAP, Row, Rows, Turn, closed_up, turn_of
from app.coach.wording import Reasons
from app.engine import Card, Game, Move, Status, Step, Table
from app.i18n import N_

#: For choosing one turn.
_EFFORT = Effort(orders=64, positions=30_000, one_try=1_000)
_MAX_TURNS = 16
#: A search that runs out has many ways left to go, and those nearly always hold a win.
_UNDECIDED_SCORE = 0.9
#: Wins behind the leader at which a turn is dropped.
_DROP = 4
#: Every order of a stock of this size is tried, to choose a turn and to prove that none wins.
_FEW, _FEW_FOR_A_PROOF = 3, 7
#: What may be spent on that proof.
_PROOF = 30_000
#: Random orders tried first, because one win is enough to show that there is hope.
_FIRST_TRIES = 6


class GridReason(Reasons):
    # Translators: {meeting} is a pair of cards, such as "the two queens".
    BRINGS_TOGETHER = N_("Closing the gaps will bring {meeting} together.")
    # Translators: this follows "Close the gaps." {meeting} is a pair of cards.
    WILL_TOUCH = N_("Then {meeting} will touch.")
    CLEARS = N_("No card is hidden now, and this way wins.")
    ONE_MORE = N_("Do this before you close the gaps.")
    # Translators: {pair} is a pair of cards, such as "the two queens".
    LEAVE = N_("Leave {pair} for now.")
    LEAVE_TO_MEET = N_("Leave {pair} for now, to bring {meeting} together.")


class GridAdviser(Adviser):
    search: GridSearch
    #: The grid whose choice of turn was last charged to the budget, cached or not.
    _paid_for: tuple[Row, Row] | None = None

    @staticmethod
    def suits(game: Game) -> bool:
        return solver_for(game) is GridSearch

    def hides_something(self, table: Table) -> bool:
        """The cards of the stock can be worked out, so with one rank left there is no surprise."""
        return len({card.rank for card in table.stock}) > 1

    def is_hopeless(self, table: Table) -> bool:
        if self.game.status(table) is Status.STUCK:
            return True
        if not self.hides_something(table):
            return self.search.verdict(table) is Verdict.UNWINNABLE
        grid, unseen = self._seen(table)
        if len(unseen) <= _FEW_FOR_A_PROOF:
            first = islice(_stocks(grid, unseen, few=0), _FIRST_TRIES)
            every = _stocks(grid, unseen, _FEW_FOR_A_PROOF)
            with self.search.at_most(_PROOF):
                return not any(self.search.row_wins(grid + s) for s in chain(first, every))
        return False

    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        if not self.hides_something(table) and (line := self.search.solve(table).moves):
            return self._certain(table, line)
        turn = self._rest_of_turn(table, earlier)
        moves = self.search.rows.moves_of(table, [self._turn(table) if turn is None else turn])
        return self._likely(table, moves)

    def sampler(self, table: Table, effort: Effort) -> Sampler[Row, Move]:
        grid, unseen = self._seen(table)

        def wins(stock: Row, move: Move) -> bool:
            left = self.search.rows.grid(table.without(move.cards))
            return self.search.row_wins((left if move.cards else closed_up(grid, 0)) + stock)

        return Sampler(self.search, _stocks(grid, unseen, _FEW), wins, effort)

    def _turn(self, table: Table) -> Turn:
        budget, seen = self.search.budget, self._seen(table)
        # A guide plans every turn on one budget, and must keep some for checking that it wins.
        if not self.hides_something(table) or budget.left < 4 * _EFFORT.positions:
            return next(iter(_liveliest_turns(self.search.rows, *seen)))
        turn, positions = best_turn(self.game, *seen)
        if seen != self._paid_for:
            self._paid_for = seen
            budget.spend(positions)
        return turn

    def _rest_of_turn(self, table: Table, earlier: Sequence[Table]) -> Turn | None:
        """What is left of the turn chosen when the grid was last full, if the player kept to it."""
        start = next((before for before in reversed(earlier) if all(before.piles)), None)
        if start is None or all(table.piles) or not self.hides_something(table):
            return None
        turn = self._turn(start)
        taken = turn_of(place for place, pile in enumerate(table.piles) if not pile)
        rest = turn & ~taken
        if taken & ~turn or (rest and not self.search.rows.pairs_of(table, rest)):
            return None
        return rest

    def _seen(self, table: Table) -> tuple[Row, Row]:
        """The grid, and the stock's cards sorted: all that the player can know."""
        rows = self.search.rows
        return rows.grid(table), bytes(sorted(rows.ranks(table.stock)))

    def _certain(self, table: Table, line: tuple[Move, ...]) -> Advice:
        turn = line[: line.index(Step.CLOSE) + 1] if Step.CLOSE in line else line
        say, meeting = partial(self.say, table, line[0]), self._brought_together(table, turn)
        if not line[0].cards:
            return self._close(table, meeting)
        if len(line) == 1:
            return say(Reason.WINS)
        if meeting and len(turn) == 2:
            return say(GridReason.BRINGS_TOGETHER, meeting=meeting)
        return say(Reason.KEEPS_WIN if table.stock else GridReason.CLEARS)

    def _likely(self, table: Table, turn: tuple[Move, ...]) -> Advice:
        say, meeting = partial(self.say, table, turn[0]), self._brought_together(table, turn)
        if not self.hides_something(table):
            return say(Outlook.LOST if self.is_hopeless(table) else Reason.TANGLED)
        if not turn[0].cards:
            return self._close(table, meeting)
        if len(self.game.legal_moves(table)) == 1:
            return say(Reason.ONLY_MOVE)
        if meeting and len(turn) == 2 and self.game.pairs_cleared(table) % 3:
            return say(GridReason.BRINGS_TOGETHER, meeting=meeting)
        return say(Reason.GUESS if all(table.piles) else GridReason.ONE_MORE)

    def _close(self, table: Table, meeting: tuple[Card, ...]) -> Advice:
        say = partial(self.say, table, Step.CLOSE, meeting=meeting)
        if pairs := self.game.takes(table):
            kind = GridReason.LEAVE_TO_MEET if meeting else GridReason.LEAVE
            return say(kind, pair=pairs[0].cards)
        return say(GridReason.WILL_TOUCH if meeting else Reason.NOTHING_TO_TAKE)

    def _brought_together(self, table: Table, turn: tuple[Move, ...]) -> tuple[Card, ...]:
        """Two cards already in sight that touch after the turn and do not touch now, if any do."""
        after = table._replace(stock=())
        for move in turn:
            after = after.without(move.cards) if move.cards else self.game.take_step(after)
        touching = self.game.takes(table)
        return next((pair.cards for pair in self.game.takes(after) if pair not in touching), ())


@lru_cache(maxsize=512)
def best_turn(game: Game, grid: Row, unseen: Row) -> tuple[Turn, int]:
    """The best turn, and the positions it took. Cached, since every hint in a turn asks again."""
    search = GridSearch(game, Budget(2 * _EFFORT.positions))
    turns = _liveliest_turns(search.rows, grid, unseen)
    left = {turn: closed_up(grid, turn) for turn in turns}

    def wins(stock: Row, turn: Turn) -> bool:
        return search.row_wins(left[turn] + stock)

    sampler = Sampler(search, _stocks(grid, unseen, _FEW), wins, _EFFORT)
    return sampler.race(turns, _UNDECIDED_SCORE, _DROP), search.budget.spent


def _stocks(grid: Row, unseen: Row, few: int) -> Iterator[Row]:
    return map(bytes, orders(unseen, grid + unseen, few))


def _liveliest_turns(rows: Rows, grid: Row, unseen: Row) -> dict[Turn, float]:
    """Turns, scored by the pairs that they leave touching. Those that leave one row are one."""
    turns = rows.turns(grid)
    if GAP not in (grid if unseen else grid.rstrip(GAP)):
        del turns[0]
    left = {closed_up(grid, turn): turn for turn in turns}
    starts = [(turn, log1p(rows.matches(row).bit_count()) / 2) for row, turn in left.items()]
    return dict(sorted(starts, key=lambda start: -start[1])[:_MAX_TURNS])
