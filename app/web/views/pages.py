"""The rules, and going to a deal by its number."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app import coach
from app.engine import GAMES, LAST_DEAL, Deal, EngineError, Game, find_game
from app.web.http.urls import read_deal
from app.web.http.visitors import is_htmx

blueprint = Blueprint("pages", __name__)

_LONGEST_PASTE = 2000


@blueprint.get("/<game:game>/rules")
def rules(game: Game) -> str:
    """`from` is the number of the deal to go back to."""
    number = request.args.get("from", 0, type=int)
    return render_template(
        "rules/outline.html" if is_htmx() else "rules/page.html",
        game=game,
        came_from=Deal(game, number) if 1 <= number <= LAST_DEAL else None,
        showcase=coach.showcase(game),
    )


@blueprint.get("/go")
def go() -> ResponseReturnValue:
    typed, game = request.args.get("deal", "")[:_LONGEST_PASTE], next(iter(GAMES.values()))
    try:
        game = find_game(request.args.get("game", game.id))
        if not typed.strip():
            return render_template("go.html", game=game)
        return redirect(url_for("table.show", deal=read_deal(typed, game)))
    except EngineError as error:
        return render_template("go.html", game=game, typed=typed, error=str(error)), 400
