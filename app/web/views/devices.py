"""A player's devices: linking one, leaving one, and joining two histories that share one."""

import secrets
from contextlib import suppress

from babel.dates import format_date
from flask import Blueprint, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DatabaseError
from werkzeug import Response

from app.i18n import N_, _, language, locale_of, ngettext, pgettext, sentences
from app.records.db import faults
from app.records.people import days, devices, linking, merging, players, summary
from app.records.people.visitor import Visitor
from app.web.http.errors import problem
from app.web.http.limits import Rate, spend
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor, is_htmx

blueprint = Blueprint("devices", __name__)

# By a word of the User-Agent. The first match counts, because most name their rivals too.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",  # An iPad's Safari says this too.
    "Linux": "Linux",
}


@blueprint.after_app_request
def _note_use(response: Response) -> Response:
    """Only pages count, so a click costs nothing more. A page opens even on a full disk."""
    is_page = request.method == "GET" and response.status_code == 200 and not is_htmx()
    if is_page and response.mimetype == "text/html" and "visitor" in g:
        with suppress(*faults.UNAVAILABLE, DatabaseError):
            if current_visitor().player_id:
                devices.note_use(current_visitor())
    return response


@blueprint.get("/devices")
def show() -> str:
    visitor = current_visitor()
    others = [
        one for one in players.on_device(visitor.device_id) if one.player_id != visitor.player_id
    ]
    return render_template(
        "data/devices.html",
        devices=devices.devices_of(visitor),
        minutes=linking.INVITATION_MINUTES,
        key_dates=linking.keys_of(visitor.player_id).dates,
        others=[(one, summary.count_plays(one.player_id)) for one in others],
    )


@blueprint.post("/devices/link")
def invite() -> Response:
    spend(Rate.LINKS)
    token = linking.invite(current_visitor(), kind_of_device())
    return redirect(url_for(".invitation", token=token), 303)


@blueprint.get("/devices/link/<token:token>")
def invitation(token: str) -> ResponseReturnValue:
    """Its maker sees the QR code; anybody else is asked. A chat app's preview uses nothing up."""
    spend(Rate.LINKS)
    invitation = linking.find(token)
    if invitation is None or invitation.expires_at is None:
        return _invitation_is_gone()
    if invitation.player_id != current_visitor().player_id:
        return render_template("data/add.html")
    link = link_to(url_for(".invitation", token=token))
    return render_template("data/invitation.html", link=link, expires=invitation.expires_at)


@blueprint.post("/devices/link/<token:token>")
def accept(token: str) -> Response:
    spend(Rate.LINKS)
    news = N_("The devices are linked. They share this history from now on.")
    return use_link(token, news, "devices-linked") or _invitation_is_gone()


@blueprint.get("/devices/join")
def confirm_join() -> ResponseReturnValue:
    host, guest = map(summary.summary_of, (current_visitor(), _guest()))
    if guest.player_id in (None, host.player_id):
        return redirect(url_for(".show"))
    return render_template("data/join.html", host=host, guest=guest, tag=request.args["guest"])


@blueprint.post("/devices/join")
def join() -> Response:
    visitor, guest = current_visitor(), _guest()
    merging.join(visitor, guest, request.form.get("shown", ""))
    if guest.player_id:
        return ask_again(url_for(".confirm_join", guest=guest.tag))
    flash(N_("The two histories are now one."), "histories-joined")
    return redirect(url_for("history.show"), 303)


@blueprint.get("/devices/leave")
def confirm_leave() -> ResponseReturnValue:
    history = summary.summary_of(current_visitor())
    device = next((device for device in history.devices if device.is_this_one), None)
    if device is None:
        return redirect(url_for(".show"))
    return render_template(
        "data/leave.html", device=device, form_key=secrets.token_hex(16), **history._asdict()
    )


@blueprint.get("/devices/<token:handle>/unlink")
def confirm_unlink(handle: str) -> ResponseReturnValue:
    visitor = current_visitor()
    device = next((one for one in devices.devices_of(visitor) if one.handle == handle), None)
    if device is None or device.is_this_one:
        return redirect(url_for(".confirm_leave" if device else ".show"))
    keys = linking.keys_of(visitor.player_id)
    return render_template("data/unlink.html", device=device, keys=keys)


@blueprint.post("/devices/<token:handle>/unlink")
def unlink(handle: str) -> Response:
    visitor = current_visitor()
    keys = None if "keep_key" in request.form else request.form.get("shown", "")
    is_off = devices.unlink(visitor, handle, cancels_keys=keys)
    if devices.is_own_handle(visitor, handle):
        if not is_off:
            return ask_again(url_for(".confirm_leave"))
        flash(
            N_("You are off this device. Your spare key brings you back."), "this-device-unlinked"
        )
        return redirect(url_for("history.show"), 303)
    if not is_off:
        return problem(
            404, _("Nothing to unlink"), _("That device is not linked to another one here.")
        )
    flash(N_("That device is unlinked. Your history stays here."), "that-device-unlinked")
    return redirect(url_for(".show"), 303)


def use_link(token: str, news: str, category: str) -> Response | None:
    """None if it does not work. Where somebody has played here, joining is the next question."""
    visitor = current_visitor()
    before = {one.player_id: one for one in players.on_device(visitor.device_id)}
    try:
        if not linking.use(visitor, token, kind_of_device()):
            return None
    except players.DeviceIsFull as refusal:
        advice = _("Take a player off this device, and then try again.")
        return problem(403, _("This device is full"), sentences(str(refusal), advice))
    flash(news, category)
    if visitor.player_id not in before:
        for one in before.values():
            if one.is_playing:
                return redirect(url_for("devices.confirm_join", guest=one.tag), 303)
    return redirect(url_for("history.show"), 303)


def ask_again(address: str) -> Response:
    flash(N_("Something changed since you opened that page. Please check again."), "asked-again")
    return redirect(address, 303)


@blueprint.app_template_filter()
def last_used(device: devices.Linked) -> str:
    moment = days.now() if device.is_this_one else device.last_used
    if moment is None:
        return _("We do not know when it was last used")
    day = days.day_of(moment, current_visitor().zone)
    return _("Last used on {date}", date=format_date(day, "long", locale=locale_of(language())))


@blueprint.app_template_filter()
def device_name(device: devices.Linked) -> str:
    """No two of a player's devices have the same."""
    parts = (device.kind or pgettext("of an unknown kind", "Device")).split("/", 1)
    names = [_("Mac or iPad") if part == "Mac" else part for part in parts]
    # Translators: like "Safari on iPhone".
    name = _("{browser} on {system}", browser=names[0], system=names[1]) if names[1:] else names[0]
    return name if device.number == 1 else f"{name} ({device.number})"


def kind_of_device() -> str | None:
    agent = request.user_agent.string
    found = (
        next((name for word, name in names.items() if word in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return "/".join(filter(None, found)) or None


def _guest() -> Visitor:
    """Another player of this device, whom the address names by their tag."""
    return Visitor(current_visitor().device_id, tag=request.args.get("guest", ""))


def _invitation_is_gone() -> Response:
    told = [_("It has been used, or it is too old. Make a new one on your other device.")]
    # Whoever made or used the link may well come back to it.
    if (others := len(devices.devices_of(current_visitor())) - 1) > 0:
        told.append(
            ngettext(
                "This device is linked to {count} other.",
                "This device is linked to {count} others.",
                others,
            )
        )
    return problem(410, _("This link no longer works"), sentences(*told))
