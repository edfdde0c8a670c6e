"""The obvious solver, to measure the coach against: depth first over the engine's moves."""

from math import inf
from time import process_time

from app.coach import Verdict
from app.engine import Game, Table


def plain_search(game: Game, table: Table, seconds: float = inf) -> Verdict:
    """Remembers every table that it has seen, and gives up after this much CPU time."""
    deadline = process_time() + seconds
    if game.is_won(table):
        return Verdict.WINNABLE
    # The count of cycles is left out, or drawing would make new tables for ever.
    seen = {table[:3]}
    path = [(table, iter(game.legal_moves(table)))]
    while path:
        table, moves = path[-1]
        move = next(moves, None)
        if move is None:
            path.pop()
        elif (after := game.apply(table, move))[:3] not in seen:
            if game.is_won(after):
                return Verdict.WINNABLE
            seen.add(after[:3])
            path.append((after, iter(game.legal_moves(after))))
            if len(seen) % 1024 == 0 and process_time() > deadline:
                return Verdict.UNKNOWN
    return Verdict.UNWINNABLE
