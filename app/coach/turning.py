"""Finding the move that decided a game."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from app.coach.advice import adviser_for, hides_something
from app.coach.odds import TIE, has_odds, pair_chances
from app.coach.search import Search, Verdict
from app.coach.words import doing
from app.engine import Move, Pair, Status, Table
from app.words import capital, percents


@dataclass(frozen=True, slots=True)
class Turning:
    #: The number of moves made before the deciding one.
    cursor: int
    played: Move
    better: Move
    reason: str
    #: Only the hidden cards show the other move to be better, so this was no mistake.
    hindsight: bool


def find_turning(search: Search, tables: Sequence[Table], moves: Sequence[Move]) -> Turning | None:
    """For a winnable deal that can no longer be won. None when the budget cannot place it."""
    game, adviser = search.game, adviser_for(search)
    lost = bisect_left(tables, True, key=lambda t: search.verdict(t) is not Verdict.WINNABLE)
    if search.verdict(tables[lost]) is Verdict.UNKNOWN:
        return None
    if has_odds(game) and (slip := _slip_in_odds(search, tables, moves[:lost])):
        return slip
    cursor = lost - 1
    table, played = tables[cursor], moves[cursor]
    better = search.line(table)[0] if game.has_luck else adviser.advise(table).move
    ours, theirs = doing(game, table, better), doing(game, table, played)
    # A move that turns no card up, and leaves no hope, could have been seen to lose.
    plain_to_see = not hides_something(game, table) or (
        isinstance(played, Pair) and not game.hides_buried and adviser.is_hopeless(tables[lost])
    )
    if plain_to_see:
        reason = f"{capital(theirs)} left no way to win; {ours} would have kept one open."
    else:
        reason = (
            f"With the hidden cards known, {ours} could still have won and {theirs} could not, "
            "but you could not see those cards."
        )
    return Turning(cursor, played, better, reason, hindsight=not plain_to_see)


def _slip_in_odds(search: Search, tables: Sequence[Table], moves: Sequence[Move]) -> Turning | None:
    """A choice that needed no hindsight to avoid, among the moves up to the one that lost.

    That is the last of them if a pair with the best odds would have kept the win, or an earlier one
    against the odds if best play from there, never peeking, goes on to win.
    """
    game = search.game
    for cursor, played in reversed(list(enumerate(moves))):
        table = tables[cursor]
        chances = pair_chances(game, table)
        best = max(chances.values())
        if not isinstance(played, Pair) or chances[played] >= best - TIE:
            continue
        for better in (pair for pair, odds in chances.items() if odds >= best - TIE):
            after = game.apply(table, better)
            if _hints_win(search, after):
                outcome = "best play from there wins this deal"
            elif cursor == len(moves) - 1 and search.verdict(after) is Verdict.WINNABLE:
                outcome = "would have kept a way to win open"
            else:
                continue
            ours, theirs = percents(best, chances[played])
            reason = (
                f"{capital(doing(game, table, played))} left a chance of {theirs}; "
                f"{doing(game, table, better)} gave {ours}, and {outcome}."
            )
            return Turning(cursor, played, better, reason, hindsight=False)
    return None


def _hints_win(search: Search, table: Table) -> bool:
    game, adviser = search.game, adviser_for(search)
    while game.status(table) is Status.PLAYING:
        table = game.apply(table, adviser.advise(table).move)
    return game.is_won(table)
