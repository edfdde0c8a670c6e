"""The history, and what can be done to a play in it."""

import secrets
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import TooManyRequests

from app import searches
from app.engine import GAMES
from app.i18n import N_
from app.records.db import damaged_rows
from app.records.history import figures, judgements, listing, luck, progress
from app.records.history.listing import Selection, Showing
from app.records.people import deleting
from app.records.people.visitor import Visitor
from app.records.play import daily, plays
from app.web.http import limits
from app.web.http.visitors import current_visitor, no_such_play, own_play
from app.web.render.sky import Sky

blueprint = Blueprint("history", __name__)

_LAST_PAGE = 1_000_000
#: Without JavaScript nothing asks for the next round, so the page itself checks for so long.
CHECK_SECONDS = 3


@blueprint.get("/history")
def show() -> str:
    visitor, selection = current_visitor(), _selection()
    if session.get("no_script"):
        with suppress(searches.Busy, TooManyRequests):
            _check(visitor, CHECK_SECONDS)
    by_game = figures.figures_by_game(visitor)
    page = listing.page_of(visitor, selection)
    if not by_game and not page.entries:
        return render_template("history/empty.html")
    own_luck = luck.luck_in(visitor, by_game)
    judged = progress.judged_in(visitor, by_game)
    return render_template(
        "history/page.html",
        sky=Sky(sum(own.won for own in by_game.values())),
        streak=daily.dailies_of(visitor).streak,
        figures=by_game,
        families=figures.by_family(by_game),
        luck=own_luck,
        progress=progress.progress_in(judged),
        to_go=progress.games_to_go(judged),
        unchecked=luck.count_unchecked(own_luck, judgements.waiting(visitor)),
        round_id=secrets.token_hex(4),
        shows_whole_list=any(name in request.args for name in ("game", "result", "page")),
        selection=selection,
        query=_query(selection),
        page=page,
        address=lambda **changes: _address(replace(selection, **{"page": 1, **changes})),
    )


@blueprint.post("/history/verdicts")
def check() -> Response:
    """One round. The page's script asks for them until no play is left."""
    session.pop("no_script", None)
    _check(current_visitor(), 0)
    return redirect(_address(_selection(), "progress"), 303)


@blueprint.get("/history/no-script")
def no_script() -> ResponseReturnValue:
    """Only a browser without JavaScript fetches this, as an image. Its pages then wait."""
    session["no_script"] = True
    return "", 204, {"Cache-Control": "no-store"}


def _check(visitor: Visitor, seconds: float) -> None:
    limits.spend(limits.Rate.SEARCHES)
    started = time.monotonic()
    luck.check_deals(visitor)
    while judgements.judge_some(visitor) and time.monotonic() < started + seconds:
        pass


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
    id = damaged_rows.id_of(current_visitor(), uid) or no_such_play()
    session["deleting"] = uid  # So that a second tap is told from a stranger's.
    action = url_for(".delete", uid=uid, near=request.args.get("near"), **_query(_selection()))
    return render_template(
        "history/delete.html",
        play=damaged_rows.sound_plays([id]).get(id),
        back=_address(_selection(), f"play-{uid}"),
        action=action,
    )


@blueprint.post("/history/<token:uid>/delete")
def delete(uid: str) -> Response:
    """`near` is the uid of a neighbouring row, where the list opens again."""
    visitor, selection = current_visitor(), _selection()
    if not deleting.delete_play(visitor, uid) and uid != session.get("deleting"):
        no_such_play()
    if selection.page > 1 and not listing.page_of(visitor, selection).entries:
        selection = replace(selection, page=selection.page - 1)
    near = request.args.get("near", "")[:32]
    back = _address(selection, f"play-{near}" if near else "plays")
    flash(N_("The game is deleted."), "play-deleted")
    return redirect(back, 303)


def _selection() -> Selection:
    """A filter that means nothing is no filter."""
    return Selection(
        game=GAMES.get(request.args.get("game", "")),
        result=request.args.get("result", type=Showing),
        page=min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE),
    )


def _query(selection: Selection) -> dict[str, Any]:
    """It is never empty, because an address with no query shows only the last few plays."""
    game, result, page = selection.game and selection.game.id, selection.result, selection.page
    needs_page = page > 1 or not (game or result)
    return {"game": game, "result": result, "page": page if needs_page else None}


def _address(selection: Selection, anchor: str = "plays") -> str:
    return url_for(".show", _anchor=anchor, **_query(selection))
