from itertools import pairwise

import pytest

from app.coach import REQUEST_BUDGET, Verdict, guide, showcase, solve
from app.engine import GAMES, Deal, Status
from tests.coach.plays import FOURTEEN, MONTE, WISH, by_hint, played


def ending(deal, told):
    """The status at the end, once every move is seen to lead to the next frame."""
    assert told.frames[0].table == deal.table and told.frames[-1].move is None
    for frame, following in pairwise(told.frames):
        assert deal.game.apply(frame.table, frame.move) == following.table
    return deal.game.status(told.frames[-1].table)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_guide_wins_if_it_can_and_otherwise_plays_to_the_end(game):
    for number in range(1, 2 if game.has_luck and game is not WISH else 7):
        told = guide(deal := Deal(game, number))
        assert told.verdict is solve(game, deal.table).verdict
        won = told.verdict is Verdict.WINNABLE
        assert ending(deal, told) is (Status.WON if won else Status.STUCK)
        assert sum("can't be won" in frame.sentence for frame in told.frames) <= (not won)


def test_a_guide_to_the_wish_peeks_only_when_best_play_would_lose():
    peeked = set()
    for number in range(1, 21):
        told, hinted = guide(Deal(WISH, number)), played(WISH, number, by_hint)
        peeks = any("peek" in frame.sentence for frame in told.frames)
        assert peeks == ("with a peek" in told.headline)
        assert peeks == (told.verdict is Verdict.WINNABLE and hinted.status is Status.STUCK)
        assert peeks or told.frames[-1].table == hinted.table
        peeked.add(peeks)
    assert peeked == {True, False}


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_showcase_is_won_without_peeking(game):
    told = guide(deal := showcase(game))
    assert ending(deal, told) is Status.WON and "with a peek" not in told.headline


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.specialist == "partners"], ids=repr
)
def test_a_guide_to_an_ordinary_deal_gives_reasons_of_several_kinds(game):
    guides = [guide(Deal(game, number)) for number in range(1, 9)]
    kinds = [
        {f.sentence.kind for f in told.frames} for told in guides if told.verdict == "winnable"
    ]
    assert min(map(len, kinds)) >= 5


def test_a_guide_that_gave_up_does_not_call_the_deal_impossible(starved):
    told = guide(deal := Deal(FOURTEEN, 2))
    assert told.verdict is Verdict.UNKNOWN and "too tangled" in told.headline
    assert ending(deal, told) is Status.STUCK


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_win_once_found_is_shown_even_if_the_budget_then_runs_out(game, spent, budget_of):
    deal = showcase(game)
    solve(game, deal.table)
    budget_of(spent())
    assert ending(deal, guide(deal)) is Status.WON


def test_a_whole_guide_keeps_to_one_budget(spent):
    guide(Deal(MONTE, 1))
    assert 0 < spent() <= REQUEST_BUDGET
