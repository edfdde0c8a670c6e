"""The Send sheet: making a link, handing it over, and the list of a play's links."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine import Deal
from app.i18n import N_, _
from app.records.db.models.circles import LONGEST_CIRCLE_NAME
from app.records.db.models.plays import Play, Result
from app.records.db.models.shares import Share
from app.records.errors import Refused
from app.records.play import daily, plays, results
from app.records.sharing import circles, nicknames, shares
from app.web.http.links import link_to
from app.web.http.visitors import current_visitor, is_htmx, own_play
from app.web.views.sharing import own_nickname, typed_nickname
from app.web.views.sharing.words import chat_message

blueprint = Blueprint("sharing", __name__)


@blueprint.get("/<deal:deal>/share")
def deal(deal: Deal) -> str:
    return _render(deal, plays.latest_play(current_visitor(), deal))


@blueprint.get("/history/<token:uid>/share")
def play(uid: str) -> str:
    play = own_play(uid)
    return _render(play.deal, play)


@blueprint.post("/history/<token:uid>/share")
def publish(uid: str) -> ResponseReturnValue:
    play = finished_play(uid)
    try:
        if nickname := typed_nickname():
            nicknames.save(current_visitor(), nickname)
    except Refused as refusal:
        return _render(play.deal, play, error=str(refusal)), 422
    is_only_named = nickname and shares.current_share(play)
    shares.share_result(current_visitor(), play)
    if is_htmx():
        if is_only_named:
            flash(N_("Your nickname is saved."), "nickname-saved")
        return _render(play.deal, play, is_new=not is_only_named)
    return redirect(url_for(".play", uid=uid), 303)


@blueprint.app_template_global()
def as_typed(field: str) -> str:
    """What a refused form gives back."""
    return request.form.get(field, "")[: nicknames.LONGEST_LETTER * LONGEST_CIRCLE_NAME]


def finished_play(uid: str) -> Play:
    play = own_play(uid)
    if play.result is Result.UNFINISHED:
        abort(409, _("This game is not finished, so it has no result to share yet."))
    return play


def _streak(play: Play) -> int:
    """It goes with the result of today's deal, and not with an old one."""
    visitor = current_visitor()
    return daily.dailies_of(visitor).streak if play.daily_on == visitor.today else 0


def _message(play: Play, share: Share | None) -> str:
    """It agrees with the link, if there is one yet."""
    go = share.go if share else results.try_number(play)
    return chat_message(share or play, go, play.daily_on, _streak(play))


def _render(deal: Deal, play: Play | None, is_new: bool = False, error: str = "") -> str:
    is_finished = play is not None and play.result is not Result.UNFINISHED
    share = shares.current_share(play) if play and is_finished else None
    return render_template(
        "share/deal.html" if is_htmx() else "share/page.html",
        deal=deal,
        play=play,
        is_finished=is_finished,
        link=link_to(url_for("table.show", deal=deal)),
        share=share,
        result_link=share and link_to(url_for("results.result", token=share.token)),
        message=_message(play, share) if play and is_finished else None,
        open_links=shares.shares_of(play) if play else {},
        is_new=is_new,
        nickname=own_nickname(),
        circles=circles.circles_of(current_visitor().player_id),
        error=error,
    )
