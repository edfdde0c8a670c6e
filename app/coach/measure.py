"""Measuring how often each way of playing wins."""

from collections.abc import Callable
from random import Random

from app.coach.advice import adviser_for
from app.coach.advice.base import height
from app.coach.odds import has_odds
from app.coach.odds.exact import ExactOdds, Policy, best_play, random_play, tall_pile_play
from app.coach.published import Figure, Way
from app.coach.search import COMMAND_BUDGET, search_for
from app.coach.search.piles import could_sweep
from app.engine import Game, Move, Pair, Shape, Status, Table

_EXACT: dict[Way, Policy] = {
    Way.HINTS: best_play,
    Way.TALL_PILES: tall_pile_play,
    Way.RANDOM: random_play,
}


def ways_of(game: Game) -> list[Way]:
    applies = {Way.CLEAN_SWEEP: game.has_clean_sweep, Way.TALL_PILES: game.shape is not Shape.GRID}
    return [way for way in Way if applies.get(way, True)]


def is_exact(game: Game, way: Way) -> bool:
    return has_odds(game) and way in _EXACT


def measure(game: Game, way: Way, deals: int, tick: Callable[[], object] = lambda: None) -> Figure:
    """Over deals 1 to `deals`, with a `tick` after each; or exactly, with one at the end."""
    if is_exact(game, way):
        figure = Figure(way, exactly=round(ExactOdds(_EXACT[way]).of_a_deal(), 9))
        tick()
        return figure
    won = 0
    for number in range(1, deals + 1):
        won += wins(game, way, number)
        tick()
    return Figure(way, won, deals)


def wins(game: Game, way: Way, number: int) -> bool:
    """Raises `OutOfBudget` rather than count an undecided deal either way."""
    table = game.deal(number)
    if way is Way.CLEAN_SWEEP and not could_sweep(game, table):
        return False
    if way in (Way.WINNABLE, Way.CLEAN_SWEEP):
        return search_for(game, COMMAND_BUDGET).wins(table)
    dice = Random(f"{way}:{game.family}:{number}")
    earlier: list[Table] = []
    while (status := game.status(table)) is Status.PLAYING:
        if way is Way.HINTS:
            move = adviser_for(search_for(game)).advise(table, earlier).move
        else:
            move = _by_rule(game, way, table, dice)
        earlier.append(table)
        table = game.apply(table, move)
    return status is Status.WON


def _by_rule(game: Game, way: Way, table: Table, dice: Random) -> Move:
    moves = game.legal_moves(table)
    pairs = [move for move in moves if isinstance(move, Pair)]
    if way is Way.FIRST_PAIR or not pairs:
        return moves[0]
    if way is Way.TALL_PILES:
        tallest = max(height(table, pair) for pair in pairs)
        pairs = [pair for pair in pairs if height(table, pair) == tallest]
    return pairs[int(dice.random() * len(pairs))]
