"""Who is playing on this device: adding a player, switching, and changing one's picture."""

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.i18n import N_, _, pgettext
from app.records.db.models.people import MOST_PLAYERS
from app.records.errors import Refused
from app.records.people import players, profiles
from app.records.people.players import Person
from app.web.http.visitors import current_visitor, is_htmx
from app.web.views.sharing import typed_nickname

blueprint = Blueprint("players", __name__, url_prefix="/players")


@blueprint.get("")
def show(error: str = "") -> str:
    visitor = current_visitor()
    people = players.on_device(visitor.device_id)
    return render_template(
        "players/page.html",
        people=people,
        me=_visitor_among(people),
        has_room=len(people) < MOST_PLAYERS,
        most=MOST_PLAYERS,
        error=error,
    )


@blueprint.post("")
def add() -> ResponseReturnValue:
    try:
        is_new = profiles.add_player(current_visitor(), typed_nickname(), is_young=_is_young())
    except Refused as refusal:
        return show(str(refusal)), 422
    if not is_new:
        flash(N_("That player is already on this device, and is playing now."), "player-known")
    return redirect(url_for("home.show"), 303)


@blueprint.post("/switch")
def switch() -> Response:
    if not players.switch(current_visitor(), request.form.get("to", "")):
        abort(404, _("That player is not on this device."))
    return redirect(url_for("home.show"), 303)


@blueprint.post("/change")
def change() -> ResponseReturnValue:
    picture = request.form.get("picture", "")
    try:
        profiles.change(current_visitor(), typed_nickname(), picture, is_young=_is_young())
    except Refused as refusal:
        return show(str(refusal)), 422
    flash(N_("Your settings are saved."), "player-changed")
    return redirect(url_for(".show"), 303)


@blueprint.app_context_processor
def _who_is_playing() -> dict[str, Person | None]:
    """For the site's bar, on a device that is shared. Tables and error pages do without."""
    if is_htmx() or "preferences" in g or request.blueprint == "table":
        return {}
    visitor = current_visitor()
    people = players.on_device(visitor.device_id) if visitor.player_id else []
    return {"playing": _visitor_among(people) if len(people) > 1 else None}


@blueprint.app_template_global()
def picture_names() -> dict[str, str]:
    return {
        "cat": pgettext("a player's picture", "Cat"),
        "owl": pgettext("a player's picture", "Owl"),
        "fox": pgettext("a player's picture", "Fox"),
        "rabbit": pgettext("a player's picture", "Rabbit"),
        "bear": pgettext("a player's picture", "Bear"),
        "fish": pgettext("a player's picture", "Fish"),
        "frog": pgettext("a player's picture", "Frog"),
        "hedgehog": pgettext("a player's picture", "Hedgehog"),
        "moon": pgettext("a player's picture", "Moon"),
        "flower": pgettext("a player's picture", "Flower"),
        "boat": pgettext("a player's picture", "Boat"),
        "bee": pgettext("a player's picture", "Bee"),
    }


def _visitor_among(people: list[Person]) -> Person | None:
    return next((one for one in people if one.player_id == current_visitor().player_id), None)


def _is_young() -> bool:
    return request.form.get("young", "").lower() not in ("", "0", "false", "off")
