from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main
from app.coach import Figure, Way, chance, has_odds, published_odds
from app.coach.measure import is_exact, measure, ways_of
from app.coach.odds import pair_chances
from app.coach.odds.positions import UNDEALT, turnings
from app.coach.odds.table import TABLE_FILE, OddsTable, shipped_table
from app.coach.report import with_figures
from app.engine import GAMES
from app.words import percent
from tests.coach.plays import (
    CUNNING,
    FOURTEEN,
    MONTE,
    OPEN,
    WISH,
    brute_chance,
    small_table,
    unseen_cards,
)
from tests.tables import piles

PAGE = Path(__file__).parents[2] / "docs" / "odds.md"
PUBLISHED = {each.game: each for each in published_odds()}


def test_only_the_wish_face_down_has_odds():
    assert [game for game in GAMES.values() if has_odds(game)] == [WISH]
    with pytest.raises(ValueError, match="no exact odds"):
        chance(OPEN, OPEN.deal(1))


def test_small_tables_agree_with_brute_force():
    tables = [small_table(WISH, seed, pairs=5) for seed in range(90)]
    tables = [table for table in tables if len(unseen_cards(WISH, table)) <= 5]
    chances = [chance(WISH, table) for table in tables]
    assert chances == pytest.approx([brute_chance(WISH, table) for table in tables], abs=1e-9)
    assert sum(0 < each < 1 for each in chances) >= 10


def test_a_cleared_table_is_certain_and_a_stuck_one_impossible():
    assert chance(WISH, piles("wish", "|")) == 1
    assert chance(WISH, piles("wish", "7C QH | QS 7D")) == 0


def test_the_chance_of_a_table_is_that_of_its_best_pair():
    for number in range(1, 40):
        table = WISH.deal(number)
        best = max(pair_chances(WISH, table).values(), default=0)
        assert chance(WISH, table) == pytest.approx(best, abs=1e-9)


def test_the_shipped_table_gives_best_play_over_all_shuffles():
    position, tops = UNDEALT
    shares = {position: 1.0}
    for turned, height in enumerate(tops):
        before, shares = shares, {}
        for position, share in before.items():
            for cards, after in turnings(position, height):
                shares[after] = shares.get(after, 0) + share * cards / (32 - turned)
    total = sum(share * shipped_table().chance(seen) for seen, share in shares.items())
    assert total == pytest.approx(0.308874635, abs=1e-9)


def test_the_shipped_table_is_small():
    assert TABLE_FILE.stat().st_size <= 3_000_000


@pytest.mark.parametrize(
    ("value", "text"), [(0, "0%"), (0.001, "1%"), (0.3089, "31%"), (0.999, "99%"), (1, "100%")]
)
def test_a_percentage_is_never_rounded_to_a_certainty(value, text):
    assert percent(value) == text


def test_wilsons_interval():
    assert Figure(Way.RANDOM, 50, 100).interval == pytest.approx((0.403832, 0.596168), abs=1e-6)
    assert Figure(Way.RANDOM, 0, 10).interval == pytest.approx((0, 0.277533), abs=1e-6)
    assert Figure(Way.RANDOM, exactly=0.25).interval == (0.25, 0.25)


def test_the_docs_page_shows_the_published_figures():
    page = PAGE.read_text(encoding="utf-8")
    assert with_figures(page, published_odds()) == page


def test_the_published_figures_are_the_known_ones():
    winnable = {game: each.figure(Way.WINNABLE).wins for game, each in PUBLISHED.items()}
    assert winnable == {WISH: 6222, OPEN: 6222, CUNNING: 8021, MONTE: 8912, FOURTEEN: 9274}
    assert PUBLISHED[CUNNING].figure(Way.CLEAN_SWEEP).wins == 2612
    exact = [figure.rate for figure in PUBLISHED[WISH].figures if figure.exact]
    assert exact == [0.308874635, 0.301491562, 0.183782635]
    hints = PUBLISHED[MONTE].figure(Way.HINTS)
    assert hints.deals == 2000 and hints.rate >= 0.73
    for game, each in PUBLISHED.items():
        assert [figure.way for figure in each.figures] == ways_of(game)
        assert game.has_luck or each.figure(Way.HINTS).wins == winnable[game]


@pytest.mark.slow
def test_the_shipped_table_equals_a_rebuild(tmp_path):
    result = CliRunner().invoke(main, ["odds-table", "--output", str(tmp_path / "odds.bin")])
    assert "0.308874635" in result.output
    assert OddsTable.read(tmp_path / "odds.bin").columns == shipped_table().columns


@pytest.mark.slow
@pytest.mark.parametrize("way", [Way.TALL_PILES, Way.RANDOM])
def test_the_exact_figures_are_worked_out_again(way):
    assert is_exact(WISH, way)
    assert measure(WISH, way, 0) == PUBLISHED[WISH].figure(way)


@pytest.mark.slow
@pytest.mark.parametrize("game", [WISH, CUNNING, MONTE, FOURTEEN], ids=repr)
def test_the_first_pair_figures_are_measured_again(game):
    figure = PUBLISHED[game].figure(Way.FIRST_PAIR)
    assert measure(game, Way.FIRST_PAIR, figure.deals) == figure
