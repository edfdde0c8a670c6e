"""Every sentence of the coach is true, on deals that nobody chose."""

from collections import Counter
from functools import cache
from string import Formatter

import pytest

from app.coach.hints.hint import Nudge
from app.coach.hints.peeking import Peek
from app.coach.hints.pyramid_reasons import PyramidReason
from app.coach.hints.reasons import Reason
from app.coach.reviews.deciding_move import Why
from app.coach.reviews.explanation import Lost
from app.coach.reviews.guides import Title
from app.coach.reviews.puzzles import Remark, mark_moves
from app.coach.reviews.review import Detail, Headline, Statistic
from app.coach.wording import Reasons, Sentences
from app.engine import GAMES, Deal, Timeline
from tests.coach import claims
from tests.coach.listening import Listener
from tests.coach.plays import first_pair, played
from tests.support import puzzles
from tests.support.games import ONE_OF_EACH_LOOK

FAMILIES = (*Sentences.__subclasses__(), *Reasons.__subclasses__())
KINDS = [kind for family in FAMILIES if "real_cards" not in family.__module__ for kind in family]
#: Said only when a search runs out of budget.
GIVING_UP = {
    *(Reason.TANGLED, Title.TANGLED, Peek.SURE, Why.UNJUDGED, Headline.LAST_WIN_WENT),
    *(Headline.TANGLED, Detail.TOO_MANY_WAYS, Detail.HARD_TO_FIND, Detail.HARD_TO_JUDGE),
    Nudge.TANGLED,
}


@cache
def heard_in(game, deals):
    """Each deal is played and reviewed, with no, some or every hint; every fourth has a guide."""
    heard = Counter()
    for number in range(1, deals + 1):
        listener = Listener(Deal(game, number))
        try:
            listener.play(asking=(0, 0.9, 0, 0.15, 0, 1, 0, 0.15)[number % 8])
            if number % 4 == 2:
                listener.guide()
        except AssertionError as error:
            error.add_note(str(listener.deal))
            raise
        heard += listener.heard
    return heard


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_kind_of_sentence_has_a_check_for_each_of_its_facts(kind):
    stated = {name for _, name, *_ in Formatter().parse(str(kind.value)) if name} - {"move"}
    assert stated <= {name for _, names in claims.CHECKS[kind] for name in names}


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_what_is_said_of_a_few_deals_is_true(game):
    assert heard_in(game, 3).total() > 30


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_what_is_said_of_hundreds_of_deals_is_true(game):
    assert heard_in(game, 200 if game.id in ONE_OF_EACH_LOOK else 60).total() > 2_000


@pytest.mark.slow
def test_those_deals_bring_out_every_kind_of_sentence():
    heard = {kind for game in ONE_OF_EACH_LOOK.values() for kind in heard_in(game, 200)}
    rare = {Why.LONG_SHOT, Statistic.SAMPLED, Lost.NO_KNOT, Remark.CAN_WAIT, Remark.SAMPLED}
    rare.add(PyramidReason.SMALLER)  # test_any_game.py hears it, on an inverted pyramid.
    assert set(KINDS) - heard - GIVING_UP <= rare


def heard_of_every_move(timeline):
    listener, marking = Listener(timeline.deal), mark_moves(timeline)
    for move, mark in marking.marks.items():
        listener.hear(mark.remark, table=timeline.table, move=move, told=marking)
    return listener.heard


def test_a_puzzle_allows_a_draw_that_loses_nothing():
    assert heard_of_every_move(puzzles.CUNNING_DRAW)[Remark.CAN_WAIT]


def test_a_long_shot_is_not_blamed_when_the_likelier_move_would_have_lost_too():
    listener = Listener(Deal(GAMES["wish"], 886))
    listener.play(asking=0)
    assert listener.heard[Why.LONG_SHOT] and listener.heard[Headline.HIDDEN_CARDS]


def test_an_earlier_choice_is_blamed_when_samples_show_that_it_was_clearly_worse():
    moves = (
        "QD-QH 8C-8S 2D-2C 4H-4S close KC-KD close QS-QC AH-AS close 10D-10H 5H-5D close "
        "7H-7C 3S-3H close 9H-9D 6H-6C close 7D-7S close 2H-2S close"
    )
    listener = Listener(Deal(GAMES["monte-carlo"], 1029))
    timeline = Timeline.parse(listener.deal, moves)
    deciding = listener.review(timeline)
    assert listener.heard[Why.COST_ODDS] and listener.heard[Statistic.SAMPLED]
    assert heard_of_every_move(timeline.rewind(deciding.cursor))[Remark.SAMPLED]


@pytest.mark.slow
def test_however_small_the_budget_nothing_untrue_is_said(budget_of):
    plays = [played(GAMES[id], n, first_pair) for id in ONE_OF_EACH_LOOK for n in range(1, 4)]
    plays.append(played(GAMES["monte-carlo"], 11, first_pair))  # Its hints are hard to judge.
    listeners, heard = [Listener(play.deal) for play in plays], set()
    for positions in (0, 30, 100, 300, 1_000, 3_000, 10_000):
        budget_of(positions)
        for play, listener in zip(plays, listeners, strict=True):
            listener.hint(play.rewind(0))
            listener.review(play)
            listener.guide()
            heard |= set(listener.heard)
    assert heard >= GIVING_UP
