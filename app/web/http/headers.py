"""The headers that every answer carries."""

from flask import Flask, Response, current_app, request

from app.web.http.languages import LISTED_PAGES
from app.web.http.links import is_https
from app.web.http.visitors import is_htmx

_ALWAYS = {
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self'; style-src 'self'; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
}
#: The answer to a click is never shown by itself, cached or crawled.
_BUT_FOR_CLICKS = {
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding, Accept-Language, Cookie",
    "X-Frame-Options": "DENY",
}


def init_app(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers.extend(_ALWAYS.items())
    # It tells an open page that Wishdeck has answered, and whether it has been upgraded.
    headers.add("Wishdeck-Release", current_app.config["RELEASE"])
    if is_https():
        headers.add("Strict-Transport-Security", "max-age=31536000")
    if not (request.method == "POST" and is_htmx()):
        headers.extend(_BUT_FOR_CLICKS.items())
        if request.endpoint not in LISTED_PAGES:
            headers.add("X-Robots-Tag", "noindex")
    # Every page is personal: it carries the player's preferences, if nothing else.
    if "Cache-Control" not in headers:
        headers.add("Cache-Control", "no-store")
    return response
