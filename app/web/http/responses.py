"""Answers that suit both a plain form and htmx."""

from flask import redirect
from werkzeug import Response

from app.web.http.visitors import is_htmx


def see_other(url: str) -> Response:
    """After a POST, send the whole window to another page."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)
