"""Reading the clicks of one form, and applying each of them once: see docs/developers/clicks.md."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

from werkzeug.datastructures import MultiDict

from app.engine import (
    GAMES,
    LAST_DEAL,
    Card,
    Deal,
    Game,
    IllegalMove,
    MalformedMove,
    Step,
    Timeline,
    quoted,
)
from app.i18n import _, ngettext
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
    Drag,
    Press,
    StepBack,
    answer_again,
    apply_click,
)
from app.records.play.seat import Seat
from app.web.http.limits import Rate, spend
from app.web.views import handouts
from app.web.views.table import narration
from app.web.views.table.client_rules import places_by_id
from app.web.views.table.narration import Notes

#: As in outbox.js. So many take about 25 KB.
MAX_CLICKS = 256

_BUTTONS: dict[str, Press] = {press.value: press for press in (*Button, *Step)}
_COUNT = re.compile("[0-9]{1,9}")
_CLICK_ID = re.compile("[0-9a-z]{8,32}")
_TABLE_PATH = re.compile("/([^/]+)/([0-9]{1,10})")
_MAX_HINT_LENGTH = 32
_RACES = 8


class Form(NamedTuple):
    #: The play and revision that the page showed before the first of the clicks.
    version: tuple[str, int]
    #: That play's moves and cursor. A page of an earlier release does not tell them.
    position: tuple[str, int] | None
    selected: tuple[Card, ...]
    hinted: str
    clicks: list[Click]
    #: It is a piece of a long outbox, and not the last.
    has_more: bool

    @property
    def ids(self) -> list[str]:
        return [click.id or "" for click in self.clicks]


class Answer(NamedTuple):
    seat: Seat
    notes: Notes
    #: The last click, and what it did or why it was refused.
    click: Click
    result: ClickResult | IllegalMove
    #: The clicks have become a play of their own.
    is_branch: bool = False


def read_form(game: Game, form: MultiDict[str, str]) -> Form:
    earlier = form.getlist("earlier")
    if len(earlier) >= MAX_CLICKS:
        raise MalformedMove(
            ngettext(
                "The table takes at most {count} click at a time.",
                "The table takes at most {count} clicks at a time.",
                MAX_CLICKS,
            )
        )
    clicks: list[Mapping[str, str]] = [*(dict(parse_qsl(text)) for text in earlier), form]
    return Form(
        (form.get("play", ""), _count(form.get("revision", ""))),
        (form.get("moves", ""), _count(form["cursor"])) if "cursor" in form else None,
        tuple(map(game.deck.card, form.get("selected", "").split()[: max(game.take_sizes)])),
        form.get("hinted", "")[:_MAX_HINT_LENGTH],
        [Click(_press(game, click), _id(click), _age(click), _kept(click)) for click in clicks],
        "more" in form,
    )


def _press(game: Game, click: Mapping[str, str]) -> Press:
    if "card" in click:
        return game.deck.card(click["card"])
    if "drag" in click:
        card, _dash, onto = click["drag"].partition("-")
        return Drag(game.deck.card(card), game.deck.card(onto))
    if "top" in click:
        if place := places_by_id(game).get(click["top"]):
            return place
        raise MalformedMove(_("The table has no place called {name}.", name=quoted(click["top"])))
    if "back" in click:
        return StepBack(_count(click["back"]))
    name = click.get("do", "")
    if name not in _BUTTONS:
        raise MalformedMove(_("The table has no button called {name}.", name=quoted(name)))
    return _BUTTONS[name]


def _id(click: Mapping[str, str]) -> str | None:
    return click["click"] if _CLICK_ID.fullmatch(click.get("click", "")) else None


def _count(text: str) -> int:
    if not _COUNT.fullmatch(text):
        raise MalformedMove(_("{text} is not a revision or a move number.", text=quoted(text)))
    return int(text)


def _age(click: Mapping[str, str]) -> timedelta:
    age = click.get("age", "")
    return timedelta(seconds=int(age) if _COUNT.fullmatch(age) else 0)


def _kept(click: Mapping[str, str]) -> Deal | None:
    path = _TABLE_PATH.fullmatch(click.get("kept", ""))
    if path and path[1] in GAMES and 1 <= int(path[2]) <= LAST_DEAL:
        return Deal(GAMES[path[1]], int(path[2]))
    return None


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
        seat.visitor.clicked_at = _believed(seat, click, trunk)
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


def _believed(seat: Seat, click: Click, trunk: Play | None) -> datetime | None:
    """When it was pressed: not before the play last changed or, without one, the deal was had."""
    if not click.age:
        return None
    now = days.now()
    if seat.play:
        earliest = seat.play.updated_at
    elif trunk:
        earliest = trunk.started_at
    else:
        earliest = _handed_at(seat) or now
    return min(max(now - click.age, earliest), now)


def _handed_at(seat: Seat) -> datetime | None:
    """A daily deal is handed to everybody as its day begins."""
    if day := daily.date_of(seat.deal, seat.visitor.today):
        begins = datetime.combine(day, time(), ZoneInfo(seat.visitor.zone)) + days.DAY_STARTS
        return begins.astimezone(UTC)
    return handouts.recall(seat.deal).handed_at


def _may_search(click: Click) -> bool:
    deals = click.press is Button.NEW and not click.kept
    return deals or click.press in (Button.HINT, Button.NUDGE) or isinstance(click.press, StepBack)


def _spend(seat: Seat, click: Click) -> None:
    spend(Rate.CLICKS)
    is_chosen = seat.visitor.preferences.wants_winnable(seat.deal.game)
    if _may_search(click) and (is_chosen or click.press is not Button.NEW):
        spend(Rate.SEARCHES)
