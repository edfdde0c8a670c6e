"""A new puzzle's right and wrong answers are those of the plain search, or of the plain odds."""

import pytest

from app.coach.odds import has_odds, pair_chances
from app.coach.reviews.new_puzzles import LEVELS, make_puzzle, takes_ahead
from app.coach.reviews.puzzles import mark_moves
from app.coach.solving import Budget
from app.coach.solving.plain import PlainSearch
from app.engine import GAMES
from tests.support import puzzles


def check(game, seed):
    level = LEVELS[seed % len(LEVELS)]
    made = make_puzzle(game, level, seed)
    table, search = made.timeline.table, PlainSearch(game, Budget(float("inf")))
    marks = {move: mark.is_right for move, mark in mark_moves(made.timeline).marks.items()}
    assert set(marks.values()) == {True, False}
    if has_odds(game):
        chances = pair_chances(game, table)
        best = pytest.approx(max(chances.values()), abs=1e-4)
        assert marks == {move: chance == best for move, chance in chances.items()}
    else:
        assert marks == {m: search.wins(game.apply(table, m)) for m in game.legal_moves(table)}
    return made.level == level


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 11), marks=pytest.mark.slow)])
def test_the_marks_are_true_and_the_level_is_the_one_asked_for(game_id, seeds):
    assert all(check(GAMES[game_id], seed) for seed in seeds)


def test_looking_ahead_tells_a_table_that_is_soon_stuck_from_one_that_is_won():
    game, table = puzzles.NESTOR.deal.game, puzzles.NESTOR.table
    for move, mark in mark_moves(puzzles.NESTOR).marks.items():
        assert (takes_ahead(game, game.apply(table, move), 26) == 26) == mark.is_right
