"""CSRF protection and the headers that every page carries."""

from flask import Flask, Response

from app.web.http.links import is_https
from app.web.http.sessions import Protection, Sessions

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
    # A game may stay open for days, and some browsers never send a referrer.
    app.config.update(WTF_CSRF_TIME_LIMIT=None, WTF_CSRF_SSL_STRICT=False)
    Protection(app)
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if is_https():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    # Every page is personal: it carries the player's preferences, if nothing else.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
