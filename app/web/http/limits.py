"""How much one request may carry, and how often one address may ask. Rates are per process."""

import math
import shutil
import tempfile
import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from enum import Enum

from flask import Flask, abort, current_app, g, request

from app.i18n import N_, _, sentences
from app.settings import Settings
from app.web.http import logs, network

_MINUTE, _HOUR = 60, 3600
#: Under this name the server tells us the status of a body that it has thrown away. No client
#: can send it, because the names of real headers arrive in capitals.
REFUSAL = "wishdeck.refusal"


class Rate(Enum):
    """What is counted, with the words of its refusal."""

    CLICKS = N_("There have been too many clicks from your network.")
    NEW_PLAYERS = N_("There have been too many new players from your network.")
    SEARCHES = N_("There have been too many hints and searches from your network.")
    IMPORTS = N_("There have been too many imports from your network.")
    LINKS = N_("There have been too many device links and spare keys from your network.")
    CIRCLES = N_("Too many circles have been made or joined from your network.")


class Buckets:
    """A token bucket for each key: `count` at once, refilled evenly over `seconds`.

    Beyond `max_keys` the key idle for longest is forgotten, and so starts afresh.
    """

    def __init__(self, count: int, seconds: float, max_keys: int = 10_000) -> None:
        self._count, self._refill, self._max_keys = count, count / seconds, max_keys
        self._levels: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, key: Hashable, now: float) -> float:
        """Take a token and return 0, or else return the seconds until there is one."""
        with self._lock:
            tokens, then = self._levels.pop(key, (self._count, now))
            tokens = min(self._count, tokens + max(now - then, 0) * self._refill)
            self._levels[key] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._levels) > self._max_keys:
                self._levels.popitem(last=False)
        return max(1 - tokens, 0) / self._refill


def init_app(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    app.config["MAX_CONTENT_LENGTH"] = settings.max_request_bytes
    app.before_request(_explain_refused_body)
    app.extensions["rates"] = new_rates(settings)


def new_rates(settings: Settings) -> dict[Rate, Buckets]:
    return {
        Rate.CLICKS: Buckets(settings.clicks_per_minute, _MINUTE),
        Rate.NEW_PLAYERS: Buckets(settings.new_players_per_hour, _HOUR),
        Rate.SEARCHES: Buckets(settings.searches_per_minute, _MINUTE),
        Rate.IMPORTS: Buckets(settings.imports_per_hour, _HOUR),
        Rate.LINKS: Buckets(settings.new_players_per_hour, _HOUR),
        Rate.CIRCLES: Buckets(settings.circles_per_hour, _HOUR),
    }


def max_body_bytes(settings: Settings, path: str) -> int:
    return settings.max_import_bytes if path == "/data/import" else settings.max_request_bytes


def _explain_refused_body() -> None:
    status = request.environ.get(f"HTTP_{REFUSAL}")
    if status == "413":
        abort(413)
    if status == "503":
        logs.warn("there is no room for temporary files")
        message = _("This site has no room for that file just now. Please try later.")
        abort(503, message, retry_after=_MINUTE)


def spend(rate: Rate) -> None:
    """Count one against the visitor's address, or answer 429."""
    client = network.subscriber_of(request.remote_addr or "")
    if wait := math.ceil(current_app.extensions["rates"][rate].take(client, time.monotonic())):
        logs.warn(f"too many {rate.name.lower().replace('_', ' ')} from {client}")
        g.spares_database = True
        is_soon = wait < _MINUTE / 2
        advice = _("Please wait a moment.") if is_soon else _("Please wait a few minutes.")
        abort(429, sentences(_(rate.value), advice), retry_after=wait)


def room_for_upload() -> int:
    """The bytes of the largest upload that the temporary folder has room for just now.

    A page can then say so before the player has waited for an upload.
    """
    try:
        # Waitress stores the body, and Werkzeug then stores the file that is in it.
        return shutil.disk_usage(tempfile.gettempdir()).free // 2
    except OSError:
        return 0
