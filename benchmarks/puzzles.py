"""What a new puzzle costs, and whom its level is hard for: `python -m benchmarks.puzzles`."""

from functools import partial
from random import Random
from statistics import fmean

import click

from app.coach.odds import has_odds
from app.coach.odds.table import shipped_table
from app.coach.reviews.new_puzzles import LEVELS, make_puzzle, takes_ahead
from app.coach.reviews.puzzles import may_come_again
from app.coach.solving import Search, search_for
from app.engine import GAMES, Game, Move, Timeline
from benchmarks.coach import percentile, timed
from benchmarks.solvers import heading, row

#: Seconds of processor time, at the 95th percentile.
MAX_SECONDS = 0.3
#: How many takes each simulated player looks ahead, with the one that they are about to make.
SIGHTS = (1, 4, 7, 10)


def solves(timeline: Timeline, sight: int, search: Search, dice: Random) -> bool:
    """The player picks any of the moves after which they can see play going on for longest."""
    game = timeline.deal.game

    def loses(move: Move) -> bool:
        return not search.wins(game.apply(timeline.table, move))

    def lasts(move: Move) -> int:
        own = int(bool(move.cards))
        return own + takes_ahead(game, game.apply(timeline.table, move), sight - own)

    traps = list(filter(loses, game.legal_moves(timeline.table)))
    while True:
        moves = game.legal_moves(timeline.table)
        ahead = {move: lasts(move) for move in moves}
        move = dice.choice([move for move in moves if ahead[move] == max(ahead.values())])
        if loses(move):
            return False
        timeline = timeline.play(move)
        legal = game.legal_moves(timeline.table)
        waiting = (trap for trap in traps if may_come_again(trap, timeline))
        if not any(trap not in legal or loses(trap) for trap in waiting):
            return True


def time_puzzles(game: Game, count: int, made: dict[int, list[Timeline]]) -> bool:
    tails = []
    for level in LEVELS:
        results = [timed(partial(make_puzzle, game, level, seed)) for seed in range(count)]
        tails.append(percentile([took for _, took in results], 0.95))
        for puzzle, _ in results:
            if puzzle and not has_odds(game):  # Nobody can look ahead through face-down cards.
                made[puzzle.level].append(puzzle.timeline)
    row(game.name, *(f"{seconds * 1000:,.0f} ms" for seconds in (*tails, MAX_SECONDS)))
    return max(tails) <= MAX_SECONDS


@click.command()
@click.option("--puzzles", default=40, show_default=True, help="Of each game and level.")
def main(puzzles: int) -> None:
    """Print Markdown tables, and fail if a target is missed."""
    shipped_table()  # A worker reads it only once.
    made: dict[int, list[Timeline]] = {level: [] for level in LEVELS}
    heading("95th percentile", *(f"Level {level}" for level in LEVELS), "Target")
    met = [time_puzzles(game, puzzles, made) for game in GAMES.values()]
    heading("Takes looked ahead", *(f"Level {level}" for level in LEVELS))
    dice, hardest = Random(1), []
    for sight in SIGHTS:
        shares = [
            fmean(solves(each, sight, search_for(each.deal.game), dice) for each in made[level])
            for level in LEVELS
        ]
        row(str(sight), *(f"{share:.0%}" for share in shares))
        hardest.append(shares[-1])
    if not all(met) or hardest[-1] <= hardest[0]:
        raise click.ClickException("A target was missed.")


if __name__ == "__main__":
    main()
