"""What a result's link shows: the sender's result, and those that friends have added."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine import Deal
from app.i18n import N_, _
from app.records.db.models.shares import Share
from app.records.errors import Refused
from app.records.play import plays, results
from app.records.sharing import circles, friends, nicknames, shares
from app.web.http.visitors import current_visitor, is_htmx
from app.web.views import handouts
from app.web.views.coaching.viewer import Viewer
from app.web.views.sharing import own_nickname, sheet, typed_nickname, words

blueprint = Blueprint("results", __name__, url_prefix="/plays")


@blueprint.get("/<token:token>")
def result(token: str) -> str:
    return _render(_find(token))


@blueprint.get("/<token:token>/replay")
def replay(token: str) -> ResponseReturnValue:
    viewer = Viewer(plays.timeline_of(_find(token)))
    return viewer.render("coaching/replay.html", back_url=url_for(".result", token=token))


@blueprint.post("/<token:token>/add")
def add(token: str) -> ResponseReturnValue:
    share, visitor = _find(token), current_visitor()
    try:
        if nickname := typed_nickname():
            nicknames.check(visitor.player_id, nickname)
        is_added = friends.add(visitor, share)
        if nickname:
            nicknames.save(visitor, nickname)
    except Refused as refusal:
        return _render(_find(token), error=str(refusal)), 422
    if is_added:
        flash(N_("Your result is added."), "result-added")
    return _done(share)


@blueprint.post("/<token:token>/nickname")
def rename(token: str) -> ResponseReturnValue:
    share, visitor = _find(token), current_visitor()
    try:
        if not friends.comparison_of(visitor, share).own:
            raise Refused(_("Add your result first. Then it can have a nickname."))
        nicknames.save(visitor, typed_nickname())
    except Refused as refusal:
        return _render(_find(token), error=str(refusal)), 422
    flash(N_("Your nickname is saved."), "nickname-saved")
    return _done(share)


@blueprint.post("/<token:token>/remove")
def remove(token: str) -> ResponseReturnValue:
    share, id = _find(token), request.form.get("result", 0, type=int)
    if not 0 < id < 2**63:
        abort(400, _("The form did not say which result to remove."))
    try:
        is_removed = friends.remove(current_visitor(), share, id)
    except Refused as refusal:
        abort(403, str(refusal))
    if is_removed:
        flash(N_("That result is removed."), "result-removed")
    return _done(share)


@blueprint.post("/<token:token>/withdraw")
def withdraw(token: str) -> ResponseReturnValue:
    share, visitor = _find(token), current_visitor()
    uid, circle = shares.own_uid(visitor, share) or abort(403), circles.circle_of(share.token)
    circles.withdraw(visitor, share)
    if circle:
        flash(N_("That result is removed."), "result-removed")
    else:
        flash(N_("You stopped sharing. The link does not work any more."), "link-withdrawn")
    if is_htmx():
        return sheet.play(uid)
    if circle:
        return redirect(url_for("circles.show", token=circle.token), 303)
    return redirect(url_for("sharing.play", uid=uid), 303)


def comparison_url(deal: Deal) -> str | None:
    """The link that brought the visitor to this deal, or one where they stand beside a friend."""
    token = handouts.recall(deal).friend
    if not (token and shares.find_share(token)):
        token = friends.link_joined(current_visitor(), deal)
    return url_for("results.result", token=token) if token else None


def _find(token: str) -> Share:
    # Its circle is read first: a share that is found after that has not lost it meanwhile.
    circle = circles.circle_of(token)
    share = shares.find_share(token) or abort(
        404, _("This result is not shared any more, or the link has a mistake in it.")
    )
    if circle and not circles.membership(current_visitor().player_id, circle):
        abort(403, _("Only the people in this circle can see this."))
    return share


def _done(share: Share) -> ResponseReturnValue:
    return _render(share) if is_htmx() else redirect(url_for(".result", token=share.token), 303)


def _render(share: Share, error: str = "") -> str:
    seen = friends.comparison_of(current_visitor(), share)
    friends.note_seen(seen)
    if not seen.own_uid and handouts.recall(share.deal).friend != share.token:
        handouts.remember(share.deal, friend=share.token)
    return render_template(
        "share/comparison.html" if is_htmx() else "share/result.html",
        share=share,
        seen=seen,
        nickname=own_nickname(),
        table_url=url_for("table.show", deal=share.deal),
        unlisted_try=seen.unlisted and results.try_number(seen.unlisted),
        summary=words.summary(seen),
        circle=circles.circle_of(share.token),
        error=error,
    )
