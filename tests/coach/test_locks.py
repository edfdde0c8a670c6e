"""A lock is checked against the game itself: its own moves, on the whole table."""

from itertools import count, islice
from random import Random

import pytest

from app.coach import review
from app.coach.reviews.puzzles import mark_moves
from app.engine import GAMES, Status
from tests.coach.plays import played

#: The search is complete for most tables. For the others it is a search for a counter-example.
POSITIONS = 1_500
WITH_LOCKS = [game for game in GAMES.values() if not game.must_touch]


def ordinary_losses(game):
    """Of a player who takes any pair, and draws when there is none."""
    dice = Random(game.id)

    def any_take(timeline):
        return dice.choice(game.takes(timeline.table) or game.legal_moves(timeline.table))

    plays = (played(game, number, any_take) for number in count(1))
    return (play for play in plays if play.status is Status.STUCK)


def taken_by_plain_search(game, table, positions=POSITIONS):
    dice, seen, waiting, taken = Random(0), {game.state_key(table)}, [table], set()
    while waiting and len(seen) < positions:
        # Mostly depth first, but it jumps, so that a search that is cut short has looked widely.
        table = waiting.pop(dice.randrange(len(waiting)) if dice.random() < 0.05 else -1)
        for move in reversed(game.legal_moves(table)):
            taken.update(move.cards)
            after = game.remove(table, move.cards) if move.cards else game.take_step(table)
            if game.state_key(after) not in seen:
                seen.add(game.state_key(after))
                waiting.append(after)
    return taken


def check(game, knot):
    assert not taken_by_plain_search(game, knot.table).intersection(knot.trapped)
    assert 0 < len(knot.trapped) + len(knot.blocking) <= 8
    assert set(knot.trapped).isdisjoint(knot.blocking)


@pytest.mark.parametrize("losses", [2, pytest.param(20, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", WITH_LOCKS, ids=repr)
def test_no_play_removes_a_locked_card_and_few_cards_are_marked(game, losses):
    reasons = [review(play).explanation for play in islice(ordinary_losses(game), losses)]
    knots = [why.knot for why in reasons if why and why.knot]
    for knot in knots:
        check(game, knot)
    assert losses == 2 or any(knot.trapped for knot in knots)


@pytest.mark.parametrize("game_id", ["wish-open", "fourteen-out"])
def test_the_locks_of_a_puzzle_are_as_true(game_id):
    knots = []
    for play in islice(ordinary_losses(GAMES[game_id]), 3):
        if deciding := review(play).deciding_move:
            marks = mark_moves(play.rewind(deciding.cursor)).marks.values()
            knots += [mark.knot for mark in marks if mark.knot]
    assert knots
    for knot in knots:
        check(GAMES[game_id], knot)
