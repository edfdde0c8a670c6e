"""The daily deal."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from app.engine import Game
from app.records.db.models.plays import Origin
from app.records.play import daily
from app.web.http import session_slots
from app.web.http.visitors import current_visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/<game:game>/daily")
def today(game: Game) -> Response:
    day = current_visitor().today
    deal = daily.deal_of(game, day)
    session_slots.ORIGIN.keep(deal, Origin.DAILY)
    session_slots.DAILY.keep(deal, day.isoformat())
    return redirect(url_for("table.show", deal=deal))
