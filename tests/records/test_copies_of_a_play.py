"""One play in two histories, which then meet again through a file or a link."""

import json
from itertools import count
from random import Random

import pytest

from app.engine import GAMES, Deal
from app.records.db.transactions import transaction
from app.records.play.seat import Seat
from tests.support.histories import as_visitor, export, keep, link_up, random_hand, upload

DEAL = Deal(GAMES["fourteen-out"], 28)
ONE = next(hand for n in count() if (hand := random_hand(DEAL, n)).cursor > 14)
START = ONE.replay(DEAL, ONE.played[:3])


def going_on(*first_moves, length):
    """From the start by the move given, and then by the first move found."""
    hand = START
    for move in first_moves:
        hand = hand.play(move)
    while hand.cursor < length:
        hand = hand.play(DEAL.game.legal_moves(hand.table)[0])
    return hand.played[START.cursor :]


LEFT, RIGHT = DEAL.game.legal_moves(START.table)[:2]


def lines(player):
    """Each play's moves after the start."""
    plays = json.loads(export(player))["plays"]
    return sorted(tuple(map(cards, play["moves"].split()[START.cursor :])) for play in plays)


def cards(move):
    return sorted(str(move).split("-"))


def expected(*branches):
    return sorted(tuple(map(cards, moves)) for moves in branches)


def by_file(source, target):
    return upload(target, export(source)).read("[data-imported]")


def by_link(source, target):
    link_up(target, source)


@pytest.fixture
def both(player, stranger):
    keep(player, START)
    by_file(player, stranger)
    return player.sit(DEAL), stranger.sit(DEAL)


@pytest.mark.parametrize("carry", [by_file, by_link])
def test_copies_that_were_played_on_differently_both_stay(both, carry):
    long, short = going_on(LEFT, length=6), going_on(RIGHT, length=4)
    here, there = both[0].make(long), both[1].make(short)
    carry(there, here)
    assert lines(here) == expected(long, short)
    assert here.sit(DEAL).counter("pairs-cleared") == 6


@pytest.mark.parametrize("carry", [by_file, by_link])
@pytest.mark.parametrize("ahead", [0, 1])
@pytest.mark.slow
def test_the_copy_that_went_further_stays_even_if_the_other_was_touched_later(both, carry, ahead):
    long = going_on(LEFT, length=6)
    both[ahead].make(long)
    both[1 - ahead].make(long[:1])
    carry(*both)
    assert lines(both[1]) == expected(long)


@pytest.mark.slow
def test_carrying_diverged_copies_to_and_fro_makes_no_more_of_them(both):
    left, right = going_on(LEFT, length=5), going_on(RIGHT, length=5)
    here, there = both[0].make(left), both[1].make(right)
    files = export(here), export(there)
    for _ in range(2):
        upload(here, files[1])
        upload(there, files[0])
        by_file(here, there)
        by_file(there, here)
    by_link(here, there)
    assert lines(here) == expected(left, right)


def test_an_old_file_does_not_bring_back_moves_that_were_undone(both):
    here, old = both[0].make([LEFT]), export(both[0])
    here.press("undo").make([RIGHT])
    assert (
        upload(here, old).read("[data-imported]") == "No games were added. 1 game was here already."
    )
    assert lines(here) == expected([RIGHT])


def test_an_old_file_does_not_bring_back_moves_from_before_a_restart(both):
    here, old = both[0].make([LEFT]), export(both[0])
    first = next(move for move in DEAL.game.legal_moves(DEAL.game.deal(28)) if move != ONE.moves[0])
    here.press("restart").make([first])
    now = export(here).splitlines()[1:]
    assert export(upload(here, old)).splitlines()[1:] == now


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["wish", "fourteen-out"])
def test_no_older_backup_adds_or_changes_a_play(player, game_id):
    dice, deal, backups = Random(game_id), Deal(GAMES[game_id], 11), []
    for _ in range(20):
        with as_visitor(player) as visitor, transaction():
            seat = Seat(visitor, deal)
            if seat.awaits_wish:
                seat.wish()
            if seat.result == "won" or dice.random() < 0.3:
                seat.restart()
            for _ in range(dice.randint(0, min(3, seat.timeline.cursor))):
                seat.undo()
            for _ in range(dice.choice((1, 3, 30))):
                if moves := deal.game.legal_moves(seat.timeline.table):
                    seat.move(dice.choice(moves))
        backups.append(export(player))
    for backup in backups:
        assert export(upload(player, backup)).splitlines()[1:] == backups[-1].splitlines()[1:]


def test_a_day_that_one_copy_earned_stays(player):
    keep(player, START)
    file = json.loads(export(player))
    earned = {"daily_on": "2026-01-02", "done_on": "2026-01-03", "was_shown": True}
    upload(player, file | {"plays": [file["plays"][0] | earned]})
    upload(player, file)
    assert json.loads(export(player))["plays"][0].items() >= earned.items()
