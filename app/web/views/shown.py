"""Remembering that a page showed a deal's cards or moves.

A few looks make no player. Until there is one, each such deal has a small cookie of its own, so
that no tab can undo another's. Somebody who looks at more deals than that becomes a player.
"""

import re
from collections.abc import Iterable

from flask import Blueprint, Response, after_this_request, request

from app.engine import GAMES, Deal
from app.records.play import shown
from app.web.http.sessions import current_session, set_cookie
from app.web.http.visitors import current_visitor

blueprint = Blueprint("shown", __name__)

#: Few enough to set or drop in one answer: some proxies refuse more than 4 KB of headers.
MAX_COOKIES = 12
_PREFIX = "wishdeck-shown."
_DEAL = re.compile("([a-z-]+)[./]([1-9][0-9]{0,8})")


def note_shown(deal: Deal) -> None:
    if request.method != "HEAD":
        _remember([deal])


def forget() -> None:
    _drop(_cookie_names())


@blueprint.before_app_request
def _move_from_the_cookies() -> None:
    released = _deals(key for cookie in current_session().cookies.values() for key in cookie.shown)
    if released or (_cookie_names() and current_visitor().player_id is not None):
        _remember(released)


def _remember(deals: list[Deal]) -> None:
    visitor, names = current_visitor(), _cookie_names()
    new = {f"{_PREFIX}{deal.game.id}.{deal.number}" for deal in deals}.difference(names)
    if visitor.player_id is not None or len(names) + len(new) > MAX_COOKIES:
        shown.note(visitor, [*_deals(name.removeprefix(_PREFIX) for name in names), *deals])
        _drop(names)
        return

    @after_this_request
    def keep(response: Response) -> Response:
        for name in new:
            set_cookie(response, name, "1")
        return response


def _cookie_names() -> list[str]:
    ours = (name for name in request.cookies if name.startswith(_PREFIX))
    return [name for name in ours if _DEAL.fullmatch(name.removeprefix(_PREFIX))][: 2 * MAX_COOKIES]


def _deals(keys: Iterable[str]) -> list[Deal]:
    found = filter(None, map(_DEAL.fullmatch, keys))
    return [Deal(GAMES[key[1]], int(key[2])) for key in found if key[1] in GAMES]


def _drop(names: list[str]) -> None:
    @after_this_request
    def drop(response: Response) -> Response:
        for name in names:
            response.delete_cookie(name)
        return response
