"""The player's sky, with each of its constellations."""

from flask import Blueprint, render_template

from app.records.play.results import count_wins
from app.web.http.visitors import current_visitor
from app.web.render.sky import Sky

blueprint = Blueprint("sky", __name__)


@blueprint.get("/sky")
def show() -> str:
    return render_template("sky/page.html", sky=Sky(count_wins(current_visitor().player_id)))
