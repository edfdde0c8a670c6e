"""Bringing a history to another browser, by a device link or a spare key, and unlinking one."""

import secrets

from flask import Blueprint, flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.i18n import N_, _, ngettext, pgettext, sentences
from app.records.people import deleting, devices, linking
from app.web.http.errors import problem
from app.web.http.limits import Rate, spend
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor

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


@blueprint.before_request
def _ration_links() -> None:
    """Making, opening and using one all count, whether or not its token is right."""
    makes_one = request.endpoint in ("devices.invite", "devices.make_key")
    if makes_one or "token" in (request.view_args or {}):
        spend(Rate.LINKS)


@blueprint.get("/devices")
def show() -> str:
    visitor = current_visitor()
    return render_template(
        "data/devices.html",
        devices=devices.devices_of(visitor),
        minutes=linking.INVITATION_MINUTES,
        key_dates=linking.key_dates(visitor),
    )


@blueprint.post("/devices/link")
def invite() -> Response:
    token = linking.invite(current_visitor(), _kind_of_device())
    return redirect(url_for(".invitation", token=token), 303)


@blueprint.get("/devices/link/<token:token>")
def invitation(token: str) -> ResponseReturnValue:
    """Its maker sees the QR code; anybody else is asked. A chat app's preview uses nothing up."""
    invitation = linking.find_invitation(token)
    if invitation is None:
        return _invitation_is_gone()
    if invitation.player_id != current_visitor().player_id:
        return _ask_to_join(is_key=False)
    link = link_to(url_for(".invitation", token=token))
    return render_template("data/invitation.html", link=link, expires=invitation.expires_at)


@blueprint.post("/devices/link/<token:token>")
def join(token: str) -> Response:
    if linking.accept_invitation(current_visitor(), token, _kind_of_device()):
        flash(N_("The devices are linked. They share this history from now on."), "devices-linked")
        return _joined()
    if linking.find_invitation(token):  # It is the visitor's own.
        return redirect(url_for(".invitation", token=token), 303)
    return _invitation_is_gone()


@blueprint.get("/key")
def key_settings() -> str:
    dates = linking.key_dates(current_visitor())
    return render_template(
        "data/key_settings.html", key_dates=dates, form_key=secrets.token_hex(16)
    )


@blueprint.post("/key")
def make_key() -> Response:
    token = linking.make_key(current_visitor(), request.form.get("form_key", ""), _kind_of_device())
    return redirect(url_for(".key", token=token), 303)


@blueprint.post("/key/revoke")
def revoke_key() -> Response:
    linking.revoke_keys(current_visitor())
    flash(N_("Your spare key is cancelled. It no longer opens your history."), "key-revoked")
    return redirect(url_for(".key_settings"), 303)


@blueprint.get("/key/<token:token>")
def key(token: str) -> ResponseReturnValue:
    """Its owner can save and print it; anybody else is asked."""
    owner = linking.owner_of_key(token)
    if owner is None:
        return _key_is_gone()
    if owner != current_visitor().player_id:
        return _ask_to_join(is_key=True)
    return render_template("data/key.html", token=token, link=link_to(url_for(".key", token=token)))


@blueprint.get("/key/<token:token>/file")
def key_file(token: str) -> Response:
    if linking.owner_of_key(token) is None:
        return _key_is_gone()
    link = link_to(url_for(".key", token=token))
    response = make_response(render_template("data/key_file.html", link=link))
    response.headers.set("Content-Disposition", "attachment", filename="wishdeck-spare-key.html")
    return response


@blueprint.post("/key/<token:token>")
def use_key(token: str) -> Response:
    if linking.use_key(current_visitor(), token, _kind_of_device()):
        flash(N_("Your history is now on this device."), "key-used")
        return _joined()
    if linking.owner_of_key(token):  # One of the two histories was merged meanwhile, so ask again.
        return redirect(url_for(".key", token=token), 303)
    return _key_is_gone()


@blueprint.get("/devices/<token:handle>/unlink")
def confirm_unlink(handle: str) -> ResponseReturnValue:
    visitor = current_visitor()
    linked = devices.devices_of(visitor)
    device = next((device for device in linked if device.handle == handle), None)
    if device is None or len(linked) == 1:
        return redirect(url_for(".show"))
    return render_template("data/unlink.html", device=device, has_key=linking.key_dates(visitor))


@blueprint.post("/devices/<token:handle>/unlink")
def unlink(handle: str) -> Response:
    visitor = current_visitor()
    if not devices.unlink(visitor, handle, keeps_key="keep_key" in request.form):
        return problem(
            404, _("Nothing to unlink"), _("That device is not linked to another one here.")
        )
    is_own = devices.is_own_handle(visitor, handle)
    if is_own:
        flash(
            N_("This device is unlinked. Your history stays on the others."), "this-device-unlinked"
        )
    else:
        flash(N_("That device is unlinked. Your history stays here."), "that-device-unlinked")
    return redirect(url_for(".show"), 303)


@blueprint.app_template_filter()
def device_name(device: devices.Linked) -> str:
    """No two of a player's devices have the same."""
    parts = (device.kind or pgettext("of an unknown kind", "Device")).split("/", 1)
    names = [_("Mac or iPad") if part == "Mac" else part for part in parts]
    # Translators: like "Safari on iPhone".
    name = _("{browser} on {system}", browser=names[0], system=names[1]) if names[1:] else names[0]
    return name if device.number == 1 else f"{name} ({device.number})"


def _kind_of_device() -> str | None:
    agent = request.user_agent.string
    found = (
        next((name for word, name in names.items() if word in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return "/".join(filter(None, found)) or None


def _ask_to_join(*, is_key: bool) -> str:
    plays = deleting.count_plays(current_visitor())
    return render_template("data/join.html", is_key=is_key, plays=plays)


def _joined() -> Response:
    return redirect(url_for("history.show"), 303)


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


def _key_is_gone() -> Response:
    return problem(
        410,
        _("This spare key does not work"),
        _("It has been replaced or cancelled, or its link was typed wrongly."),
    )
