"""Today's game, the other daily deals, the calendar, and what a daily deal's ending adds."""

from calendar import Calendar
from datetime import date, datetime
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from app import i18n
from app.coach.solving import OutOfBudget
from app.engine import GAMES, Game
from app.i18n import _
from app.records.db.damaged_rows import YEARS
from app.records.history.figures import tallies_between
from app.records.people import days
from app.records.play import daily
from app.records.play.daily import ONE_DAY
from app.records.play.seat import Seat
from app.records.sharing.circle_results import Company, company_of
from app.web.http.errors import problem
from app.web.http.limits import Rate, spend
from app.web.http.visitors import ZONE_COOKIE, current_visitor

blueprint = Blueprint("daily", __name__)


class DailyEnding(NamedTuple):
    play_uid: str
    day: date
    is_todays_game: bool
    streak: int
    page_url: str
    #: The player's circles and who in them has finished, if it is today's game.
    company: Company | None


@blueprint.before_request
def _ask_for_the_zone() -> str | None:
    """Only a script can tell it, so a new browser is first given a page that runs one."""
    is_browser = "text/html" in request.accept_mimetypes.values()
    if not is_browser or "asked" in request.args or _knows_zone():
        return None
    onward = url_for(str(request.endpoint), asked=1, **request.view_args or {})
    return render_template("daily/own_day.html", onward=onward)


@blueprint.errorhandler(OutOfBudget)
def _no_cards(_error: OutOfBudget) -> Response:
    advice = _("We could not find the cards for that day. Try another day.")
    return problem(404, _("Page not found"), advice)


@blueprint.get("/today")
@blueprint.get("/daily/<day>/game")
def game_of_the_day(day: str | None = None) -> Response:
    chosen = _day_to_search(day)
    return _open(daily.game_of_the_day(chosen), chosen)


@blueprint.get("/<game:game>/daily")
@blueprint.get("/<game:game>/daily/<day>")
def deal(game: Game, day: str | None = None) -> Response:
    chosen = _day_to_search(day)
    if chosen >= current_visitor().today - ONE_DAY:
        daily.find_game_of(chosen)  # If it is this one, the ending and circles must know.
    return _open(game if game in daily.daily_games() else GAMES[game.family], chosen)


@blueprint.get("/daily")
@blueprint.get("/daily/<day>")
def show(day: str | None = None) -> str:
    visitor, chosen = current_visitor(), _read_day(day)
    dailies = daily.dailies_of(visitor)
    game = daily.game_for_player(dailies, chosen)
    first_weekday = i18n.locale_of(i18n.language()).first_week_day
    weeks = Calendar(first_weekday).monthdatescalendar(chosen.year, chosen.month)
    return render_template(
        "daily/page.html",
        day=chosen,
        game=game,
        others=[other for other in daily.daily_games() if other is not game],
        dailies=dailies,
        progress=daily.progress_on(visitor, dailies, chosen),
        weeks=weeks,
        tallies=tallies_between(visitor, weeks[0][0], weeks[-1][-1]),
        months=_months_beside(chosen, visitor.today),
    )


def daily_ending(seat: Seat) -> DailyEnding | None:
    if not (seat.play and seat.play.daily_on and seat.is_over):
        return None
    dailies = daily.dailies_of(seat.visitor)
    day = seat.play.daily_on
    is_todays_game = day == dailies.today and daily.known_game_of(day) is seat.deal.game
    page_url = url_for("daily.show", day=min(day, dailies.today))  # Tomorrow has no page yet.
    company = company_of(seat.visitor) if is_todays_game else None
    return DailyEnding(seat.play.uid, day, is_todays_game, dailies.streak, page_url, company)


def _day_to_search(text: str | None) -> date:
    """Today's deals are found once for everybody, so only another day counts as a search."""
    chosen = _read_day(text)
    if chosen != current_visitor().today:
        spend(Rate.SEARCHES)
    return chosen


def _open(game: Game, day: date) -> Response:
    deal = daily.deal_of(game, day)
    daily.date_plays(current_visitor(), deal, day)
    return redirect(url_for("table.show", deal=deal))


def _read_day(text: str | None) -> date:
    today = current_visitor().today
    if text is None:
        return today
    try:
        chosen = datetime.strptime(text, "%Y-%m-%d").date()  # noqa: DTZ007 - a day has no zone
    except ValueError:
        abort(404, _("That is not a date. Write the year, the month and the day, like 2026-03-21."))
    if chosen.year < YEARS.start:
        abort(404, _("There are no daily games before {year}.", year=str(YEARS.start)))
    if chosen > (today if _knows_zone() else days.day_of(days.now(), days.FIRST_ZONE)):
        abort(404, _("That day is in the future."))
    return chosen


def _knows_zone() -> bool:
    return ZONE_COOKIE in request.cookies or current_visitor().player_id is not None


def _months_beside(day: date, today: date) -> tuple[date | None, date | None]:
    """The last day of the month before, and the first of the month after, if they can be opened."""
    first = day.replace(day=1)
    before, after = first - ONE_DAY, (first + 31 * ONE_DAY).replace(day=1)
    return before if before.year in YEARS else None, after if after <= today else None
