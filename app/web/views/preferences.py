"""The preferences page, and the same form in the table's menu."""

import re

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response

from app.engine import GAMES
from app.records.people.preferences import SWITCHES
from app.web.http.visitors import current_visitor, is_htmx

blueprint = Blueprint("preferences", __name__)

_TABLE_ADDRESS = re.compile(r"/[a-z-]+/[0-9]{1,9}")


@blueprint.get("/preferences")
def show() -> str:
    return render_template("preferences.html")


@blueprint.post("/preferences")
def save() -> Response:
    """A box that is not ticked sends nothing, so `shown` lists the boxes that the form had."""
    form, shown = request.form, request.form.getlist("shown")
    changes: dict[str, object] = {name: name in form for name in SWITCHES if name in shown}
    changes["winnable_only"] = {
        id: f"winnable-{id}" in form for id in GAMES if f"winnable-{id}" in shown
    }
    if "theme" in form:
        changes["theme"] = form["theme"]
    current_visitor().save_preferences(changes)

    if is_htmx():
        return Response(status=204)
    if _TABLE_ADDRESS.fullmatch(back := form.get("back", "")):
        return redirect(back, 303)
    flash("Your preferences are saved.")
    return redirect(url_for(".show"), 303)
