"""Remembering that a page showed a deal's cards or moves."""

from flask import Blueprint, request, session

from app.engine import Deal
from app.records.play import shown
from app.web.http.session_slots import SHOWN
from app.web.http.visitors import current_visitor

blueprint = Blueprint("shown", __name__)


def note_shown(deal: Deal) -> None:
    """It writes no play and makes no player: until there is one, the cookie remembers."""
    if request.method == "HEAD":
        return
    visitor = current_visitor()
    if visitor.player_id is not None:
        shown.note(visitor, [deal])
    elif not SHOWN.of(deal):
        SHOWN.keep(deal, 1)


@blueprint.before_app_request
def _move_from_the_cookie() -> None:
    if SHOWN.name in session and current_visitor().player_id is not None:
        shown.note(current_visitor(), SHOWN.deals())
        del session[SHOWN.name]
