"""Tell me when it is lost. That takes a search, so no click waits for it: its page asks after."""

from contextlib import suppress

from werkzeug.exceptions import TooManyRequests

from app import searches
from app.coach.hints.warning import Lost, proved_lost
from app.engine import Status, Timeline
from app.records.people.visitor import Visitor
from app.web.views.asking import ask_coach

#: A game was played on long after it was lost if so many moves followed the proof.
PLAYED_ON = 4


def warning_on(timeline: Timeline) -> Lost | None:
    return ask_coach(proved_lost, timeline)


def offer_once(visitor: Visitor, finished: Timeline) -> bool:
    """Whether to offer the setting now: it would have spoken early in this game."""
    prefers = visitor.preferences
    if prefers.tell_lost or prefers.was_offered_tell_lost or prefers.young:
        return False
    if finished.status is not Status.WON and finished.cursor > PLAYED_ON:
        with suppress(searches.Busy, TooManyRequests):
            if warning_on(finished.rewind(finished.cursor - PLAYED_ON)):
                visitor.save_preferences({"was_offered_tell_lost": True})
                return True
    return False
