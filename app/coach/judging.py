"""Comparing moves as the player could have: without sight of the hidden cards."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from app.coach.arrangements import FEW, arrangements
from app.coach.odds import TIE, has_odds, pair_chances
from app.coach.search import Search, Verdict
from app.engine import Move, Table

#: By how much a sampled chance must lead to be clearly better: over twice the sampling error.
CLEAR_LEAD = 0.17

#: Positions for one comparison, and for one move against one arrangement.
_EFFORT, _ONE_TRY = 200_000, 6_000
_FEWEST, _MOST = 20, 80
_SCORES = {Verdict.WINNABLE: 1, Verdict.UNKNOWN: 0.5, Verdict.UNWINNABLE: 0}


class Chances(NamedTuple):
    of: dict[Move, float]
    #: The least lead that counts.
    margin: float

    def beats(self, move: Move, other: Move) -> bool:
        return self.of[move] > self.of[other] + self.margin


def judge(search: Search, table: Table, moves: Sequence[Move]) -> Chances | None:
    """Exact odds, or else the share of arrangements that each move leaves winnable.

    None if the budget does not reach to enough arrangements.
    """
    game, budget = search.game, search.budget
    if has_odds(game):
        return Chances(pair_chances(game, table), TIE)
    enough = min(budget.spent + _EFFORT, budget.positions - _ONE_TRY * len(moves))
    wins, tried = dict.fromkeys(moves, 0.0), 0
    for way in islice(arrangements(game, table), _MOST):
        if budget.spent >= enough:
            if tried < _FEWEST or len(game.unseen(table)) <= FEW:
                return None
            break
        imagined, tried = table.swapped(way), tried + 1
        for move in wins:
            wins[move] += _SCORES[search.glance(game.apply(imagined, move), _ONE_TRY)]
    # A smaller sample has a larger error, unless it is all that there are.
    widening = (_MOST / tried) ** 0.5 if len(game.unseen(table)) > FEW else 1
    return Chances({move: won / tried for move, won in wins.items()}, CLEAR_LEAD * widening)
