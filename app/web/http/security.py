"""CSRF protection and the headers that every page carries."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf, validate_csrf
from werkzeug.exceptions import BadHost
from wtforms import ValidationError

from app.web.http import logs, network
from app.web.http.links import is_https
from app.web.http.sessions import Sessions, current_session

_LONGEST_HOST = 253 + len(":65535")
#: Marks a redirect, so that a proxy which hides the public name from us makes no loop.
_SENT_ON = "public"
_TOKEN_HEADERS = ("X-CSRFToken", "X-CSRF-Token")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self'; style-src 'self'; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def init_app(app: Flask) -> None:
    app.session_interface = Sessions(app)
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # A game may stay open for days.
    app.add_template_global(generate_csrf, "csrf_token")
    app.before_request(_check_host)
    if (app.config["SETTINGS"].public_url or "").startswith("https:"):
        app.before_request(_send_to_public_address)
    # Every click of a page brings the same token. A refusal is an exception, which is not cached.
    app.before_request(partial(_check_form, lru_cache(maxsize=1024)(_validate)))
    app.after_request(_add_headers)


def _check_host() -> None:
    """Links and their QR codes are built from it."""
    if not 0 < len(request.host) <= _LONGEST_HOST:
        # The name is left out, or made-up names could fill the log.
        logs.warn(
            "the host name is refused: it may have only letters, digits, hyphens and dots, "
            "so no underscore, and at most 63 of them between dots"
        )
        raise BadHost


def _send_to_public_address() -> ResponseReturnValue | None:
    """Once the site is HTTPS, a browser that comes another way cannot keep its cookie."""
    public_url = current_app.config["SETTINGS"].public_url
    if request.is_secure or not current_session().is_new:
        return None
    host = urlsplit(request.host_url).hostname or ""
    if (
        host == urlsplit(public_url).hostname
        or network.reach_of(host) is network.Reach.THIS_DEVICE
        or request.method != "GET"
        or request.blueprint in (None, "health")
        or _SENT_ON in request.args
    ):
        return None
    query = urlencode([*request.args.items(multi=True), (_SENT_ON, "1")])
    return redirect(f"{public_url}{quote(request.path)}?{query}")


def _check_form(validate: Callable[[str, str], None]) -> None:
    """A form may come from the page of any cookie that the browser holds."""
    if not request.endpoint or request.method in ("GET", "HEAD", "OPTIONS"):
        return
    sent = request.form.get("csrf_token") or next(
        filter(None, map(request.headers.get, _TOKEN_HEADERS)), ""
    )
    session = current_session()
    for device in session.cookies:
        session.use(device)
        with suppress(ValidationError):
            validate(sent, session["csrf_token"])
            return
    raise CSRFError


def _validate(token: str, _sessions_secret: str) -> None:
    """Flask-WTF reads the secret from the session. It is an argument to be in the cache's key."""
    validate_csrf(token)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if is_https():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    # Every page is personal: it carries the player's preferences, if nothing else.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
