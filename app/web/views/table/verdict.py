"""Whose doing a loss was, and whether a win was flawless.

That takes a search, so no click waits for it: its page asks after.
"""

from contextlib import suppress
from typing import NamedTuple

from werkzeug.exceptions import TooManyRequests

from app import searches
from app.coach.reviews.review import Cause, cause_of_loss
from app.engine import Status, Timeline
from app.i18n import N_, _
from app.records.history import judgements
from app.records.play.seat import Seat
from app.web.http.limits import Rate, spend
from app.web.views.asking import ask_coach

_SENTENCES = {
    Cause.UNWINNABLE: N_("Nobody could have won these cards."),
    Cause.LUCK: N_("You had bad luck with the hidden cards."),
    Cause.CHOICE: N_("A better move could have won."),
    Cause.UNJUDGED: N_("With every card known, another move could have won."),
    Cause.UNKNOWN: N_("We cannot tell why this game was lost."),
}


class Verdict(NamedTuple):
    cause: Cause
    sentence: str


def verdict_on(timeline: Timeline) -> Verdict | None:
    """None unless the table is stuck, and while the coach is too busy. It is not help."""
    if timeline.status is Status.STUCK:
        with suppress(searches.Busy, TooManyRequests):
            cause = ask_coach(cause_of_loss, timeline)
            return Verdict(cause, _(_SENTENCES[cause]))
    return None


def is_flawless(seat: Seat) -> bool | None:
    """None unless it is an unaided win, and while the coach is too busy or has not finished."""
    if seat.play and judgements.may_be_flawless(seat.play):
        with suppress(searches.Busy, TooManyRequests):
            spend(Rate.SEARCHES)
            return judgements.judge_win(seat.visitor, seat.play)
    return None
