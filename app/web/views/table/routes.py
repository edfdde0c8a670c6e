"""Opening a table and clicking on it."""

from contextlib import suppress
from functools import partial

from flask import (
    Blueprint,
    current_app,
    get_template_attribute,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from app import searches
from app.engine import Deal, EngineError, Game, IllegalMove, PlayFull
from app.i18n import _
from app.records.db.models.plays import Origin
from app.records.errors import Stale
from app.records.history.judgements import known_flawless
from app.records.play import daily, plays
from app.records.play.clicks import Button, ClickResult
from app.records.play.dealing import suits_young
from app.records.play.seat import Seat
from app.web.http.device_cookie import has_cookies
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor, is_htmx
from app.web.views import dealing, handouts, tutorial
from app.web.views.coaching import second_try
from app.web.views.keeping import is_for_keeping
from app.web.views.table import narration
from app.web.views.table.batch import apply_form
from app.web.views.table.board import Board
from app.web.views.table.click_form import read_form
from app.web.views.table.narration import Notes
from app.web.views.table.verdict import is_flawless, verdict_on
from app.web.views.table.warning import warning_on

blueprint = Blueprint("table", __name__)

_ANSWER = "Wishdeck-Answer"


@blueprint.get("/<game:game>")
def enter(game: Game) -> ResponseReturnValue:
    visitor = current_visitor()
    for play in plays.unfinished_plays(visitor, [game], limit=1):
        if not visitor.preferences.young or suits_young(play):
            return redirect(url_for(".show", deal=play.deal))
    return redirect(dealing.fresh_address(game))


@blueprint.get("/<deal:deal>")
def show(deal: Deal) -> ResponseReturnValue:
    seat = _take_seat(deal)
    if is_htmx() and "release" in request.args:
        return _check(seat)
    table, selected, hinted = session.pop("selection", (None, "", ""))
    if table == (request.path, seat.version):
        return _render(seat, Notes(selected=selected, hinted=hinted))
    hint = second_try.hint(seat)
    return _render(seat, narration.tell_hint(seat.timeline, hint) if hint else Notes())


def _check(seat: Seat) -> ResponseReturnValue:
    """A page asks whether it is behind. Without its cookie, there is no telling."""
    headers = {_ANSWER: "check"}
    if request.args["release"] != current_app.config["RELEASE"]:
        return "", 204, headers | {"HX-Refresh": "true"}
    if _is_shown(seat) or not has_cookies():
        return "", 204, headers
    return _render(seat, Notes()), headers


@blueprint.get("/<deal:deal>/verdict")
def verdict(deal: Deal) -> ResponseReturnValue:
    seat, address = _take_seat(deal), request.script_root + request.full_path
    if _is_shown(seat) and (found := verdict_on(seat.timeline)):
        line = get_template_attribute("table/verdict.html", "verdict_line")
        return str(line(found, address))
    if _is_shown(seat) and (flawless := is_flawless(seat)) is not None:
        return str(get_template_attribute("table/verdict.html", "win_badge")(flawless, address))
    return "", 204


@blueprint.get("/<deal:deal>/warning")
def warning(deal: Deal) -> ResponseReturnValue:
    seat = _take_seat(deal)
    if not _is_shown(seat):
        return "", 204
    lost = warning_on(seat.timeline) if seat.is_watched else None
    return str(get_template_attribute("table/warning.html", "warning")(lost))


def _is_shown(seat: Seat) -> bool:
    """Whether the page that asks has the play as it stands."""
    return seat.version == (request.args.get("play"), request.args.get("revision", type=int))


@blueprint.post("/<deal:deal>")
def click(deal: Deal) -> ResponseReturnValue:
    take_seat = partial(_take_seat, deal)
    try:
        form = read_form(deal.game, request.form)
        answer = apply_form(form, take_seat)
    except Stale:
        return _answer(take_seat(), _moved_on(), 409)
    except EngineError as error:
        spend(Rate.CLICKS)
        return _answer(take_seat(), narration.say(str(error)), 422)

    seat, notes, last, result, is_branch = answer
    if isinstance(result, IllegalMove):
        return _answer(seat, notes, 413 if isinstance(result, PlayFull) else 422)
    if last.kept and seat.play and seat.play.given_up:
        _remember_way_back(last.kept, deal)
    if last.press is Button.NEW and not last.kept:
        address = _next_address(seat, result)
        return _answer(seat, notes, leads_to=address) if is_htmx() else redirect(address, 303)
    if is_htmx() or notes.message:
        return _answer(seat, notes, 201 if is_branch else 200)
    if notes.selected:
        session["selection"] = (request.path, seat.version), notes.selected, notes.hinted
    return redirect(url_for(".show", deal=deal), 303)


def _moved_on() -> Notes:
    if "click" in request.form and "cursor" in request.form:  # Any new move would have been kept.
        return narration.say(_("This game has changed, maybe in another tab."))
    return narration.moved_on()


def _answer(
    seat: Seat, notes: Notes, status: int = 200, leads_to: str | None = None
) -> ResponseReturnValue:
    """The considered answer to a click, which lets the page forget the presses that it sent."""
    headers = {"HX-Redirect": leads_to} if leads_to else {}
    return _render(seat, notes), status, {_ANSWER: "click", **headers}


def _take_seat(deal: Deal) -> Seat:
    seat = Seat(current_visitor(), deal, max_moves=current_app.config["SETTINGS"].max_moves)
    if seat.latest is None:  # A play holds its own origin.
        seat.origin = Origin(handouts.recall(deal).origin or Origin.LINK)
    return seat


def _render(seat: Seat, notes: Notes) -> str:
    handouts.move_to_database()
    is_just_dealt = not seat.timeline.moves and not (seat.play and seat.play.seen_before)
    handout = handouts.recall(seat.deal) if is_just_dealt else handouts.NOTHING_KNOWN
    board = Board(seat, notes, handout)
    if board.status == "stuck" and not is_htmx():
        board.verdict = verdict_on(seat.timeline)
    if board.is_watched and not is_htmx():
        with suppress(searches.Busy, TooManyRequests):
            board.lost, board.has_looked = warning_on(seat.timeline), True
    if seat.play and not is_htmx() and known_flawless([seat.play]):
        board.is_flawless = True
    if is_htmx():
        return render_template("table/board.html", board=board)
    if seat.visitor.preferences.young:
        return render_template("young/table.html", board=board)
    # A kept page may be opened after many games, and with no connection.
    is_quiet = notes == Notes() and not (board.standing or board.ending or is_for_keeping())
    offers_tutorial = is_quiet and not board.left_behind and tutorial.is_offered(seat)
    return render_template(
        "table/page.html", board=board, is_daily=_is_daily(seat), offers_tutorial=offers_tutorial
    )


def _is_daily(seat: Seat) -> bool:
    if seat.play:
        return seat.origin is Origin.DAILY
    return bool(daily.date_of(seat.deal, seat.visitor.today))


def _remember_way_back(kept: Deal, left: Deal) -> None:
    if handed_at := handouts.recall(kept).handed_at:
        handouts.remember(
            kept, handed_at=handed_at, left_game=left.game.id, left_number=left.number
        )


def _next_address(seat: Seat, result: ClickResult) -> str:
    if result.next_deal is None:  # Wish Again came twice, and its play was the last to start.
        return url_for(".show", deal=plays.last_started(seat.visitor, seat.next_game) or seat.deal)
    left = seat.deal if seat.play and seat.play.given_up else None
    return dealing.hand_out(*result.next_deal, left=left)
