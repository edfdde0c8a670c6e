"""The log. It names a request by its route, because an address may hold a token."""

import logging
import re
import time
from functools import lru_cache
from typing import Any

from flask import Flask, Response, current_app, g, request, request_started

_log = logging.getLogger(__name__)

# A second guard, for the words of others: a database's error may quote a key, and waitress a path.
_SECRET = re.compile(r"[0-9a-f]{32,}|(?<=while serving )/.*", re.IGNORECASE)


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[hidden]", super().format(record))


def configure() -> None:
    """Send the whole process's log to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("app").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def init_app(app: Flask) -> None:
    app.extensions["warn"] = lru_cache(maxsize=1000)(_warn)
    app.log_exception = _log_exception  # type: ignore[method-assign]
    if app.config["SETTINGS"].log_requests:
        request_started.connect(_start_clock, app)  # Some refusals skip `before_request`.
        app.after_request(_log_request)


def warn(message: str) -> None:
    """At most once a minute for the same words, so that a flood cannot fill the disk."""
    current_app.extensions["warn"](message, time.monotonic() // 60)


def _warn(message: str, _minute: float) -> None:
    _log.warning("%s: %s", _route(), message)


def _route() -> str:
    return f"{request.method[:8]} {request.url_rule or '(no such page)'}"


def _log_exception(exc_info: Any) -> None:
    _log.error("%s failed", _route(), exc_info=exc_info)


def _start_clock(_app: Flask) -> None:
    g.started = time.perf_counter()


def _log_request(response: Response) -> Response:
    _log.info(
        "%s %d %.1f ms", _route(), response.status_code, 1000 * (time.perf_counter() - g.started)
    )
    return response
