"""Grading the moves of one table by what the player could see.

The measure is the hint. A move is a mistake only if it is proved, or clearly shown, to be worse.
"""

from dataclasses import dataclass
from functools import cached_property

from app.coach.hints import Adviser, adviser_for
from app.coach.hints.sampling import SCREENING, Chances
from app.coach.solving import OutOfBudget, search_for
from app.engine import Move, Timeline


@dataclass(frozen=True, slots=True)
class Grade:
    #: Of the moves that were graded, those that are as good as the best, and those that are not.
    good: tuple[Move, ...]
    mistakes: tuple[Move, ...]


def grade(timeline: Timeline, made: Move | None = None) -> Grade | None:
    """Every legal move at the cursor, or None if the search runs out. It is one request's work.

    Given the move that was `made`, it grades that, and others only until one is a mistake.
    """
    game = timeline.deal.game
    moves = sorted(game.legal_moves(timeline.table), key=lambda move: move != made)
    if len(moves) < 2:
        return Grade(tuple(moves), ())
    grader = Grader(adviser_for(search_for(game)), timeline)
    good: list[Move] = []
    mistakes: list[Move] = []
    try:
        for move in moves:
            (mistakes if grader.is_mistake(move) else good).append(move)
            if made and mistakes:
                break
    except OutOfBudget:
        return None
    return Grade(tuple(good), tuple(mistakes))


class Grader:
    """Of the table at a timeline's cursor. Reviews use it too, so the two agree."""

    def __init__(self, adviser: Adviser, timeline: Timeline) -> None:
        self.adviser, self.search, self.timeline = adviser, adviser.search, timeline
        self.game, self.table = adviser.game, timeline.table

    @cached_property
    def hinted(self) -> Move:
        """A hint is cut short by a small budget, so it gets a whole one, and is charged after."""
        search = search_for(self.game)
        *earlier, table = self.timeline.tables()
        move = adviser_for(search).advise(table, earlier).move
        self.search.budget.spent += search.budget.spent
        return move

    def is_mistake(self, move: Move) -> bool:
        """It raises `OutOfBudget` if it cannot tell."""
        adviser, search, table = self.adviser, self.search, self.table
        if not adviser.hides_something(table):
            return search.wins(table) and not search.wins(self.game.apply(table, move))
        if move == self.hinted:
            return False
        if adviser.is_trap(table, move):
            return not adviser.is_trap(table, self.hinted)
        return self.worse_chances(move) is not None

    def worse_chances(self, move: Move) -> Chances[Move] | None:
        """The chances that show the hint to be clearly better than the move, if it is."""
        adviser, table, hinted = self.adviser, self.table, self.hinted
        if not adviser.is_exact and not adviser.sampler(table, SCREENING).doubts(move, hinted):
            if self.search.budget.left <= 0:
                raise OutOfBudget
            return None
        if (chances := adviser.chances(table, [move, hinted])) is None:
            raise OutOfBudget
        return chances if hinted in chances.better_than(move) else None
