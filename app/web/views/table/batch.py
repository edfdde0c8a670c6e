"""Applying each click of a form once: see docs/developers/clicks.md."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from app.engine import (
    IllegalMove,
    Timeline,
)
from app.i18n import _
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import days
from app.records.play import daily, plays, receipts
from app.records.play.clicks import (
    Button,
    Click,
    ClickResult,
    StepBack,
    answer_again,
    apply_click,
)
from app.records.play.seat import Seat
from app.web.http.limits import Rate, spend
from app.web.views import handouts
from app.web.views.table import narration, stamps
from app.web.views.table.click_form import Form
from app.web.views.table.narration import Notes

#: How often a request tries again when a racing one has come first.
_RACES = 8


class Answer(NamedTuple):
    seat: Seat
    notes: Notes
    #: The last click, and what it did or why it was refused.
    click: Click
    result: ClickResult | IllegalMove
    #: The clicks have become a play of their own.
    is_branch: bool = False


def apply_form(form: Form, take_seat: Callable[[], Seat]) -> Answer:
    """`Stale` if another page has changed the play, and these clicks add nothing to it."""
    for _attempt in range(_RACES if all(form.ids) else 1):
        seat = take_seat()
        with suppress(Stale), transaction():  # A racing request has come first.
            if answer := _apply(seat, form):
                return answer
            db.session.rollback()
            break
    raise Stale


def _apply(seat: Seat, form: Form) -> Answer | None:
    if form.version == seat.version:
        return _play(seat, form)
    if not all(form.ids):  # Without the script, nothing was shown that could be lost.
        return None

    tries = plays.plays_of(seat.visitor, seat.deal)
    named = next((play for play in tries if play.uid == form.version[0]), None)
    furthest = max(tries, key=lambda play: receipts.count_saved(play, form.ids), default=None)
    saved = receipts.count_saved(furthest, form.ids) if furthest else 0
    if furthest and saved and furthest.last_click == form.ids[saved - 1]:
        if furthest is not seat.latest:
            seat.return_to(furthest)
        if saved == len(form.clicks):
            return _repeat(seat, form)
        # A click that changes the play leaves nothing selected.
        return _play(seat, form._replace(selected=(), hinted="", clicks=form.clicks[saved:]))
    if named and named.revision == form.version[1]:
        seat.return_to(named)
        return _play(seat, form)
    is_deleted = form.version[0] and not named
    if saved == len(form.clicks) or is_deleted or (named and not form.position):
        return None
    return _branch(seat, form, named, tries, unsaved=form.ids[saved:])


def _repeat(seat: Seat, form: Form) -> Answer:
    click = form.clicks[-1]
    _spend(seat, click)
    result = answer_again(seat, click)
    notes = narration.narrate(click.press, result, seat.timeline, seat.timeline, "")
    return Answer(seat, Notes() if click.press is Button.NEW else notes, click, result)


def _branch(
    seat: Seat, form: Form, trunk: Play | None, tries: list[Play], unsaved: list[str]
) -> Answer | None:
    """The game has gone two ways. This way becomes a play too, if it has a move of its own."""
    seat.branch(trunk, Timeline.parse(seat.deal, *(form.position or ("", 0))))
    answer = _play(seat, form, is_branch=True, trunk=trunk)
    known = [f"{play.moves} " for play in tries]
    added = [play for play in plays.plays_of(seat.visitor, seat.deal) if play not in tries]
    is_new = any(
        play.moves and not any(moves.startswith(f"{play.moves} ") for moves in known)
        for play in added
    )
    # In a long outbox, its own moves may be still to come.
    if not (seat.play and seat.play.last_click in unsaved and (is_new or form.has_more)):
        return None
    told = _("This game was also played somewhere else. Both games are in your history.")
    return answer._replace(
        notes=narration.joined([narration.say(told), answer.notes], told), is_branch=True
    )


def _play(seat: Seat, form: Form, *, is_branch: bool = False, trunk: Play | None = None) -> Answer:
    selected, hinted = form.selected, form.hinted
    told: list[Notes] = []
    complaint = ""
    result: ClickResult | IllegalMove
    for count, click in enumerate(form.clicks, 1):
        _spend(seat, click)
        if _may_search(click) and not is_branch:
            db.session.commit()  # Nobody should wait for a lock while a search runs.
        before = seat.timeline
        seat.visitor.clicked_at = _believed(seat, click, trunk, form.opened)
        try:
            result = apply_click(seat, replace(click, selected=selected, hinted=hinted))
        except IllegalMove as error:
            result, selected, complaint = error, (), str(error)
            told.append(narration.say(complaint))
        else:
            selected = result.selected
            if click.press is Button.NEW:
                told.append(Notes())
            else:
                told.append(narration.narrate(click.press, result, before, seat.timeline, hinted))
        finally:
            seat.visitor.clicked_at = None
        if seat.play and click.id and seat.play.last_click == click.id:
            receipts.note(seat.play, form.ids[:count])
        db.session.flush()
        hinted = told[-1].hinted
    return Answer(seat, narration.joined(told, complaint), click, result)


def _believed(seat: Seat, click: Click, trunk: Play | None, opened: str) -> datetime | None:
    """When it was pressed: not before the play last changed or, without one, the deal was had."""
    if not click.age:
        return None
    now = days.now()
    if seat.play:
        earliest = seat.play.updated_at
    elif trunk:
        earliest = trunk.started_at
    else:
        earliest = _handed_at(seat, opened) or now
    return min(max(now - click.age, earliest), now)


def _handed_at(seat: Seat, opened: str) -> datetime | None:
    """A daily deal is handed to everybody as its day begins."""
    if day := daily.date_of(seat.deal, seat.visitor.today):
        begins = datetime.combine(day, time(), ZoneInfo(seat.visitor.zone)) + days.DAY_STARTS
        return begins.astimezone(UTC)
    known = handouts.recall(seat.deal).handed_at, stamps.read(seat.deal, opened)
    return min(filter(None, known), default=None)


def _may_search(click: Click) -> bool:
    deals = click.press is Button.NEW and not click.kept
    return deals or click.press in (Button.HINT, Button.NUDGE) or isinstance(click.press, StepBack)


def _spend(seat: Seat, click: Click) -> None:
    spend(Rate.CLICKS)
    is_chosen = seat.visitor.preferences.wants_winnable(seat.deal.game)
    if _may_search(click) and (is_chosen or click.press is not Button.NEW):
        spend(Rate.SEARCHES)
