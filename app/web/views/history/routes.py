"""The history, and what can be done to a play in it."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from app.engine import GAMES
from app.records.db import salvage
from app.records.history import calendar, figures, listing, luck, verdicts
from app.records.history.listing import Selection, Showing
from app.records.people import deleting
from app.records.play import plays
from app.web.http import limits
from app.web.http.visitors import NO_SUCH_PLAY, current_visitor, own_play
from app.web.views.history import drawings

blueprint = Blueprint("history", __name__)

_LAST_PAGE = 1_000_000


@blueprint.get("/history")
def show() -> str:
    visitor, selection = current_visitor(), _selection()
    by_game = figures.figures_by_game(visitor)
    page = listing.page_of(visitor, selection)
    if not by_game and not page.entries:
        return render_template("history/empty.html")
    days = calendar.recent_days(visitor)
    return render_template(
        "history/page.html",
        today=days[max(days)],
        sky=drawings.sky_of(days),
        tally_marks=drawings.tally_marks,
        figures=by_game,
        luck=luck.luck_in(visitor, by_game),
        selection=selection,
        page=page,
        address=lambda to, **changes: _address(to, replace(selection, **{"page": 1, **changes})),
    )


@blueprint.post("/history/verdicts")
def check() -> Response:
    limits.spend(limits.Rate.SEARCHES)
    verdicts.check_deals(current_visitor())
    return redirect(_address(".show", _selection(), _anchor="luck"), 303)


@blueprint.post("/history/<token:uid>/resume")
def resume(uid: str) -> Response:
    play = own_play(uid)
    plays.resume(current_visitor(), play)
    return redirect(url_for("table.show", deal=play.deal), 303)


@blueprint.post("/history/<token:uid>/again")
def play_again(uid: str) -> Response:
    play = own_play(uid)
    plays.play_on(current_visitor(), play, 0)
    return redirect(url_for("table.show", deal=play.deal), 303)


@blueprint.get("/history/<token:uid>/delete")
def confirm_delete(uid: str) -> str:
    id = salvage.id_of(current_visitor(), uid) or abort(404, NO_SUCH_PLAY)
    return render_template("history/delete.html", uid=uid, play=salvage.sound_plays([id]).get(id))


@blueprint.post("/history/<token:uid>/delete")
def delete(uid: str) -> Response:
    if not deleting.delete_play(current_visitor(), uid):
        abort(404, NO_SUCH_PLAY)
    flash("The play is deleted.")
    return redirect(url_for(".show"), 303)


@blueprint.app_template_filter()
def local_time(moment: datetime) -> str:
    local = moment.astimezone(ZoneInfo(current_visitor().zone))
    return f"{drawings.long_date(local)}, {local.hour:02}:{local.minute:02}"


def _selection() -> Selection:
    """A filter that means nothing is no filter."""
    return Selection(
        game=GAMES.get(request.args.get("game", "")),
        result=request.args.get("result", type=Showing),
        page=min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE),
    )


def _address(endpoint: str, selection: Selection, **more: Any) -> str:
    game, page = selection.game and selection.game.id, selection.page
    return url_for(
        endpoint, game=game, result=selection.result, page=page if page > 1 else None, **more
    )
