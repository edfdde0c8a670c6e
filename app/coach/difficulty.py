"""Gentle and tricky deals. The hints win both; random pairing wins one often, the other seldom."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from time import thread_time

from app.coach.hints import hints_win
from app.coach.random_play import RandomPlay
from app.coach.search import Verdict, solve
from app.engine import LAST_DEAL, Game, Table

#: A deal on the wrong side of its limit passes the sampling at most once in this many times.
_SURE = 10_000
#: A deal is passed over when the evidence falls to this, or stays in doubt for so many games.
_UNLIKELY, _MOST_GAMES = 0.3, 400
#: Positions for the solver. Deals that need more are slow to hint for, too.
_GLANCE = 2_000
#: Seconds of processor, after which the search starts on no further deal.
PATIENCE = 3.0


@dataclass(frozen=True)
class Difficulty:
    #: The chance of random pairing that is promised, and the one that the search looks for.
    limit: float
    aim: float

    def allows(self, chance: float) -> bool:
        return chance >= self.limit if self.aim > self.limit else chance < self.limit


GENTLE = Difficulty(limit=1 / 2, aim=0.8)
TRICKY = Difficulty(limit=1 / 20, aim=0.001)


def find_deal(
    game: Game, difficulty: Difficulty, seed: int, patience: float = PATIENCE
) -> int | None:
    """The first such deal among the random numbers of this seed; None if none turns up soon."""
    deadline, dice = thread_time() + patience, Random(seed)
    for number in random_numbers(seed):
        if thread_time() >= deadline:
            break
        if _qualifies(game, game.deal(number), difficulty, dice):
            return number
    return None


def random_numbers(seed: int) -> Iterator[int]:
    dice = Random(f"deals:{seed}")
    while True:
        yield dice.randint(1, LAST_DEAL)


def _qualifies(game: Game, table: Table, difficulty: Difficulty, dice: Random) -> bool:
    """The cheapest question comes first."""
    # An unwinnable deal would pass for tricky, after the longest sampling.
    if difficulty.allows(0) and solve(game, table, _GLANCE).verdict is not Verdict.WINNABLE:
        return False
    play = RandomPlay(game, table)
    if not _sampling_shows(play, difficulty, dice) or not hints_win(game, table):
        return False
    exact = play.chance(most_positions=play.positions)
    return exact is None or difficulty.allows(exact)


def _sampling_shows(play: RandomPlay, difficulty: Difficulty, dice: Random) -> bool:
    """Wald's sequential probability ratio test of the aim against the limit."""
    limit, aim, evidence = difficulty.limit, difficulty.aim, 1.0
    for _ in range(_MOST_GAMES):
        evidence *= aim / limit if play.wins(dice) else (1 - aim) / (1 - limit)
        if not _UNLIKELY < evidence < _SURE:
            break
    return evidence >= _SURE
