"""The Settings page, and saving what is chosen there or at a table."""

import re

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.engine import GAMES
from app.i18n import N_
from app.records.people.preferences import CHOICES, SWITCHES, DealKind
from app.web.http.visitors import current_visitor, is_htmx
from app.web.views.dealing import fresh_address

blueprint = Blueprint("preferences", __name__)

_TABLE_ADDRESS = re.compile(r"/[a-z-]+/[0-9]{1,9}")
_KINDS = tuple(DealKind)


@blueprint.get("/preferences")
def show() -> str:
    return render_template("preferences.html", back=_table_to_return_to())


@blueprint.post("/preferences")
def save() -> Response:
    current_visitor().save_preferences(_changes(request.form))
    if is_htmx():
        return Response(status=204)
    if game := GAMES.get(request.form.get("deal", "")):
        shown = request.form.get(f"kind-{game.id}", "")
        return redirect(fresh_address(game, DealKind(shown) if shown in _KINDS else None), 303)
    if back := _table_to_return_to():
        return redirect(back, 303)
    flash(N_("Your settings are saved."), "preferences-saved")
    return redirect(url_for(".show"), 303)


def _table_to_return_to() -> str:
    back = request.values.get("back", "")
    return back if _TABLE_ADDRESS.fullmatch(back) else ""


def _changes(form: MultiDict[str, str]) -> dict[str, object]:
    """What the player changed in this form, which may be older than what is stored.

    A box that is not ticked sends nothing, so `shown` lists the boxes that the form had.
    `was-<name>` is what a field held when the form was made.
    """
    sent = dict.fromkeys(form.getlist("shown"), "") | {name: form[name] or "on" for name in form}
    new = {name: value for name, value in sent.items() if value != form.get(f"was-{name}")}
    boxes = {name: bool(new[name]) for name in form.getlist("shown") if name in new}

    kinds = {id: kind for id in GAMES if (kind := new.get(f"kind-{id}")) in _KINDS}
    return {
        **({"was_offered_tell_lost": True} if boxes.get("tell_lost") else {}),
        **{name: boxes[name] for name in SWITCHES if name in boxes},
        **{name: new[name] for name, words in CHOICES.items() if new.get(name) in words},
        "winnable_only": {id: kind != DealKind.ANY for id, kind in kinds.items()},
        "difficulty": kinds,
    }
