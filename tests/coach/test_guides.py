from itertools import pairwise

import pytest

from app.coach import REQUEST_BUDGET, Verdict, guide, showcase, solve
from app.engine import GAMES, Deal, Status
from app.engine.games.fourteen_out import FourteenOut
from tests.coach.plays import FOURTEEN, MONTE, WISH, by_hint, played


def ending(deal, told):
    """The status at the end, once every move is seen to lead to the next frame."""
    assert told.frames[0].table == deal.table and told.frames[-1].move is None
    for frame, following in pairwise(told.frames):
        assert deal.game.apply(frame.table, frame.move) == following.table
    return deal.game.status(told.frames[-1].table)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_guide_wins_if_it_can_and_otherwise_plays_to_the_end(game):
    for number in range(1, 3 if game is MONTE else 9):
        told = guide(deal := Deal(game, number))
        assert told.verdict is solve(game, deal.table).verdict
        won = told.verdict is Verdict.WINNABLE
        assert ending(deal, told) is (Status.WON if won else Status.STUCK)
        assert ("cannot be won" in told.headline) != won


def test_a_guide_to_the_wish_peeks_only_when_best_play_would_lose():
    peeked = set()
    for number in range(1, 21):
        told, hinted = guide(Deal(WISH, number)), played(WISH, number, by_hint)
        peeks = any("a peek at the hidden cards" in frame.sentence for frame in told.frames)
        assert peeks == ("with a peek" in told.headline)
        assert peeks == (told.verdict is Verdict.WINNABLE and hinted.status is Status.STUCK)
        assert peeks or told.frames[-1].table == hinted.table
        peeked.add(peeks)
    assert peeked == {True, False}


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_showcase_is_won_without_peeking_and_does_not_drone(game):
    told = guide(deal := showcase(game))
    assert ending(deal, told) is Status.WON and "with a peek" not in told.headline
    assert len({frame.sentence for frame in told.frames}) >= 0.9 * len(told.frames)


def test_a_sixth_game_gets_a_showcase_too():
    game = type("Sixth", (FourteenOut,), {"id": "sixth", "hides_buried": True, "has_luck": True})()
    deal = showcase(game)
    assert ending(deal, guide(deal)) is Status.WON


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
