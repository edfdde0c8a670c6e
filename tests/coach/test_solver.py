from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.coach import COMMAND_BUDGET, Solution, Verdict, solve
from app.coach.search.piles import could_sweep
from app.engine import GAMES, Step
from app.engine.games.cunning_draw import CunningDraw
from app.engine.games.fourteen_out import FourteenOut
from app.engine.games.monte_carlo import MonteCarlo
from benchmarks.plain_search import plain_search
from tests.coach.plays import (
    CUNNING,
    FOURTEEN,
    MONTE,
    OPEN,
    WISH,
    first_pair,
    played,
    replays_to_a_win,
    small_table,
)
from tests.tables import grid, piles


def agrees_with_brute_force(game, tables):
    verdicts = set()
    for table in tables:
        solution = solve(game, table)
        assert solution.verdict is plain_search(game, table), table
        assert replays_to_a_win(game, table, solution.moves) == (solution.verdict == "winnable")
        verdicts.add(solution.verdict)
    return verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize("game", [WISH, CUNNING, MONTE, FOURTEEN], ids=repr)
def test_small_tables_agree_with_brute_force(game):
    assert agrees_with_brute_force(game, [small_table(game, seed) for seed in range(250)])


@pytest.mark.parametrize("game", [OPEN, CUNNING, MONTE, FOURTEEN], ids=repr)
def test_positions_of_real_games_agree_with_brute_force(game):
    def late(timeline):
        return game.cards_left(timeline.table) <= 26

    tables = [played(game, number, first_pair, late).table for number in range(1, 31)]
    assert agrees_with_brute_force(game, tables)


@pytest.mark.parametrize("rules", [CunningDraw, MonteCarlo])
def test_a_new_game_of_a_known_shape_needs_no_new_search(rules):
    game = type("Sixth", (rules,), {"deck": FOURTEEN.deck, "partner": FourteenOut.partner})()
    tables = [small_table(game, seed, pairs=5) for seed in range(120)]
    assert agrees_with_brute_force(game, tables)


@pytest.mark.parametrize(
    ("game", "unwinnable"),
    [
        (WISH, [2, 4, 6, 7, 8, 10, 13, 16, 17, 22, 24, 25, 26, 27, 28, 29, 30, 32]),
        (CUNNING, [1, 7, 30, 34, 37]),
        (MONTE, [13, 15, 37, 38]),
        (FOURTEEN, [2]),
    ],
    ids=repr,
)
def test_the_first_deals_keep_their_verdicts(game, unwinnable):
    for number in range(1, 41):
        solution = solve(game, game.deal(number))
        if number in unwinnable:
            assert solution == Solution(Verdict.UNWINNABLE, ())
        else:
            assert replays_to_a_win(game, game.deal(number), solution.moves)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_running_out_of_budget_is_unknown_and_never_unwinnable(game):
    assert solve(game, game.deal(1), budget=1) == Solution(Verdict.UNKNOWN, ())


def test_a_won_table_needs_no_moves():
    assert solve(WISH, piles("wish", "|")) == Solution(Verdict.WINNABLE, ())
    assert solve(MONTE, grid("")) == Solution(Verdict.WINNABLE, ())
    assert solve(CUNNING, piles("cunning-draw", "|", stock="2W 2C")).moves == ()


def test_four_in_a_line_are_taken_from_the_ends():
    table = grid("5C 5D 5H 5S")
    assert replays_to_a_win(MONTE, table, solve(MONTE, table).moves)


def test_the_stock_is_cycled_for_a_card_under_the_waste():
    table = piles("cunning-draw", "3W 2W", waste="2C 3C")
    moves = solve(CUNNING, table).moves
    assert moves[:2] == (Step.DRAW, Step.DRAW)
    assert replays_to_a_win(CUNNING, table, moves)


def test_a_solution_is_a_clean_sweep_whenever_any_could_be():
    sweeper = type("Sweeper", (CunningDraw,), {"is_won": lambda self, table: not table.cards})()
    outcomes = set()
    for seed in range(150):
        table = end = small_table(CUNNING, seed)
        solution = solve(CUNNING, table)
        for move in solution.moves:
            end = CUNNING.apply(end, move)
        swept = CUNNING.is_clean_sweep(end)
        assert swept == (plain_search(sweeper, table) is Verdict.WINNABLE)
        assert swept == (solution.verdict is Verdict.WINNABLE and could_sweep(CUNNING, table))
        outcomes.add(swept)
    assert outcomes == {True, False}


def test_threads_get_the_answers_of_one_thread():
    jobs = [(game, game.deal(number)) for game in GAMES.values() for number in range(1, 9)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda job: solve(*job), jobs)) == [solve(*job) for job in jobs]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "winnable", "sweeps"),
    [
        (WISH, 6222, 0),
        (OPEN, 6222, 0),
        (CUNNING, 8021, 2612),
        (MONTE, 8912, 0),
        (FOURTEEN, 9274, 0),
    ],
    ids=repr,
)
def test_ten_thousand_deals_are_all_decided_and_every_win_replays(game, winnable, sweeps):
    verdicts, swept = Counter(), 0
    for number in range(1, 10_001):
        table = game.deal(number)
        solution = solve(game, table, COMMAND_BUDGET)
        for move in solution.moves:
            table = game.apply(table, move)
        assert game.is_won(table) == (solution.verdict is Verdict.WINNABLE)
        verdicts[solution.verdict] += 1
        swept += game.is_clean_sweep(table)
    assert verdicts == {Verdict.WINNABLE: winnable, Verdict.UNWINNABLE: 10_000 - winnable}
    assert swept == sweeps
