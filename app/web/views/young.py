"""Keeping a young player among the games. Any other page first asks a grown-up's question.

That stops stray taps, and is no password: the answer is always the same.
"""

from math import prod

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.web.http.urls import is_own_address
from app.web.http.visitors import current_visitor, is_htmx

blueprint = Blueprint("young", __name__)

FACTORS = 7, 8
#: What needs no reading, or is never shown.
_OPEN_BLUEPRINTS = {"health", "home", "keeping", "offline", "sky", "table", "young"}
_OPEN_ENDPOINTS = {"players.show", "players.switch", "players.add"}
_CHILDS_PAGES = {"home.show", "table.show"}


@blueprint.before_app_request
def ask_for_a_grown_up() -> ResponseReturnValue | None:
    """A grown-up's answer holds until the device is back at home or at a table."""
    if request.method == "GET" and request.endpoint in _CHILDS_PAGES:
        session.pop("grown_up", None)
    is_open = request.blueprint in _OPEN_BLUEPRINTS or request.endpoint in _OPEN_ENDPOINTS
    if is_open or not request.blueprint or not _is_child_alone():
        return None
    if is_htmx():
        return "", 403, {"HX-Redirect": url_for("home.show")}
    if request.method == "POST":
        return _gate(url_for("preferences.show")), 403
    return _gate(request.script_root + request.full_path.removesuffix("?"))


@blueprint.get("/grown-up")
def ask() -> str:
    """The way to the switch itself."""
    return _gate(url_for("players.show"))


@blueprint.post("/grown-up")
def answer() -> ResponseReturnValue:
    onward = request.form.get("onward", "")
    if not is_own_address(onward):
        onward = url_for("preferences.show")
    if request.form.get("answer", type=int) != prod(FACTORS):
        return _gate(onward, is_wrong=True), 422
    session["grown_up"] = True
    return redirect(onward, 303)


def _is_child_alone() -> bool:
    return current_visitor().preferences.young and "grown_up" not in session


def _gate(onward: str, *, is_wrong: bool = False) -> str:
    return render_template("young/gate.html", factors=FACTORS, onward=onward, is_wrong=is_wrong)
