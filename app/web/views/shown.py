"""Remembering that a page showed a deal's cards or moves.

A few looks make no player. Such deals wait in the session, and move to the database with the first
write. Somebody who looks at more than the session should hold becomes a player.
"""

import re
from collections.abc import Iterable

from flask import Response, after_this_request, request, session

from app.engine import GAMES, Deal
from app.records.play import shown
from app.web.http.device_cookie import older_cookies
from app.web.http.visitors import current_visitor

#: Some proxies refuse more than 4 KB of headers.
MAX_IN_SESSION = 40
_DEAL = re.compile("([a-z-]+)[./]([1-9][0-9]{0,8})")
#: An earlier release had a cookie for each deal, and at most so many.
_OLDER_PREFIX, _MAX_OLDER = "wishdeck-shown.", 12


def note_shown(deal: Deal) -> None:
    if request.method != "HEAD":
        _remember([f"{deal.game.id}/{deal.number}"])


def move_to_the_database() -> None:
    if ("shown" in session or older_cookies()) and request.endpoint:
        _remember(_take_from_older_cookies())


def _remember(new: list[str]) -> None:
    visitor, waiting = current_visitor(), session.get("shown", [])
    keys = list(dict.fromkeys([*waiting, *new]))
    if request.method == "POST" or visitor.player_id is not None or len(keys) > MAX_IN_SESSION:
        shown.note(visitor, _deals(keys))
        session.pop("shown", None)
    elif keys != waiting:
        session.permanent = True
        session["shown"] = keys


def _deals(keys: Iterable[str]) -> list[Deal]:
    found = filter(None, map(_DEAL.fullmatch, keys))
    return [Deal(GAMES[key[1]], int(key[2])) for key in found if key[1] in GAMES]


def _take_from_older_cookies() -> list[str]:
    keys = [key for held in older_cookies().values() for key, _ in held.get("shown", ())]
    ours = (name for name in request.cookies if name.startswith(_OLDER_PREFIX))
    names = [n for n in ours if _DEAL.fullmatch(n.removeprefix(_OLDER_PREFIX))][:_MAX_OLDER]
    if not names:
        return keys

    @after_this_request
    def drop(response: Response) -> Response:
        for name in names if response.status_code < 400 else ():
            response.delete_cookie(name)
        return response

    return keys + [name.removeprefix(_OLDER_PREFIX) for name in names]
