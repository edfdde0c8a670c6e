"""The home page: your game, today's game, and then each game once."""

from flask import Blueprint, render_template

from app.engine import GAMES
from app.records.db.models.plays import Result
from app.records.play import daily, plays, results
from app.web.http.visitors import current_visitor

blueprint = Blueprint("home", __name__)

_WINS_BEFORE_HOME_SCREEN = 3


@blueprint.get("/")
def show() -> str:
    visitor = current_visitor()
    play, dailies = plays.latest_game(visitor), daily.dailies_of(visitor)
    is_in_hand = play and play.result is Result.UNFINISHED
    return render_template(
        "home.html",
        play=play,
        table_in_hand=plays.timeline_of(play).table if play and is_in_hand else None,
        dailies=dailies,
        todays_game=daily.game_for_player(dailies, dailies.today),
        progress=daily.progress_on(visitor, dailies, dailies.today),
        games=[game for game in GAMES.values() if game.id == game.family],
        mentions_home_screen=results.has_won(visitor, _WINS_BEFORE_HOME_SCREEN),
    )
