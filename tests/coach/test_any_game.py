"""A game that has no code in the coach gets true verdicts, hints, reviews and guides."""

from collections import Counter
from functools import cache

import pytest

from app.coach import Verdict, advise, has_odds, hint, hints_win, review, solve
from app.coach.hints.pyramid_reasons import PyramidReason
from app.coach.hints.reasons import Reason
from app.coach.reviews.review import Headline
from app.coach.solving import search_for, solver_for
from app.coach.solving.plain import PlainSearch
from app.engine import Deal, Status, Timeline
from app.engine.games.cunning_draw import CunningDraw
from app.engine.games.fourteen_out import FourteenOut
from tests.coach.listening import Listener
from tests.coach.plays import dealt_as, every_arrangement, first_pair, played, replays_to_a_win
from tests.games import TRIAL_GAMES
from tests.games.shapes import SHAPES
from tests.support.small_tables import small_table

TEST_GAMES = [*TRIAL_GAMES.values(), *SHAPES.values()]


class Cycling(CunningDraw):
    """Its steps go round in a circle."""

    id = "cycling"

    def take_step(self, table):
        """A rule in code, so that it gets the plain search."""
        return super().take_step(table)


class HiddenFourteen(FourteenOut):
    id = "hidden-fourteen"
    hides_buried = has_luck = True


def every_game(tables, shapes=True):
    """On so many small tables, and on ten times as many in the full run."""
    games = [*TRIAL_GAMES.values(), Cycling.instance(), HiddenFourteen.instance()]
    games += SHAPES.values() if shapes else ()
    slow = [pytest.param(game, 10 * tables, marks=pytest.mark.slow) for game in games]
    return pytest.mark.parametrize(
        ("game", "tables"), [*((game, tables) for game in games), *slow], ids=repr
    )


@cache
def brute_force(game, table):
    """By the definition. Steps may go round, so a win is some steps and then a take that wins."""
    if game.is_won(table):
        return True
    for _ in range(2 * len(table.cards)):
        if any(brute_force(game, game.apply(table, move)) for move in game.takes(table)):
            return True
        if not game.can_step(table):
            break
        table = game.apply(table, game.step)
        table = table if game.passes else table._replace(cycles=0)
    return False


@every_game(20, shapes=False)  # The solvers' own tests have the shapes.
def test_verdicts_agree_with_brute_force(game, tables):
    search, verdicts = search_for(game, float("inf")), set()
    assert not has_odds(game)
    for table in (small_table(game, seed) for seed in range(tables)):
        # One search answers them all, so what it remembers is tested too.
        for each in (*(game.apply(table, move) for move in game.legal_moves(table)), table):
            solution = search.solve(each)
            assert (solution.verdict is Verdict.WINNABLE) == brute_force(game, each)
            assert replays_to_a_win(game, each, solution.moves) == brute_force(game, each)
            verdicts.add(solution.verdict)
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@every_game(6)
def test_hints_reviews_and_guides_agree_with_brute_force(game, tables):
    heard = Counter()
    for seed in range(tables):
        deal = dealt_as(game, small_table(game, seed))
        listener = Listener(deal, lambda table: brute_force(game, table))
        listener.play(asking=seed % 3 / 2)
        listener.guide()
        heard += listener.heard
    assert heard.keys() & set(Reason)


@every_game(4)
def test_a_hint_is_the_same_however_the_unseen_cards_lie(game, tables):
    for seed in range(tables):
        play = Timeline.replay(dealt_as(game, small_table(game, seed)))
        while play.status is Status.PLAYING and len(game.unseen(play.table)) > 3:
            play = play.play(game.legal_moves(play.table)[0])
        if len(game.unseen(play.table)) <= 3:
            twins = every_arrangement(game, play.table)
            (told,) = {advise(game, twin) for twin in twins}
            assert told.hopeless != any(brute_force(game, twin) for twin in twins)


@pytest.mark.slow
@pytest.mark.parametrize("game", TEST_GAMES, ids=repr)
def test_whole_deals_get_true_hints_a_guide_and_a_review(game):
    """Odd deals are played by the hints, and even ones at random."""
    for number in range(1, 2 if solver_for(game) is PlainSearch else 7):
        listener = Listener(Deal(game, number))
        listener.play(asking=number % 2)
        listener.guide()
        assert listener.heard.total() > 1


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in TEST_GAMES if not game.has_luck], ids=repr)
def test_where_luck_decides_nothing_the_hints_win_every_winnable_deal(game):
    deals = {number: game.deal(number) for number in range(1, 21)}
    winnable = [n for n, table in deals.items() if solve(game, table).verdict is Verdict.WINNABLE]
    assert [number for number, table in deals.items() if hints_win(game, table)] == winnable != []


@pytest.mark.parametrize(("game_id", "number"), [("inverted-pyramid", 10), ("heaps", 1)])
def test_a_card_that_lies_on_nothing_or_beside_two_others_has_a_true_reason(game_id, number):
    listener = Listener(Deal((TRIAL_GAMES | SHAPES)[game_id], number))
    listener.guide()
    assert listener.heard[PyramidReason.SMALLER]


def test_with_every_card_known_the_hints_win_whatever_can_be_won():
    game = Cycling.instance()
    tables = [small_table(game, seed)._replace(cycles=1) for seed in range(20)]
    assert [hints_win(game, table) for table in tables] == [brute_force(game, t) for t in tables]


@pytest.mark.parametrize("game_id", ["colour-wish", "elevens"])
def test_whole_deals_are_judged_by_the_games_own_rules(game_id):
    game = TRIAL_GAMES[game_id]
    for table in map(game.deal, range(1, 7)):
        assert (solve(game, table).verdict is Verdict.WINNABLE) == brute_force(game, table)


def test_the_plain_search_gives_up_without_a_verdict_and_forgets_nothing_wrongly():
    game = TRIAL_GAMES["one-pass"]
    table = next(t for t in (small_table(game, seed) for seed in range(9)) if brute_force(game, t))
    search = search_for(game)
    assert search.bounded_verdict(table, 2 * PlainSearch.COST) is Verdict.UNKNOWN
    assert search.verdict(table) is Verdict.WINNABLE


@pytest.mark.parametrize("deals", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_no_first_hint_or_review_of_a_declared_open_game_is_undecided(deals):
    game = TRIAL_GAMES["giza"]
    for number in range(1, deals + 1):
        first = hint(Timeline.replay(Deal(game, number)))
        told = review(played(game, number, first_pair))
        assert first.reason.kind is not Reason.TANGLED
        assert told.headline.kind is not Headline.TANGLED
        assert first.hopeless == (told.verdict is Verdict.UNWINNABLE)
