"""Sharing a deal, and sharing how it went."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.engine import Deal
from app.records.db.models.plays import Play, Result
from app.records.db.models.shares import Share
from app.records.play import plays
from app.records.sharing import shares
from app.web.http import session_slots
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor, is_htmx, own_play
from app.web.views.coaching.viewer import render_replay

blueprint = Blueprint("sharing", __name__)


@blueprint.get("/<deal:deal>/share")
def deal(deal: Deal) -> str:
    return _render_sheet(deal, plays.latest_play(current_visitor(), deal))


@blueprint.get("/history/<token:uid>/share")
def play(uid: str) -> str:
    play = own_play(uid)
    return _render_sheet(play.deal, play)


@blueprint.post("/history/<token:uid>/share")
def publish(uid: str) -> ResponseReturnValue:
    play = own_play(uid)
    if play.result is Result.UNFINISHED:
        abort(409, "This game is not finished, so it has no result to share yet.")
    shares.share_result(current_visitor(), play)
    if is_htmx():
        return _render_sheet(play.deal, play, just="shared")
    return redirect(url_for(".play", uid=uid), 303)


@blueprint.post("/history/<token:uid>/withdraw")
def withdraw(uid: str) -> ResponseReturnValue:
    play = own_play(uid)
    shares.withdraw(play)
    if is_htmx():
        return _render_sheet(play.deal, play, just="withdrawn")
    flash("The link is withdrawn. It no longer opens for anyone.")
    return redirect(url_for(".play", uid=uid), 303)


@blueprint.get("/plays/<token:token>")
def result(token: str) -> str:
    visitor, share = current_visitor(), _find(token)
    own_uid = shares.own_uid(visitor, share)
    if not own_uid and not is_htmx():
        session_slots.FRIENDS_RESULT.keep(share.deal, share.token)
    return render_template(
        "share/comparison.html" if is_htmx() else "share/result.html",
        share=share,
        own_uid=own_uid,
        mine=None if own_uid else shares.latest_result(visitor, share.deal),
    )


@blueprint.get("/plays/<token:token>/replay")
def replay(token: str) -> ResponseReturnValue:
    return render_replay(plays.timeline_of(_find(token)), url_for(".result", token=token))


@blueprint.app_template_global()
def comparison_url(deal: Deal) -> str | None:
    """The friend's result that brought the visitor to this deal, unless it was withdrawn."""
    token = session_slots.FRIENDS_RESULT.of(deal)
    return url_for("sharing.result", token=token) if token and shares.find_share(token) else None


def _find(token: str) -> Share:
    return shares.find_share(token) or abort(
        404, "This result has been withdrawn, or its link is not quite right."
    )


def _render_sheet(deal: Deal, play: Play | None, just: str = "") -> str:
    is_finished = play is not None and play.result is not Result.UNFINISHED
    share = shares.current_share(play) if play and is_finished else None
    path = url_for(".result", token=share.token) if share else None
    return render_template(
        "share/deal.html" if is_htmx() else "share/page.html",
        deal=deal,
        play=play,
        is_finished=is_finished,
        is_shared=play and shares.is_shared(play),
        link=link_to(url_for("table.show", deal=deal)),
        result_link=path and link_to(path),
        just=just,
    )
