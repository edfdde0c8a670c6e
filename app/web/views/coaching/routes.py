"""Guides, reviews, and the page of odds."""

from functools import lru_cache

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from app import coach
from app.engine import Deal, Status
from app.records.db.models.plays import Play, Result
from app.records.play import plays
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, is_htmx, own_play
from app.web.render.spread import describe_move
from app.web.views.coaching.chart import chart_of
from app.web.views.coaching.viewer import Viewer

blueprint = Blueprint("coaching", __name__)


@blueprint.get("/odds")
def odds() -> str:
    return render_template("coaching/odds.html", odds=coach.published_odds())


@blueprint.get("/<deal:deal>/guide")
def guide(deal: Deal) -> str:
    guide = _guide_to(deal)
    return Viewer(deal, guide.frames).render("coaching/guide.html", guide=guide)


@blueprint.get("/review/<token:uid>")
def review(uid: str) -> str:
    play = _finished_play(uid)
    timeline = plays.timeline_of(play)
    if is_htmx():
        return Viewer(play.deal, coach.replay(timeline)).render("coaching/viewer.html")
    spend(Rate.SEARCHES)
    review = coach.review(timeline)
    is_open = timeline.status is Status.PLAYING and review.verdict is not coach.Verdict.UNWINNABLE
    return Viewer(play.deal, review.frames, reveal=True, turning=review.turning).render(
        "coaching/review.html",
        play=play,
        review=review,
        chart=chart_of(review.frames),
        describe_move=describe_move,
        play_on_from=review.turning.cursor if review.turning else is_open and timeline.cursor,
    )


@blueprint.post("/review/<token:uid>")
def play_on(uid: str) -> Response:
    play = _finished_play(uid)
    cursor = request.form.get("cursor", type=int)
    if cursor is None:
        abort(400, "The form did not say which move to play on from.")
    plays.play_on(current_visitor(), play, cursor)
    return redirect(url_for("table.show", deal=play.deal), 303)


@lru_cache(maxsize=64)  # Each step of a guide is a request, and only the first should search.
def _guide_to(deal: Deal) -> coach.Guide:
    spend(Rate.SEARCHES)
    return coach.guide(deal)


def _finished_play(uid: str) -> Play:
    play = own_play(uid)
    if play.result is Result.UNFINISHED:
        abort(409, "That game is still going, and a review would give its cards away.")
    return play
