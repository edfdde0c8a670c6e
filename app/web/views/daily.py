"""The daily deal."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from app import coach
from app.engine import Game
from app.records.db.models.plays import Origin
from app.web.http import session_slots
from app.web.http.visitors import current_visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/<game:game>/daily")
def today(game: Game) -> Response:
    deal = coach.daily_deal(game, current_visitor().today)
    session_slots.ORIGIN.keep(deal, Origin.DAILY)
    return redirect(url_for("table.show", deal=deal))
