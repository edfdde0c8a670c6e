"""What one page tells the next: how a deal was come by, the way back, news of what was done.

A note travels in the next page's address, and from there in its form, so no tab can undo another's.
It is signed for that page and that browser. So it cannot be forged, and in an address that is
passed on it means nothing. It holds kinds and numbers, never words.
"""

from contextlib import suppress
from enum import Enum
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, current_app, request
from itsdangerous import BadData, URLSafeSerializer

from app.i18n import N_, _
from app.web.http.sessions import current_session

FIELD = "note"
_LONGEST = 1000


class News(Enum):
    """What a page can say at its top after a redirect."""

    PREFERENCES_SAVED = N_("Your settings are saved.")
    PLAY_DELETED = N_("The game is deleted.")
    ALL_DELETED = N_("Everything is deleted.")
    IMPORT_STOPPED = N_("The import is stopped. Importing the file again adds whatever is missing.")
    DEVICES_LINKED = N_("The devices are linked. They share this history from now on.")
    THIS_DEVICE_UNLINKED = N_("This device is unlinked. Your history stays on the others.")
    THAT_DEVICE_UNLINKED = N_("That device is unlinked. Your history stays here.")
    KEY_USED = N_("Your history is now on this device.")
    KEY_REVOKED = N_("Your spare key is cancelled. It no longer opens your history.")
    RESULT_ADDED = N_("Your result is added.")
    RESULT_REMOVED = N_("That result is removed.")
    NICKNAME_SAVED = N_("Your nickname is saved.")
    LINK_WITHDRAWN = N_("You stopped sharing. The link does not work any more.")
    CIRCLE_JOINED = N_("Welcome! You are in the circle.")
    CIRCLE_LEFT = N_("You have left the circle.")
    CIRCLE_ENDED = N_("The circle has ended.")
    CIRCLE_RENAMED = N_("The circle has its new name.")
    CIRCLE_RELINKED = N_("The circle has a new link. Nobody can join with the old one.")
    MEMBER_REMOVED = N_("That person is not in the circle any more.")
    CARDS_SHARED = N_("The circle can now try your cards.")

    @property
    def kind(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def words(self) -> str:
        return _(self.value)


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(current_news=current_news)


def with_note(url: str, **facts: object) -> str:
    """One of our addresses, with those of the facts that are not None."""
    address = urlsplit(url)
    if not (note := sign_note(address.path, **facts)):
        return url
    query = "&".join(filter(None, (address.query, f"{FIELD}={note}")))
    return address._replace(query=query).geturl()


def with_news(url: str, news: News) -> str:
    return with_note(url, news=news.kind)


def sign_note(path: str, **facts: object) -> str:
    """The value of the field `note` in a form that is sent to `path`. Empty if there is no fact."""
    known = {name: fact for name, fact in facts.items() if fact is not None}
    return _signer(path, current_session()["device"]).dumps(known) if known else ""


def read_note() -> dict[str, Any]:
    """The facts that came with this request, if they were meant for this page and this browser."""
    if note := request.values.get(FIELD, "")[:_LONGEST]:
        for device in current_session().cookies:
            with suppress(BadData):
                return dict(_signer(request.script_root + request.path, device).loads(note))
    return {}


def current_news() -> News | None:
    # An error page asks too, and must not read a form that was refused.
    kind = read_note().get("news") if request.method == "GET" else None
    return next((news for news in News if news.kind == kind), None)


def _signer(path: str, device: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"note {path} {device}")
