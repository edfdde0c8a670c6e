"""A whole hand played out, with a reason for every move."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from app.coach.advice import Advice, adviser_for, hides_something
from app.coach.frames import Frame, describe, frames_of
from app.coach.search import Search, Verdict, search_for
from app.coach.words import doing
from app.engine import Deal, Game, Move, Status, Table
from app.words import capital


@dataclass(frozen=True, slots=True)
class Guide:
    headline: str
    verdict: Verdict
    frames: tuple[Frame, ...]


def guide(deal: Deal) -> Guide:
    """The hints' own play, which leaves them only where a hidden card would make them lose."""
    game, search = deal.game, search_for(deal.game)
    solution = search.solve(deal.table)
    steps = list(_play(search, deal.table, solution.moves))
    moves = [advice.move for advice, _ in steps]
    tables = list(accumulate(moves, game.apply, initial=deal.table))
    frames = frames_of(game, tables, moves, [advice.reason for advice, _ in steps])
    verdict = Verdict.WINNABLE if game.is_won(tables[-1]) else solution.verdict
    return Guide(_headline(game, verdict, any(peeks for _, peeks in steps)), verdict, frames)


def _play(search: Search, table: Table, line: tuple[Move, ...]) -> Iterator[tuple[Advice, bool]]:
    """Each move, and whether it rests on hidden cards. `line` is always a win from `table`."""
    game, adviser = search.game, adviser_for(search)
    earlier: list[Table] = []
    while game.status(table) is Status.PLAYING:
        advice, peeks = adviser.advise(table, earlier), False
        earlier.append(table)
        if line and advice.move != line[0]:
            instead = search.solve(game.apply(table, advice.move))
            if instead.verdict is Verdict.WINNABLE:
                line = (advice.move, *instead.moves)
            else:
                peeks = hides_something(game, table)
                loses = peeks and instead.verdict is Verdict.UNWINNABLE
                advice = _overruled(game, table, advice.move, line[0], loses)
        yield advice, peeks
        table, line = game.apply(table, advice.move), line[1:]


def _overruled(game: Game, table: Table, hinted: Move, move: Move, hint_loses: bool) -> Advice:
    if not hint_loses:
        return Advice(move, describe(game, table, move))
    reason = (
        f"{capital(doing(game, table, hinted))} looks at least as good, but a peek at the hidden "
        f"cards shows that it loses, and that {doing(game, table, move)} wins."
    )
    return Advice(move, reason)


def _headline(game: Game, verdict: Verdict, peeks: bool) -> str:
    if verdict is Verdict.UNWINNABLE:
        return "This deal cannot be won, so here is a good try"
    if verdict is Verdict.UNKNOWN:
        return "This deal is too tangled to call, so here is a good try"
    if peeks:
        return "A way to win, with a peek at the hidden cards"
    return "A way to win, with no peeking" if game.has_luck else "A way to win, move by move"
