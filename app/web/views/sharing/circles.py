"""A player's circles, a circle's page and its settings."""

from collections.abc import Iterable
from datetime import date
from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.i18n import N_, _
from app.records.db.models.circles import Circle, Member, Sign
from app.records.errors import Refused
from app.records.people import players
from app.records.people.visitor import Visitor
from app.records.play import daily
from app.records.sharing import circle_news, circle_results, circles, nicknames
from app.records.sharing.circle_results import SHARES_SHOWN
from app.web.http.limits import Rate, spend
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor
from app.web.views.sharing import own_nickname, typed_nickname
from app.web.views.sharing.sheet import finished_play

blueprint = Blueprint("circles", __name__, url_prefix="/circles")

#: No list of shared cards is longer, whatever the address asks for.
_MOST_SHARES = 10_000


@blueprint.get("")
def index(error: str = "") -> str:
    own = circles.circles_of(current_visitor().player_id)
    return render_template("circles/index.html", circles=own, nickname=own_nickname(), error=error)


@blueprint.post("")
def make() -> ResponseReturnValue:
    spend(Rate.CIRCLES)
    try:
        circle = circles.make(current_visitor(), _typed_name(), typed_nickname())
    except Refused as refusal:
        return index(str(refusal)), 422
    return redirect(url_for(".show", token=circle.token), 303)


@blueprint.get("/<token:token>")
def show(token: str) -> ResponseReturnValue:
    visitor = current_visitor()
    if circles.membership(visitor.player_id, _find(token)):
        daily.find_game_of(visitor.today)
    circle = _find(token)  # A search takes long enough for it to change.
    if not circles.membership(visitor.player_id, circle):
        return _invite(token)
    day = _chosen_day(request.args.get("day", ""))
    shares = min(max(request.args.get("cards", 0, type=int), SHARES_SHOWN), _MOST_SHARES)
    if token != circle.token:
        return redirect(_page_url(circle, day, shares), 303)
    week = circle_results.week_of(circle, visitor.today, day, shares)
    if (me := _me_among(week.members)) is None:  # The visitor has just gone, or the circle has.
        return _invite(token)
    circle_news.note_seen(me, week, day)
    circle_news.forget_old_signs(circle)
    return render_template(
        "circles/page.html",
        circle=circle,
        me=me,
        today=visitor.today,
        day=day,
        week=week,
        outsiders=_outsiders(week.members),
        link=link_to(url_for(".show", token=token)),
    )


@blueprint.post("/<token:token>/join")
def join(token: str) -> ResponseReturnValue:
    spend(Rate.CIRCLES)
    circle = _find(token)
    try:
        is_new = circles.join(current_visitor(), circle, typed_nickname())
    except Refused as refusal:
        return _invite(token, refusal), 422
    if is_new:
        flash(N_("Welcome! You are in the circle."), "circle-joined")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/bring")
def bring(token: str) -> Response:
    """A member brings in another player of the same device."""
    spend(Rate.CIRCLES)
    (circle, _me), visitor = _joined(token), current_visitor()
    who = request.form.get("who", "")
    if all(person.tag != who for person in players.on_device(visitor.device_id)):
        abort(404, _("That player is not on this device."))
    circles.join(Visitor(visitor.device_id, visitor.zone, tag=who), circle, "")
    flash(N_("That player is in the circle now."), "player-brought")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/cards")
def share(token: str) -> Response:
    circle, _me = _joined(token)
    uid = request.form.get("play", "")
    circles.share_result(current_visitor(), circle, finished_play(uid if uid.isalnum() else ""))
    flash(N_("The circle can now try your cards."), "cards-shared")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/sign")
def react(token: str) -> Response:
    (circle, me), visitor = _joined(token), current_visitor()
    receiver, about = request.form.get("member", 0, type=int), request.form.get("about", "")
    sign, day = request.form.get("sign", type=Sign), _chosen_day(about)
    shares = circle_results.shares_down_to(circle, about)
    week = circle_results.week_of(circle, visitor.today, day, shares)
    entries = (*week.shared, *(days[day] for days in week.entries.values()))
    if receiver == me.id or not any(
        entry.result and (entry.member.id, entry.about) == (receiver, about) for entry in entries
    ):
        abort(409)
    circles.react(visitor, circle, receiver, about, sign)
    return redirect(result_url(circle, receiver, about), 303)


@blueprint.get("/<token:token>/settings")
def settings(token: str, error: str = "") -> str:
    circle = _find(token)
    members = circles.members_of(circle)
    me = _me_among(members) or _shut_out(token)
    return render_template(
        "circles/settings.html",
        circle=circle,
        me=me,
        members=members,
        nickname=own_nickname(),
        error=error,
    )


@blueprint.post("/<token:token>/nickname")
def save_nickname(token: str) -> ResponseReturnValue:
    circle, _me = _joined(token)
    try:
        nicknames.save(current_visitor(), typed_nickname())
    except Refused as refusal:
        return settings(token, str(refusal)), 422
    flash(N_("Your nickname is saved."), "nickname-saved")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/leave")
def leave(token: str) -> Response:
    circle, visitor = _find(token), current_visitor()
    if not circles.membership(visitor.player_id, circle):
        return _go_to(".index")
    circles.leave(visitor, circle)
    flash(N_("You have left the circle."), "circle-left")
    return _go_to(".index")


@blueprint.post("/<token:token>/rename")
def rename(token: str) -> ResponseReturnValue:
    circle = _led(token)
    try:
        circles.rename(current_visitor(), circle, _typed_name())
    except Refused as refusal:
        return settings(token, str(refusal)), 422
    flash(N_("The circle has its new name."), "circle-renamed")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/remove")
def remove(token: str) -> ResponseReturnValue:
    circle, member_id = _led(token), request.form.get("member", 0, type=int)
    if not circles.remove(current_visitor(), circle, member_id):
        return settings(token, _("That person had already gone, so nobody was removed.")), 409
    flash(N_("That person is not in the circle any more."), "member-removed")
    return _go_to(".settings", circle)


@blueprint.post("/<token:token>/link")
def replace_link(token: str) -> Response:
    circle = _led(token)
    spend(Rate.CIRCLES)  # Each old link is kept.
    circles.replace_link(current_visitor(), circle)
    flash(N_("The circle has a new link. Nobody can join with the old one."), "circle-relinked")
    return _go_to(".show", circle)


@blueprint.post("/<token:token>/end")
def end(token: str) -> Response:
    circles.end(current_visitor(), _led(token))
    flash(N_("The circle has ended."), "circle-ended")
    return _go_to(".index")


def result_url(circle: Circle, member_id: int, about: str) -> str:
    """Where the circle's page shows that member's result, for a day or for shared cards."""
    page = _page_url(circle, _chosen_day(about), circle_results.shares_down_to(circle, about))
    return f"{page}#result-{member_id}-{about}"


def _page_url(circle: Circle, day: date, shares: int) -> str:
    return url_for(
        "circles.show",
        token=circle.token,
        day=None if day == current_visitor().today else day,
        cards=None if shares == SHARES_SHOWN else shares,
    )


def _find(token: str) -> Circle:
    return circles.find_circle(token, current_visitor().player_id) or abort(
        404, _("This circle has ended, or it has a new link. Ask the person who invited you.")
    )


def _joined(token: str) -> tuple[Circle, Member]:
    circle = _find(token)
    me = circles.membership(current_visitor().player_id, circle)
    return circle, me or _shut_out(token)


def _me_among(members: Iterable[Member]) -> Member | None:
    return next((each for each in members if each.player_id == current_visitor().player_id), None)


def _outsiders(members: Iterable[Member]) -> list[players.Person]:
    """This device's players who could be brought in. A circle knows people by their nicknames."""
    inside = {member.player_id for member in members}
    here = players.on_device(current_visitor().device_id)
    return [person for person in here if person.nickname and person.player_id not in inside]


def _shut_out(token: str) -> NoReturn:
    _find(token)  # It may have ended this moment.
    abort(403, _("Only the people in this circle can see this."))


def _led(token: str) -> Circle:
    circle = _find(token)
    if not circles.is_leader(current_visitor(), circle):
        abort(403, _("Only the person who leads this circle can do that."))
    return circle


def _invite(token: str, refusal: Refused | None = None) -> str:
    circle, has_room = _find(token), True
    try:
        circles.check_room(current_visitor().player_id, circle)
    except Refused as no_room:
        refusal, has_room = no_room, False
    return render_template(
        "circles/join.html",
        circle=circle,
        error=str(refusal or ""),
        has_room=has_room,
        nickname=own_nickname(),
        is_name_in_use=isinstance(refusal, nicknames.NicknameInUse),
    )


def _typed_name() -> str:
    return nicknames.read_circle_name(request.form.get("name", ""))


def _chosen_day(text: str) -> date:
    """One of the last seven days, or else today."""
    today = current_visitor().today
    return next((day for day in circle_results.days_to(today) if str(day) == text), today)


def _go_to(endpoint: str, circle: Circle | None = None) -> Response:
    return redirect(url_for(endpoint, token=circle.token if circle else None), 303)
