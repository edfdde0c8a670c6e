"""Grades and the cause of a loss, on plays that nobody chose."""

from random import Random

import pytest

from app.coach import hint, review
from app.coach.odds import TIE, pair_chances
from app.coach.reviews.grading import grade
from app.coach.reviews.review import Cause, cause_of_loss
from app.coach.solving import Budget, PlainSearch
from app.engine import GAMES, Deal, Status, Timeline
from tests.coach.plays import MONTE, OPEN, WISH, dealt_as, first_pair, played


def positions(game, deals):
    for number in deals:
        play = played(game, number, first_pair)
        yield from (play.rewind(cursor) for cursor in range(play.cursor))


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_the_hint_is_good_and_one_move_is_graded_as_it_is_among_all(game):
    choices = [at for at in positions(game, [5]) if game.legal_moves(at.table)[1:]]
    for at in choices[2:8:3]:
        whole, made = grade(at), game.legal_moves(at.table)[-1]
        assert hint(at).move in whole.good
        assert {*whole.good, *whole.mistakes} == set(game.legal_moves(at.table))
        one = grade(at, made)
        assert (made in one.good, bool(one.mistakes)) == (made in whole.good, bool(whole.mistakes))


def test_in_an_open_game_a_mistake_is_a_move_that_gives_the_win_away():
    wins, mistakes = PlainSearch(OPEN, Budget(float("inf"))).wins, 0
    for at in positions(OPEN, range(1, 9)):
        losing = {move for move in OPEN.takes(at.table) if not wins(at.play(move).table)}
        assert set(grade(at).mistakes) == (losing if wins(at.table) else set())
        mistakes += len(grade(at).mistakes)
    assert mistakes


def test_in_the_wish_the_good_moves_have_the_best_odds():
    for at in positions(WISH, range(1, 9)):
        odds = pair_chances(WISH, at.table)
        assert set(grade(at).good) == {m for m in odds if odds[m] >= max(odds.values()) - TIE}


def test_a_sampled_grade_finds_a_clear_mistake_without_peeking():
    table = MONTE.deal(4)
    stock = Random(1).sample(table.stock, len(table.stock))
    twins = (dealt_as(MONTE, each) for each in (table, table._replace(stock=tuple(stock))))
    assert len({grade(Timeline.replay(deal)) for deal in twins}) == 1
    at = Timeline.parse(Deal(MONTE, 1029), "QD-QH 8C-8S 2D-2C 4H-4S close KC-KD").undo()
    assert at.moves[-1] in grade(at, at.moves[-1]).mistakes


@pytest.mark.parametrize("game_id", ["nestor", "monte-carlo"])
def test_a_search_that_runs_out_gives_no_grade_and_no_cause(starved, game_id):
    play = played(GAMES[game_id], 2, first_pair)
    assert grade(play.rewind(0)) is None and cause_of_loss(play) is Cause.UNKNOWN


def test_the_cause_of_a_loss_agrees_with_the_review():
    causes = set()
    for play in (played(WISH, number, first_pair) for number in range(1, 25)):
        if play.status is Status.STUCK:
            told, cause = review(play), cause_of_loss(play)
            deciding = told.deciding_move
            assert (cause is Cause.UNWINNABLE) == (told.verdict == "unwinnable")
            assert (cause is Cause.CHOICE) == bool(deciding and not deciding.hindsight)
            causes.add(cause)
    assert causes >= {Cause.UNWINNABLE, Cause.CHOICE, Cause.LUCK}
