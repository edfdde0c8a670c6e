"""Processor time of hints, warnings, reviews and guides: `python -m benchmarks.coach`."""

import platform
import tracemalloc
from collections.abc import Callable
from functools import partial
from math import ceil
from random import Random
from time import process_time
from typing import TypeVar

import click

from app.coach import guide, hint, review
from app.coach.hints.grid import best_turn
from app.coach.hints.warning import proved_lost
from app.coach.odds.table import shipped_table
from app.engine import GAMES, Deal, Game, Status, Timeline
from benchmarks.solvers import HARDEST, MAX_MEGABYTES, heading, row

T = TypeVar("T")

#: Seconds, at the 99th percentile.
MAX_SECONDS = {"hint": 0.15, "review": 1.0, "guide": 1.5}
#: One deal in so many is also played with hints, and has its guide timed.
HINTED_EVERY = 10


def timed(work: Callable[[], T]) -> tuple[T, float]:
    best_turn.cache_clear()  # A server's other players would have pushed this play's turns out.
    start = process_time()
    result = work()
    return result, process_time() - start


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[ceil(share * len(times)) - 1]


def play(deal: Deal, trust: float, hints: list[float]) -> Timeline:
    """A player who asks for a hint at every move and takes this share, or never asks at all."""
    dice, timeline = Random(deal.number), Timeline.replay(deal)
    while True:
        move = None
        if trust:
            advice, took = timed(partial(hint, timeline))
            hints.append(took)
            move = advice.move if dice.random() < trust else None
        if timeline.status is not Status.PLAYING:
            return timeline
        takes = deal.game.takes(timeline.table)
        any_move = dice.choice(takes) if takes else deal.game.legal_moves(timeline.table)[0]
        timeline = timeline.play(move or any_move)


def time_requests(game: Game, deals: int) -> bool:
    hints: list[float] = []
    hinted = [Deal(game, number) for number in range(1, ceil(deals / HINTED_EVERY) + 1)]
    plays = [play(deal, 0.8, hints) for deal in hinted]
    plays += [play(Deal(game, number), 0, hints) for number in range(1, deals + 1)]
    reviews = [timed(partial(review, timeline))[1] for timeline in plays]
    guides = [timed(partial(guide, deal))[1] for deal in hinted]
    met = True
    for name, times in (("hint", hints), ("review", reviews), ("guide", guides)):
        median, tail = percentile(times, 0.5), percentile(times, 0.99)
        seconds = median, tail, MAX_SECONDS[name], max(times)
        row(game.name, name, f"{len(times):,}", *(f"{each * 1000:,.0f} ms" for each in seconds))
        met &= tail <= MAX_SECONDS[name]
    return met


def warning_costs_no_more_than_a_hint(game: Game, deals: int) -> bool:
    """Both are asked after every move of the same careless plays, and take turns to go first."""
    spent = {hint.__name__: 0.0, proved_lost.__name__: 0.0}
    for number in range(1, ceil(deals / HINTED_EVERY) + 1):
        hand = play(Deal(game, number), 0, [])
        for cursor in range(1, hand.cursor):
            for ask in (hint, proved_lost) if cursor % 2 else (proved_lost, hint):
                spent[ask.__name__] += timed(partial(ask, hand.rewind(cursor)))[1]
    ratio = spent[proved_lost.__name__] / spent[hint.__name__]
    row(game.name, f"{ratio:.2f}", "1.00")
    return ratio <= 1


def review_fits_in_memory(deal: Deal) -> bool:
    lost = play(deal, 0, [])
    tracemalloc.start()
    review(lost)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    row(deal, f"{megabytes:.1f} MB", f"{MAX_MEGABYTES} MB")
    return megabytes <= MAX_MEGABYTES


@click.command()
@click.option("--deals", default=100, show_default=True, help="Deals of each game.")
def main(deals: int) -> None:
    """Print Markdown tables, and fail if a target is missed."""
    click.echo(f"Python {platform.python_version()} on {platform.machine()}")
    shipped_table()  # A worker reads it only once.
    heading("Game", "Request", "Count", "Median", "99th percentile", "Target", "Longest")
    met = [time_requests(game, deals) for game in GAMES.values()]
    heading("Game", "Warning / hint", "Target")
    met += [warning_costs_no_more_than_a_hint(game, deals) for game in GAMES.values()]
    heading("Review of the hardest deal", "Peak memory", "Target")
    met += [review_fits_in_memory(Deal(GAMES[id], number)) for id, number in HARDEST.items()]
    if not all(met):
        raise click.ClickException("A target was missed.")


if __name__ == "__main__":
    main()
