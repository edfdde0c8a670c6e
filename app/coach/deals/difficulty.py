"""Gentle and tricky deals. The hints win both; random pairing wins one often, the other seldom.

Random pairing takes any legal pair, each as likely as the next, and draws or closes up only when
none shows.
"""

import json
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from time import thread_time

from app.coach.hints.hint import hints_win
from app.coach.solving import Budget, OutOfBudget, Verdict, solve
from app.engine import LAST_DEAL, Game, Move, Table

#: Deals of the kinds that are too rare to search for while a player waits.
LISTS = Path(__file__).parents[1] / "data" / "rare-deals.json"

#: A deal on the wrong side of its limit passes the sampling at most once in this many times.
_SURE = 10_000
#: A deal is passed over when the evidence falls this low.
_UNLIKELY = 0.4
#: Sampling stops in doubt at either of these.
_MAX_GAMES, _MAX_POSITIONS = 500, 5_000
#: Positions for the solver. Deals that need more are slow to hint for, too.
_QUICK_LOOK = 2_000
#: Seconds of processor, after which the search starts on no further deal.
PATIENCE = 3.0


@dataclass(frozen=True)
class Difficulty:
    name: str
    #: The chance of random pairing that is promised.
    limit: float
    #: Chances on the right side of the limit, which the sampling weighs against it.
    aims: tuple[float, ...]

    def allows(self, chance: float) -> bool:
        return chance >= self.limit if self.aims[0] > self.limit else chance < self.limit


GENTLE = Difficulty("gentle", 1 / 2, (0.6, 0.7, 0.85))
TRICKY = Difficulty("tricky", 1 / 20, (0.001, 0.01, 0.025))
#: Every line wins, which is proved and not sampled. Such a list is for newcomers and young players.
SURE = Difficulty("sure", 1, ())


def find_deal(
    game: Game,
    difficulty: Difficulty,
    seed: int,
    played: Container[int] = (),
    patience: float = PATIENCE,
) -> int | None:
    """A listed deal that has not been played, or else a new one; None if none turns up soon."""
    deadline = thread_time() + patience
    unplayed = [number for number in listed(game, difficulty) if number not in played]
    for number in Random(seed).sample(unplayed, len(unplayed)):
        # Random pairing never changes, but the hints may have since the list was made.
        if thread_time() < deadline and hints_win(game, game.deal(number)):
            return number
    return search(game, difficulty, seed, deadline - thread_time())


def search(game: Game, difficulty: Difficulty, seed: int, patience: float) -> int | None:
    """The first such deal among the random numbers of this seed."""
    deadline, dice = thread_time() + patience, Random(seed)
    for number in random_numbers(seed):
        if thread_time() >= deadline:
            break
        table = game.deal(number)
        if _suits_random_play(game, table, difficulty, dice) and hints_win(game, table):
            return number
    return None


@cache
def listed(game: Game, difficulty: Difficulty) -> tuple[int, ...]:
    return tuple(json.loads(LISTS.read_bytes()).get(f"{game.id}/{difficulty.name}", ()))


def random_numbers(seed: int) -> Iterator[int]:
    dice = Random(f"deals:{seed}")
    while True:
        yield int(dice.random() * LAST_DEAL) + 1


@dataclass(slots=True)
class _Position:
    table: Table
    moves: list[Move]
    #: The chance of winning from here, once it is known.
    chance: float | None
    after: dict[int, "_Position"] = field(default_factory=dict)


class RandomPlay:
    """Games from one deal meet the same positions again and again, so each is worked out once."""

    def __init__(self, game: Game, table: Table) -> None:
        self._game = game
        self._seen: dict[Table, _Position] = {}
        self._start = self._position(table)

    @property
    def positions(self) -> int:
        return len(self._seen)

    def wins(self, dice: Random) -> bool:
        """Play one game."""
        position = self._start
        while position.moves:
            position = self._after(position, int(dice.random() * len(position.moves)))
        return position.chance == 1

    def chance(self, max_positions: float) -> float | None:
        """Exactly, or None if that takes more positions than this."""
        try:
            return self._chance(self._start, Budget(max_positions))
        except OutOfBudget:
            return None

    def _chance(self, position: _Position, budget: Budget) -> float:
        if position.chance is None:
            budget.spend(1)
            choices = range(len(position.moves))
            total = sum(self._chance(self._after(position, n), budget) for n in choices)
            position.chance = total / len(choices)
        return position.chance

    def _after(self, position: _Position, choice: int) -> _Position:
        if choice not in position.after:
            game, table, cards = self._game, position.table, position.moves[choice].cards
            table = game.remove(table, cards) if cards else game.take_step(table)
            position.after[choice] = self._seen.get(table) or self._position(table)
        return position.after[choice]

    def _position(self, table: Table) -> _Position:
        game = self._game
        moves: list[Move] = [*game.takes(table)]
        # Limited passes run out by themselves, which is cheaper than looking ahead at each draw.
        may_step = not moves and game.can_step(table) and (game.passes or not game.is_stuck(table))
        if may_step and game.step:
            moves.append(game.step)
        self._seen[table] = _Position(table, moves, None if moves else float(game.is_won(table)))
        return self._seen[table]


def every_line_wins(game: Game, start: Table) -> bool:
    """For a game with no step, where every line comes to an end."""
    seen, unexplored = {start}, [start]
    while unexplored:
        table = unexplored.pop()
        after = {game.remove(table, take.cards) for take in game.takes(table)}
        if not after and not game.is_won(table):
            return False
        unexplored += after - seen
        seen |= after
    return True


def _suits_random_play(game: Game, table: Table, difficulty: Difficulty, dice: Random) -> bool:
    # An unwinnable deal would pass for tricky, after the longest sampling.
    if difficulty.allows(0) and solve(game, table, _QUICK_LOOK).verdict is not Verdict.WINNABLE:
        return False
    play = RandomPlay(game, table)
    if (evidence := _sample(play, difficulty, dice)) <= _UNLIKELY:
        return False
    exact = play.chance(max_positions=2 * play.positions)
    return evidence >= _SURE if exact is None else difficulty.allows(exact)


def _sample(play: RandomPlay, difficulty: Difficulty, dice: Random) -> float:
    """A mixture sequential probability ratio test of the aims against the limit.

    By Ville's inequality, a deal on the wrong side ever reaches a ratio r with chance at most 1/r.
    """
    limit, ratios = difficulty.limit, dict.fromkeys(difficulty.aims, 1.0)
    for _ in range(_MAX_GAMES):
        is_won = play.wins(dice)
        for aim in ratios:
            ratios[aim] *= aim / limit if is_won else (1 - aim) / (1 - limit)
        if not _UNLIKELY < fmean(ratios.values()) < _SURE or play.positions > _MAX_POSITIONS:
            break
    return fmean(ratios.values())
