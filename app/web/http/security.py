"""CSRF protection and the headers that every page carries."""

from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost

from app.web.http import logs, network, sessions
from app.web.http.links import is_https
from app.web.http.sessions import current_session

_LONGEST_HOST = 253 + len(":65535")
#: Marks a redirect, so that a proxy which hides the public name from us makes no loop.
_SENT_ON = "public"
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
    sessions.init_app(app)
    app.add_template_global(lambda: "-", "csrf_token")
    app.before_request(_check_host)
    if (app.config["SETTINGS"].public_url or "").startswith("https:"):
        app.before_request(_send_to_public_address)
    app.before_request(_check_form)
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


def _check_form() -> None:
    if not request.endpoint or request.method in ("GET", "HEAD", "OPTIONS"):
        return
    if sessions.is_cross_site() or current_session().is_new:
        raise CSRFError


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if is_https():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    # Every page is personal: it carries the player's preferences, if nothing else.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
