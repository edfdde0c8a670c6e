"""Guides, reviews, and the page of odds."""

from dataclasses import replace
from functools import lru_cache

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app import coach, searches
from app.coach.wording import Sentence
from app.engine import BadDealNumber, Deal, Status, Timeline, parse_deal_number
from app.i18n import _, language
from app.records.play import chances, plays
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, finished_play, is_htmx, own_play
from app.web.views.coaching import second_try
from app.web.views.coaching.chart import chart_of
from app.web.views.coaching.viewer import Viewer
from app.web.views.practice.routes import note_answer_shown, offer
from app.web.views.shown import note_shown
from app.web.views.table import warning

blueprint = Blueprint("coaching", __name__)


@blueprint.get("/odds")
def odds() -> str:
    return render_template("coaching/odds.html", odds=coach.published_odds())


@blueprint.get("/<deal:deal>/guide")
def guide(deal: Deal) -> str:
    guide, came_from = _guide_to(deal, language()), _table_left_for(deal)
    if came_from is None and deal.number == deal.game.showcase:
        way_back = url_for("table.enter", game=deal.game)  # It came from the rules page.
    else:
        way_back = url_for("table.show", deal=came_from or deal)
    timeline = Timeline.replay(deal, [frame.move for frame in guide.frames if frame.move])
    return Viewer(timeline, guide.frames, explanation=guide.explanation).render(
        "coaching/guide.html", guide=guide, came_from=came_from, way_back=way_back
    )


@blueprint.get("/review/<token:uid>")
def review(uid: str) -> ResponseReturnValue:
    """It opens with a puzzle if it can. `answer`, or any step, asks for the review itself."""
    timeline = finished_play(uid)
    review = _review_of(timeline)
    if not {"answer", "step"} & request.args.keys() and (puzzle := offer(uid, timeline, review)):
        return puzzle
    is_opened = request.method == "GET" and not is_htmx()
    if is_opened:  # A later step shows nothing new.
        note_answer_shown(timeline, review)
    is_unwinnable = review.verdict is coach.Verdict.UNWINNABLE
    shows_chance = chances.may_show_in_review(own_play(uid), is_unwinnable=is_unwinnable)
    if coach.has_odds(timeline.deal.game) and not shows_chance:
        review = _without_chances(review)
    deciding = review.deciding_move
    is_open = timeline.status is Status.PLAYING and not is_unwinnable
    stopped_at = timeline.cursor if is_open else None
    return Viewer(timeline, reveal=True, deciding=deciding, explanation=review.explanation).render(
        "coaching/review.html",
        uid=uid,
        review=review,
        chart_of=chart_of if shows_chance else lambda _frames: None,
        offers_warning=is_opened and warning.offer_once(current_visitor(), timeline),
        play_on_from=deciding.cursor if deciding else stopped_at,
    )


@blueprint.get("/review/<token:uid>/played-on")
def played_on(uid: str) -> str:
    """The moves that bring a large knot down to one that can be told."""
    timeline = finished_play(uid)
    why = _review_of(timeline).explanation
    if not (why and why.knot and why.knot.line):
        abort(404)
    timeline = Timeline.replay(timeline.deal, [*timeline.played[: why.cursor], *why.knot.line])
    why = replace(why, knot=replace(why.knot, line=()), reason=(why.knot.reason,))
    return Viewer(timeline, reveal=True, explanation=why, start=timeline.cursor).render(
        "coaching/played_on.html",
        first_move=why.cursor + 1,
        way_back=url_for(".review", uid=uid, answer=1),
    )


@blueprint.post("/review/<token:uid>")
def play_on(uid: str) -> Response:
    timeline = finished_play(uid)
    cursor = request.form.get("cursor", type=int)
    if cursor is None:
        abort(400, _("The form did not say which move to continue from."))
    deciding = _review_of(timeline).deciding_move
    note_shown(timeline.deal)  # This is what makes the new play a second try.
    plays.play_on(current_visitor(), own_play(uid), cursor)
    if deciding and deciding.cursor == cursor:
        second_try.mark(timeline.deal, deciding)
    return redirect(url_for("table.show", deal=timeline.deal), 303)


@lru_cache(maxsize=32)  # Each step of a viewer is a request, and only the first should search.
def _guide_to(deal: Deal, language: str) -> coach.Guide:
    spend(Rate.SEARCHES)
    return searches.run(coach.guide, deal)


def _review_of(timeline: Timeline) -> coach.Review:
    return _frameless_review(timeline.deal, " ".join(map(str, timeline.played)), language())


@lru_cache(maxsize=128)
def _frameless_review(deal: Deal, notation: str, language: str) -> coach.Review:
    """The frames of a long play are large, and need no search, so the cache leaves them out."""
    spend(Rate.SEARCHES)
    return replace(searches.run(coach.review, Timeline.parse(deal, notation)), frames=())


def _without_chances(review: coach.Review) -> coach.Review:
    figures = tuple(figure for figure in review.figures if not _has_percentage(figure))
    why = review.explanation and replace(review.explanation, seen=())
    return replace(review, figures=figures, explanation=why)


def _has_percentage(sentence: Sentence) -> bool:
    return any(isinstance(fact, float) for fact in sentence.facts.values())


def _table_left_for(guided: Deal) -> Deal | None:
    """The table that the guide was opened from. After the first step, the form carries it."""
    referrer = (request.referrer or "").partition("?")[0].rpartition(f"/{guided.game.id}/")[2]
    try:
        return Deal(guided.game, parse_deal_number(request.args.get("from", referrer)[:20]))
    except BadDealNumber:
        return None
