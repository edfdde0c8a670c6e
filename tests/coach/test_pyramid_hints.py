"""Pyramid's hints use the cards seen so far, and no other."""

from random import Random

import pytest

from app.coach import COMMAND_BUDGET, Verdict, advise, hint, hints_win, solve
from app.coach.hints import adviser_for
from app.coach.solving import search_for
from app.engine import GAMES, Status, Step, Table, take
from app.engine.games.pyramid import Pyramid
from tests.coach.plays import first_pair, played
from tests.games import TRIAL_GAMES

PYRAMID, STRICT = GAMES["pyramid"], GAMES["pyramid-strict"]


def winnable(table):
    return solve(PYRAMID, table, COMMAND_BUDGET).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("deals", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_a_hint_is_the_same_however_the_unseen_cards_lie(deals):
    dice = Random(deals)
    for table in map(PYRAMID.deal, range(1, deals + 1)):
        while (unseen := PYRAMID.unseen(table)) and PYRAMID.status(table) is Status.PLAYING:
            twin = table.swapped(dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True)))
            told = advise(PYRAMID, table)
            assert advise(PYRAMID, twin) == told
            assert not any(PYRAMID.deck.name(card) in told.reason for card in unseen)
            table = PYRAMID.apply(table, told.move)


def test_after_the_first_pass_the_hints_win_whatever_can_be_won():
    outcomes = set()
    for number in range(1, 21):
        table = played(PYRAMID, number, first_pair, lambda play: play.table.cycles).table
        outcomes.add(can := winnable(table))
        assert hints_win(PYRAMID, table) == can != advise(PYRAMID, table).hopeless
    assert outcomes == {True, False}


@pytest.mark.slow
def test_the_hints_win_nearly_every_winnable_deal():
    tables = [table for table in map(PYRAMID.deal, range(1, 201)) if winnable(table)]
    assert sum(hints_win(PYRAMID, table) for table in tables) >= 0.95 * len(tables)


@pytest.mark.slow
def test_the_hints_win_nearly_every_winnable_deal_of_an_inverted_pyramid():
    game = TRIAL_GAMES["inverted-pyramid"]
    tables = [table for table in map(game.deal, range(1, 41)) if solve(game, table).moves]
    won = sum(hints_win(game, table) for table in tables)
    assert won >= 0.9 * len(tables) > 0


def test_how_the_cards_are_drawn_changes_no_hint():
    class Flat(Pyramid):
        def arrange(self):
            piles = [at._replace(wide=at.wide._replace(fans=0)) for at in PYRAMID.layout.piles]
            return PYRAMID.layout._replace(piles=tuple(piles))

    flat = Flat()
    for number in range(1, 9):
        for table in played(PYRAMID, number, first_pair).tables():
            if len(PYRAMID.takes(table)) > 1:
                assert advise(flat, table).move == advise(PYRAMID, table).move


def test_where_every_card_must_go_the_natural_move_keeps_partners_for_the_stock():
    """Both sixes in the stock need a seven from the pyramid, so the pair in it is left alone."""
    six, seven, *others = map(STRICT.deck.card, ("6C", "7C", "7D", "6D", "6H", "7H"))
    adviser, pair = adviser_for(search_for(STRICT)), take(six, seven)
    piles = (*[()] * 25, (six,), (seven,), (others[0],))
    assert adviser._by_nature(Table(piles, tuple(others[1:])), [pair]) == [Step.DRAW, pair]
    assert adviser._by_nature(Table(piles, (others[1],)), [pair]) == [pair, Step.DRAW]


def test_a_step_back_past_tables_that_are_hard_to_decide_is_quick_and_has_a_win(spent):
    """Deciding every table that it asks about would take 158,000 positions."""
    lost = played(STRICT, 16, first_pair)
    back = hint(lost).step_back_to
    assert spent() < 75_000
    assert solve(STRICT, lost.rewind(back).table).verdict is Verdict.WINNABLE
