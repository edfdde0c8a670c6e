"""Who made this request."""

from typing import NoReturn
from urllib.parse import unquote

from flask import abort, g, request

from app.engine import Timeline
from app.i18n import _
from app.records.db import damaged_rows
from app.records.db.models.plays import Play, Result
from app.records.db.transactions import transaction
from app.records.people.visitor import Visitor
from app.records.play import plays
from app.web.http.device_cookie import current_device
from app.web.http.limits import Rate, spend

ZONE_COOKIE = "wishdeck-zone"


def current_visitor() -> Visitor:
    visitor: Visitor | None = g.get("visitor")
    if visitor is None:
        zone = unquote(request.cookies.get(ZONE_COOKIE, ""))
        visitor = g.visitor = Visitor(current_device(), zone, lambda: spend(Rate.NEW_PLAYERS))
    return visitor


def is_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def no_such_play() -> NoReturn:
    abort(404, _("That game is not in your history. It may have been deleted."))


def own_play(uid: str) -> Play:
    return damaged_rows.sound_play(damaged_rows.id_of(current_visitor(), uid) or no_such_play())


def finished_play(uid: str) -> Timeline:
    with transaction():  # It ends here, so that no search holds a connection.
        play = own_play(uid)
        if play.result is Result.UNFINISHED:
            abort(409, _("That game is not finished, and a review would show its hidden cards."))
        return plays.timeline_of(play)
