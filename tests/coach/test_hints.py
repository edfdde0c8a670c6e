import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.coach import Verdict, chance, hint, solve
from app.coach.advice.turns import best_turn
from app.coach.odds import pair_chances
from app.coach.search.piles import could_sweep
from app.engine import GAMES, MOST_MOVES, Deal, Status, Step, Timeline
from app.engine.games.fourteen_out import FourteenOut
from benchmarks.plain_search import plain_search
from tests.coach.plays import (
    CUNNING,
    FOURTEEN,
    MONTE,
    OPEN,
    WISH,
    by_hint,
    dealt_as,
    every_arrangement,
    first_pair,
    played,
    rearranged,
    small_table,
    unseen_cards,
)
from tests.tables import grid, piles


class HiddenFourteen(FourteenOut):
    hides_buried = has_luck = True


def hint_at(game, table):
    return hint(Timeline.replay(dealt_as(game, table)))


def could_win(game, table):
    return any(solve(game, each).verdict == "winnable" for each in every_arrangement(game, table))


@pytest.mark.parametrize("game", [WISH, CUNNING, MONTE, HiddenFourteen()], ids=repr)
@settings(max_examples=12)
@given(number=st.integers(1, 10**6), moves=st.integers(0, 22), seed=st.integers())
def test_two_plays_that_look_alike_get_the_same_hint(game, number, moves, seed):
    timeline = played(game, number, first_pair, lambda timeline: timeline.cursor == moves)
    unseen = unseen_cards(game, timeline.table)
    swaps = dict(zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True))
    twin = Timeline.replay(dealt_as(game, rearranged(timeline.deal.table, swaps)), timeline.moves)
    expected = hint(timeline)
    best_turn.cache_clear()
    assert hint(twin) == expected


def follows_hints_to_every_win(game, deals):
    for number in range(1, deals + 1):
        table, end = game.deal(number), played(game, number, by_hint)
        winnable = solve(game, table).verdict is Verdict.WINNABLE
        assert end.status is (Status.WON if winnable else Status.STUCK), number
        assert game.is_clean_sweep(end.table) == (winnable and could_sweep(game, table))
    return True


@pytest.mark.parametrize("game", [OPEN, CUNNING, FOURTEEN], ids=repr)
def test_hints_win_every_winnable_deal_and_end_the_others(game):
    assert follows_hints_to_every_win(game, 15)


@pytest.mark.slow
@pytest.mark.parametrize("game", [OPEN, CUNNING, FOURTEEN], ids=repr)
def test_hints_win_every_winnable_deal_of_many(game):
    assert follows_hints_to_every_win(game, 400)


@pytest.mark.slow
def test_hints_win_most_games_of_monte_carlo():
    ends = [played(MONTE, number, by_hint).status for number in range(1, 151)]
    assert ends.count(Status.WON) / len(ends) >= 0.73


def test_every_hint_in_the_wish_has_the_best_chance():
    for number in range(1, 25):
        timeline = played(WISH, number, by_hint)
        for table, move in zip(timeline.tables(), timeline.moves, strict=False):
            assert pair_chances(WISH, table)[move] == pytest.approx(chance(WISH, table), abs=2e-9)


@pytest.mark.parametrize("game", [*GAMES.values(), HiddenFourteen()], ids=repr)
def test_a_reason_is_one_short_sentence(game):
    reasons = []

    def listen(timeline):
        reasons.append((advice := hint(timeline)).reason)
        return advice.move

    reasons.append(hint(played(game, 1, listen)).reason)
    for reason in reasons:
        assert re.fullmatch(r"[A-Z][^.!]{20,150}[.!]", reason)
    assert any("cannot see" in reason for reason in reasons) == game.has_luck


def test_three_of_a_rank_leave_the_shortest_pile():
    advice = hint_at(WISH, piles("wish", "QC | 7C 8C QH | 7D 8D QS | QD 9C | 9D"))
    assert "QC" not in str(advice.move)


def test_a_trap_is_named():
    advice = hint_at(OPEN, piles("wish", "QC | QD QH | QS"))
    assert "QH" in str(advice.move)
    advice = hint_at(FOURTEEN, piles("fourteen-out", "9C | 5D | 9D 5H"))
    assert str(advice.move) == "9C-5H"
    assert "the nine of clubs and the five of diamonds would leave cards trapped" in advice.reason


def test_hints_point_at_the_stock_and_at_closing_up():
    assert hint_at(CUNNING, piles("cunning-draw", "2W", stock="2C")).move is Step.DRAW
    turn_over = hint_at(CUNNING, piles("cunning-draw", "2W", waste="2C 3C 3W"))
    assert turn_over.move is Step.DRAW and "Turn the waste over" in turn_over.reason
    assert hint_at(MONTE, grid("5C . 5D")).move is Step.CLOSE


def test_a_dead_stock_is_not_cycled():
    table = piles("cunning-draw", "2C 2W", stock="3C 3W")
    timeline = Timeline.replay(dealt_as(CUNNING, table), [Step.DRAW] * 2)
    advice = hint(timeline)
    assert (advice.move, advice.hopeless, advice.step_back_to) == (None, True, None)


def test_a_won_game_has_nothing_to_hint():
    advice = hint_at(WISH, piles("wish", "|"))
    assert (advice.move, advice.hopeless) == (None, False)


def test_hopeless_in_the_wish_means_that_no_arrangement_wins():
    tables = [small_table(WISH, seed, pairs=4) for seed in range(60)]
    hopeless = [hint_at(WISH, table).hopeless for table in tables]
    assert hopeless == [not could_win(WISH, table) for table in tables]
    assert len(set(hopeless)) == 2


def test_hopeless_in_monte_carlo_means_that_no_order_of_the_stock_wins():
    def last_cards(timeline):
        return len(timeline.table.stock) <= 3

    plays = [played(MONTE, number, first_pair, last_cards) for number in range(1, 41)]
    plays = [play for play in plays if play.status is Status.PLAYING]
    hopeless = [hint(play).hopeless for play in plays]
    assert hopeless == [not could_win(MONTE, play.table) for play in plays]
    assert len(set(hopeless)) == 2


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_stepping_back_goes_to_the_last_position_with_a_chance(game):
    plays = [played(game, number, first_pair) for number in range(1, 9)]
    lost = [(play, hint(play)) for play in plays if play.status is Status.STUCK]
    assert any(advice.step_back_to for _, advice in lost)
    for play, advice in lost:
        assert advice.hopeless and advice.move is None
        if advice.step_back_to is None:
            assert solve(game, play.deal.table).verdict is Verdict.UNWINNABLE
        else:
            assert not hint(play.rewind(advice.step_back_to)).hopeless
            assert hint(play.rewind(advice.step_back_to + 1)).hopeless


def test_a_step_back_to_a_forced_move_is_not_passed_off_as_a_second_chance():
    plays = [played(WISH, number, first_pair) for number in range(1, 21)]
    hints = [(play, hint(play)) for play in plays]
    said = {
        (len(WISH.pairs(play.rewind(advice.step_back_to).table)) == 1, "one move" in advice.reason)
        for play, advice in hints
        if advice.step_back_to is not None
    }
    assert said == {(True, True), (False, False)}


def test_an_impossible_deal_is_not_given_away_while_it_is_face_down():
    assert plain_search(OPEN, OPEN.deal(2)) is Verdict.UNWINNABLE
    assert hint(Timeline.replay(Deal(OPEN, 2))).hopeless
    assert not hint(Timeline.replay(Deal(WISH, 2))).hopeless


def test_giving_up_is_never_called_hopeless(starved):
    advice = hint(Timeline.replay(Deal(OPEN, 2)))
    assert not advice.hopeless and "too tangled" in advice.reason
    assert advice.move in OPEN.pairs(OPEN.deal(2))


def test_a_player_who_leaves_the_planned_turn_gets_a_new_one():
    start = Timeline.replay(Deal(MONTE, 1))
    for pair in MONTE.pairs(start.table):
        timeline = start.play(pair)
        assert hint(timeline).move in MONTE.legal_moves(timeline.table)


def test_the_longest_play_takes_few_searches(spent):
    lost = played(CUNNING, 2, first_pair)
    draws = (Step.DRAW,) * (MOST_MOVES - lost.cursor)
    advice = hint(Timeline.replay(lost.deal, lost.moves + draws))
    assert spent() < 2_000
    assert advice.step_back_to == hint(lost).step_back_to is not None
