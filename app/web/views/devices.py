"""Playing on another device."""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from app.records.people import deleting, devices
from app.web.http.errors import problem
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor
from app.words import plural

blueprint = Blueprint("devices", __name__, url_prefix="/devices")


@blueprint.get("")
def show() -> str:
    return render_template(
        "data/devices.html",
        devices=devices.devices_of(current_visitor()),
        minutes=devices.LINK_MINUTES,
    )


@blueprint.post("/link")
def invite() -> Response:
    return redirect(url_for(".invitation", token=devices.invite(current_visitor())), 303)


@blueprint.get("/link/<token:token>")
def invitation(token: str) -> Response | str:
    """Its maker sees the QR code; anybody else is asked. A chat app's preview uses nothing up."""
    visitor, invitation = current_visitor(), devices.find_invitation(token)
    if invitation is None:
        return _gone()
    if invitation.player_id == visitor.player_id:
        link = link_to(url_for(".invitation", token=token))
        return render_template("data/invitation.html", link=link, expires=invitation.expires_at)
    return render_template("data/join.html", token=token, plays=deleting.count_plays(visitor))


@blueprint.post("/link/<token:token>")
def join(token: str) -> Response:
    if not devices.find_invitation(token) or not devices.accept(current_visitor(), token):
        return _gone()
    flash("The devices are linked. They share this history from now on.")
    return redirect(url_for("history.show"), 303)


@blueprint.post("/<token:handle>/unlink")
def unlink(handle: str) -> Response:
    if not devices.unlink(current_visitor(), handle):
        return problem(404, "No such device", "That device is not linked to this one.")
    flash("That device is unlinked. It starts afresh, and the history stays here.")
    return redirect(url_for(".show"), 303)


def _gone() -> Response:
    others = len(devices.devices_of(current_visitor())) - 1
    # Whoever made or used the link may well come back to it.
    linked = f"This device is linked to {plural(others, 'other')}. " if others > 0 else ""
    return problem(
        410,
        "This link has had its day",
        f"It has been used, or is more than {devices.LINK_MINUTES} minutes old. {linked}"
        "To link another, make a new link under History, “Play on another device”.",
    )
