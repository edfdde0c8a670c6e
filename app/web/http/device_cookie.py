"""The cookie that names a device. It is a player's way to their history, and says nothing else.

Only a write makes it, so a page that was fetched without it cannot replace it. Until then the
device's id waits in the session, where first writes that overtake each other all find the same one.
A second tab's page may arrive late with another id, so the first page's script pins its own.
"""

import re
import secrets
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from flask import Flask, Response, current_app, g, request, session
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import BadData, URLSafeTimedSerializer

from app.records.people import devices
from app.web.http import sessions
from app.web.http.links import is_https

_OLDER_NAME = re.compile("wishdeck(-[0-9a-f]+)?")
_MAX_READ = 120
#: A pin stands in a page, which may be saved and passed on, so it soon opens nothing.
_PIN_SECONDS = 600


def init_app(app: Flask) -> None:
    app.config["DEVICE_COOKIE_NAME"] = sessions.cookie_name(app, "device")
    app.config["PIN_COOKIE_NAME"] = sessions.cookie_name(app, "newcomer")
    app.extensions["device_signer"] = SecureCookieSessionInterface().get_signing_serializer(app)
    app.add_template_global(newcomers_pin)
    app.after_request(_save)


def current_device() -> str:
    """Its id. For a request without cookies, a new one stands in."""
    if "device" not in g:
        if len(ours := _ours()) == 1:
            g.device = ours[0]
        elif named := ours or [held["device"] for held in older_cookies().values()]:
            g.device = devices.choose(named)
        else:
            g.device = _newcomer() or secrets.token_hex(16)
    device: str = g.device
    return device


def has_cookies() -> bool:
    """Whether the request says which device it is from."""
    return bool(_ours() or older_cookies() or _newcomer())


def newcomers_pin() -> str:
    """A cookie for site.js to set unless it is there, which a header cannot ask for."""
    if _ours() or older_cookies() or not _is_for_a_window():
        return ""
    pin = _signer().dumps(current_device(), salt="pin")
    return f"{current_app.config['PIN_COOKIE_NAME']}={pin}; max-age={_PIN_SECONDS}"


def older_cookies() -> dict[str, dict[str, Any]]:
    """What the cookies of earlier releases hold, by name, until they are exchanged."""
    if _ours():
        return {}
    named = (item for item in request.cookies.items(multi=True) if _OLDER_NAME.fullmatch(item[0]))
    read = ((name, _read(_signer(), value)) for name, value in islice(named, _MAX_READ))
    return {name: held for name, held in read if "device" in held}


def _ours() -> list[str]:
    """There is more than one only if a parent domain has set a cookie of the same name."""
    named: list[str] | None = g.get("named_devices")
    if named is None:
        values = request.cookies.getlist(current_app.config["DEVICE_COOKIE_NAME"])[:_MAX_READ]
        read = (_read(_signer(), value) for value in values)
        named = g.named_devices = [held["device"] for held in read if "device" in held]
    return named


def _newcomer() -> str:
    pin = request.cookies.get(current_app.config["PIN_COOKIE_NAME"], "")
    with suppress(BadData):
        return str(_signer().loads(pin, max_age=_PIN_SECONDS, salt="pin"))
    return str(session.get("newcomer", ""))


def _signer() -> URLSafeTimedSerializer:
    signer: URLSafeTimedSerializer = current_app.extensions["device_signer"]
    return signer


@lru_cache(maxsize=1024)  # Every click brings the same cookie.
def _read(signer: URLSafeTimedSerializer, value: str) -> dict[str, Any]:
    with suppress(BadData):
        return dict(signer.loads(value))  # Its age is not checked: that would trust two clocks.
    return {}


def _save(response: Response) -> Response:
    is_visit = (
        _is_for_a_window() and response.status_code < 400 and response.mimetype == "text/html"
    )
    if ours := _ours():
        if is_visit and len(ours) == 1:
            _set(response, ours[0])
            _drop_newcomer(response)
    elif has_cookies():
        is_write = request.method == "POST" and "device" in g and not g.get("is_refused")
        if is_write or (is_visit and older_cookies()):
            _set(response, current_device())
            _drop_older(response)
    elif is_visit:
        session.permanent = True
        session["newcomer"] = current_device()
    else:
        session.modified = False  # The browser may have a session that it did not send.
    return response


def _set(response: Response, device: str) -> None:
    response.set_cookie(
        current_app.config["DEVICE_COOKIE_NAME"],
        _signer().dumps({"device": device}),
        max_age=sessions.LIFETIME,  # Browsers prefer it to a date from our clock.
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )


def _drop_newcomer(response: Response) -> None:
    session.pop("newcomer", None)
    if (pin := current_app.config["PIN_COOKIE_NAME"]) in request.cookies:
        response.delete_cookie(pin)


def _drop_older(response: Response) -> None:
    """Only the one that was exchanged. Any others are no longer read, and run out by themselves."""
    for name, held in older_cookies().items():
        if held["device"] == current_device():
            response.delete_cookie(name)


def _is_for_a_window() -> bool:
    """Not a click, and not a page that the service worker fetches to keep."""
    if request.method != "GET" or "HX-Request" in request.headers:
        return False
    # Over plain http a browser does not say what it fetches for.
    purpose = request.headers.get("Sec-Fetch-Dest", "document")
    is_through_worker = purpose == "empty" and "text/html" in request.headers.get("Accept", "")
    return purpose == "document" or is_through_worker
