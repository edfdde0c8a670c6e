"""Finding the move that decided a game."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from app.coach.advice import adviser_for, hides_something
from app.coach.odds import TIE, has_odds, pair_chances
from app.coach.search import Search, Verdict
from app.coach.words import capital, doing, percents
from app.engine import Game, Move, Pair, Status, Table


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
    game = search.game
    lost = bisect_left(tables, True, key=lambda t: search.verdict(t) is not Verdict.WINNABLE)
    if search.verdict(tables[lost]) is Verdict.UNKNOWN:
        return None
    if has_odds(game) and (slip := _slip_in_odds(search, tables, moves[:lost])):
        return slip
    cursor = lost - 1
    table, played = tables[cursor], moves[cursor]
    hindsight = hides_something(game, table)
    better = search.line(table)[0] if game.has_luck else adviser_for(search).advise(table).move
    ours, theirs = doing(game, table, better), doing(game, table, played)
    if hindsight:
        reason = (
            f"With the hidden cards known, {ours} could still have won and {theirs} could not, "
            "but you had no way to see that."
        )
    else:
        reason = f"{capital(theirs)} left no way to win; {ours} would have kept one open."
    return Turning(cursor, played, better, reason, hindsight)


def _slip_in_odds(search: Search, tables: Sequence[Table], moves: Sequence[Move]) -> Turning | None:
    """The last choice against the odds from which the best play, never peeking, would have won.

    Any other loss would have needed sight of the hidden cards to avoid.
    """
    game, adviser = search.game, adviser_for(search)
    for cursor, played in reversed(list(enumerate(moves))):
        table = tables[cursor]
        chances = pair_chances(game, table)
        best = max(chances.values())
        if not isinstance(played, Pair) or chances[played] >= best - TIE:
            continue
        for better in (pair for pair, odds in chances.items() if odds >= best - TIE):
            after = game.apply(table, better)
            while game.status(after) is Status.PLAYING:
                after = game.apply(after, adviser.advise(after).move)
            if game.is_won(after):
                reason = _odds_reason(game, table, played, better, chances)
                return Turning(cursor, played, better, reason, hindsight=False)
    return None


def _odds_reason(
    game: Game, table: Table, played: Pair, better: Pair, chances: dict[Pair, float]
) -> str:
    ours, theirs = percents(chances[better], chances[played])
    return (
        f"{capital(doing(game, table, played))} left a chance of {theirs}; "
        f"{doing(game, table, better)} gave {ours}, and the best play from there wins this deal."
    )
