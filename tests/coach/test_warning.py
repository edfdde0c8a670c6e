"""The warning of a loss never peeks and never guesses, in ordinary deals of every game."""

from functools import cache
from random import Random

import pytest

from app.coach.hints.hint import nudge
from app.coach.hints.warning import proved_lost
from app.coach.solving import Budget, Verdict, solve
from app.coach.solving.plain import PlainSearch
from app.engine import GAMES, Status, Timeline
from tests.coach.plays import dealt_as, played, rearranged, unseen_cards

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)]


@cache
def positions(game):
    """Early, late and last positions of careless games, with what is told of each."""
    dice, found = Random(1), []

    def careless(timeline):
        return dice.choice(game.takes(timeline.table) or game.legal_moves(timeline.table))

    for number in range(1, 41 if game.family == "wish" else 9):
        hand = played(game, number, careless, stop=lambda timeline: timeline.cursor > 120)
        for cursor in {hand.cursor // 3, max(hand.cursor - 4, 0), max(hand.cursor - 1, 0)}:
            if (timeline := hand.rewind(cursor)).status is Status.PLAYING:
                found.append((timeline, proved_lost(timeline)))
    return found


def other_way(timeline, dice):
    """The same moves, in a deal whose cards that are still unseen lie otherwise."""
    game = timeline.deal.game
    unseen = unseen_cards(game, timeline.table)
    swaps = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
    return Timeline.replay(dealt_as(game, rearranged(timeline.deal.table, swaps)), timeline.played)


def test_it_is_the_same_however_the_unseen_cards_lie(game):
    dice = Random(2)
    for timeline, told in positions(game):
        assert proved_lost(other_way(timeline, dice)) == told


def test_the_plain_search_never_wins_a_game_that_was_called_lost(game):
    dice, verdicts = Random(3), []
    for timeline, told in positions(game):
        if told:
            for table in (timeline.table, other_way(timeline, dice).table):
                verdicts.append(PlainSearch(game, Budget(10_000)).verdict(table))
    assert Verdict.WINNABLE not in verdicts
    assert Verdict.UNWINNABLE in verdicts


def test_it_tells_whenever_asking_would_and_goes_back_to_the_last_win(game):
    for timeline, told in positions(game):
        assert bool(told) == nudge(timeline).hopeless
        if told and told.back_to is not None and not game.has_luck:
            there, after = (timeline.rewind(told.back_to + n).table for n in (0, 1))
            assert solve(game, there).verdict is Verdict.WINNABLE
            assert solve(game, after).verdict is Verdict.UNWINNABLE
