"""Making puzzles from real deals, and measuring how hard each is.

A puzzle is a table from a well played game on which what can be seen proves some move worse.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from app.coach.hints import adviser_for
from app.coach.odds import TIE, has_odds, pair_chances
from app.coach.solving import Search, search_for
from app.engine import Deal, Game, Move, Status, Step, Table, Timeline
from app.engine.deal import LAST_DEAL

LEVELS = (1, 2, 3)
#: A trap that lies further ahead than so many takes is of the highest level.
_FAR = 6
#: The most that a player can work through by eye: in the piles, and in the stock and the waste.
_MAX_PILED, _MAX_IN_STOCK = 24, 12
#: A puzzle counts as having been shown its deal, so keep clear of numbers that people type.
_FIRST_DEAL = 100_000_000
#: Positions for one deal. Another deal is cheaper than a hard one.
_FOR_A_DEAL = 4000
#: After so many deals the nearest level will do, and after so many the search ends.
_PATIENCE, _MAX_DEALS = 150, 2000


@dataclass(frozen=True, slots=True)
class NewPuzzle:
    timeline: Timeline
    level: int


def make_puzzle(game: Game, level: int, seed: int) -> NewPuzzle | None:
    """One of that level, or else of the nearest. None if the game seems to have none."""
    dice, nearest = Random(seed), None
    for tried in range(_MAX_DEALS):
        deal, search = Deal(game, dice.randint(_FIRST_DEAL, LAST_DEAL)), search_for(game)
        with search.at_most(_FOR_A_DEAL):
            for moves, found in (
                _by_odds(deal) if has_odds(game) else _by_proof(deal, search, level)
            ):
                if nearest is None or abs(found - level) < abs(nearest.level - level):
                    nearest = NewPuzzle(Timeline.replay(deal, moves), found)
                if found == level:
                    return nearest
        if nearest and tried >= _PATIENCE:
            break
    return nearest


def takes_ahead(game: Game, table: Table, most: int) -> int:
    """How many more takes the longest play makes, counted up to `most`. A win counts as `most`."""
    seen: set[tuple[Table, int]] = set()
    waiting, longest = [(table, 0)], 0
    while waiting:
        table, taken = waiting.pop()
        if taken == most or game.is_won(table):
            return most
        if (key := (game.state_key(table), taken)) not in seen:
            seen.add(key)
            longest = max(longest, taken)
            moves = reversed(game.legal_moves(table))
            waiting += [(game.apply(table, move), taken + bool(move.cards)) for move in moves]
    return longest


def _by_proof(deal: Deal, search: Search, wanted: int) -> Iterator[tuple[tuple[Move, ...], int]]:
    """The puzzles on the solver's way to a win, last first: the moves to each, and its level."""
    game, adviser = deal.game, adviser_for(search)
    line = search.solve(deal.table).moves
    tables = list(accumulate(line[:-1], game.apply, initial=deal.table)) if line else []
    for cursor, table in reversed(list(enumerate(tables))):
        if sum(map(len, table.piles)) > _MAX_PILED or adviser.hides_something(table):
            return
        if game.unseen(table) and (game.passes or game.step is Step.CLOSE):
            return  # The order of the stock matters here, so all of it must have been seen.
        moves = game.legal_moves(table)
        if len(table.stock) + len(table.waste) > _MAX_IN_STOCK or len(moves) < 2:
            continue
        others = (move for move in moves if move != line[cursor])
        traps = [move for move in others if not search.wins(game.apply(table, move))]
        # To draw when a pair could be taken tempts nobody.
        if not (tempting := [trap for trap in traps if trap is not Step.DRAW]):
            continue
        ahead = max(takes_ahead(game, game.apply(table, trap), _FAR) for trap in tempting)
        level = _level(ahead, len(traps) / len(moves))
        yield line[:cursor], level
        if ahead == _FAR and wanted < LEVELS[-1]:
            return  # Earlier tables only have more cards.


def _level(takes_until_stuck: int, share_that_loses: float) -> int:
    if takes_until_stuck <= 2:
        return 1
    return 3 if takes_until_stuck >= _FAR and share_that_loses >= 1 / 4 else 2


def _by_odds(deal: Deal) -> Iterator[tuple[tuple[Move, ...], int]]:
    """Where the odds are exact, a worse move is the harder to see the less chance it gives up."""
    game, timeline = deal.game, Timeline.replay(deal)
    while timeline.status is Status.PLAYING:
        chances = pair_chances(game, timeline.table)
        best = max(chances.values())
        worse = [move for move in chances if chances[move] < best - TIE]
        good = [move for move in chances if move not in worse]
        # Any other good move would turn up cards, and so change the question.
        if worse and all(set(move.cards) & set(trap.cards) for move in good for trap in worse):
            kept = max(chances[move] for move in worse) / best
            if best >= 0.1 and best * (1 - kept) >= 0.02:  # Whole percentages must show it.
                yield timeline.played, 1 if kept <= 0.6 else 2 if kept <= 0.72 else 3
        timeline = timeline.play(good[0])
