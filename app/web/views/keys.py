"""The spare key: making, saving, using and cancelling it.

A key lasts, so it travels in forms and in its link's fragment, and never in a path or a query,
which a proxy may log.
"""

import re
import secrets

from flask import (
    Blueprint,
    abort,
    flash,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.i18n import N_, _
from app.records.people import linking
from app.web.http.errors import problem
from app.web.http.limits import Rate, spend
from app.web.http.links import Link, link_to
from app.web.http.visitors import current_visitor
from app.web.views import devices

blueprint = Blueprint("keys", __name__)


@blueprint.get("/key")
def show() -> str:
    keys = linking.keys_of(current_visitor().player_id)
    return render_template("data/key_settings.html", keys=keys, form_key=secrets.token_hex(16))


@blueprint.post("/key")
def make() -> ResponseReturnValue:
    """The answer itself shows the key, because a redirect would need it in an address."""
    spend(Rate.LINKS)
    form_key, shown = request.form.get("form_key", ""), request.form.get("shown", "")
    token = linking.make_key(current_visitor(), form_key, shown, devices.kind_of_device())
    if token is None:
        return devices.ask_again(url_for(".show"))
    then_leave = "then_leave" in request.form
    return render_template("data/key.html", token=token, link=_link(token), then_leave=then_leave)


@blueprint.get("/key/replace")
def confirm_replace() -> ResponseReturnValue:
    return _ask_to_end(replaces=True)


@blueprint.get("/key/revoke")
def confirm_revoke() -> ResponseReturnValue:
    return _ask_to_end(replaces=False)


@blueprint.post("/key/revoke")
def revoke() -> Response:
    if not linking.revoke_keys(current_visitor(), request.form.get("shown", "")):
        return devices.ask_again(url_for(".confirm_revoke"))
    flash(N_("Your spare key is cancelled. It no longer opens your history."), "key-revoked")
    return redirect(url_for(".show"), 303)


@blueprint.post("/key/file")
def save() -> Response:
    spend(Rate.LINKS)
    if not linking.find(token := _typed_token()):
        return _key_is_gone()
    response = make_response(render_template("data/key_file.html", link=_link(token)))
    response.headers.set("Content-Disposition", "attachment", filename="wishdeck-spare-key.html")
    return response


@blueprint.get("/key/open")
def ask() -> str:
    token = session.pop("key") if "key" in session else ""
    return render_template("data/key_use.html", typed=token and _link(token).url)


@blueprint.post("/key/open")
def use() -> ResponseReturnValue:
    spend(Rate.LINKS)
    news = N_("Your history is now on this device.")
    if (token := _typed_token()) and (arrival := devices.use_link(token, news, "key-used")):
        return arrival
    error = _("That is not a whole spare key. Please copy it again.")
    if token:
        error = _("That spare key has been replaced or cancelled, or it was typed wrongly.")
    page = render_template("data/key_use.html", typed=request.form.get("key", ""), error=error)
    return page, 410 if token else 400


@blueprint.get("/key/<token:token>")
def old_link(token: str) -> Response:
    """Keys that were saved or printed in this form must go on working."""
    return redirect(hand_over(token))


def hand_over(token: str) -> str:
    """The address of the form, which will then be filled in with this key."""
    spend(Rate.LINKS)
    if not linking.find(token):
        abort(_key_is_gone())
    session["key"] = token
    return url_for("keys.ask")


def _ask_to_end(*, replaces: bool) -> ResponseReturnValue:
    keys = linking.keys_of(current_visitor().player_id)
    if not keys.dates:
        return redirect(url_for(".show"))
    return render_template(
        "data/key_end.html", replaces=replaces, keys=keys, form_key=secrets.token_hex(16)
    )


def _typed_token() -> str:
    """Of a link, a message that holds one, or the token alone. Empty if there is none."""
    found = re.search(r"\b[0-9a-f]{32}(?![0-9a-z])", request.form.get("key", "").lower(), re.ASCII)
    return found[0] if found else ""


def _link(token: str) -> Link:
    return link_to(url_for("keys.ask", _anchor=token))


def _key_is_gone() -> Response:
    return problem(
        410,
        _("This spare key does not work"),
        _("It has been replaced or cancelled, or its link was typed wrongly."),
    )
