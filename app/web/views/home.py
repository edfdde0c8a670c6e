"""The home page: your game, today's game, and then each game once."""

from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, render_template

from app.engine import GAMES
from app.records.db.models.plays import Result
from app.records.db.models.shares import FriendResult
from app.records.people import linking, players
from app.records.people.visitor import Visitor
from app.records.play import daily, plays, results
from app.records.sharing import circle_news, circle_results, friends
from app.web.http.visitors import current_visitor
from app.web.views.keeping import is_for_keeping
from app.web.views.sharing.circles import result_url

blueprint = Blueprint("home", __name__)

_WINS_BEFORE_HOME_SCREEN = 3


class FriendsNews(NamedTuple):
    """There is room for one of these."""

    added: FriendResult | None = None
    unseen: circle_news.Unseen | None = None
    unseen_url: str = ""
    company: circle_results.Company | None = None


@blueprint.get("/")
def show() -> str:
    visitor = current_visitor()
    games = [game for game in GAMES.values() if game.id == game.family]
    if visitor.preferences.young:
        child = next(one for one in players.on_device(visitor.device_id) if one.is_playing)
        return render_template("young/home.html", games=games, child=child)
    play, dailies = plays.latest_game(visitor), daily.dailies_of(visitor)
    if is_for_keeping():  # It may be opened days later, so it has no counts and no news.
        dailies = replace(dailies, earned={})
        return render_template("home.html", play=play, dailies=dailies, games=games, is_kept=True)
    is_in_hand = play and play.result is Result.UNFINISHED
    return render_template(
        "home.html",
        play=play,
        table_in_hand=plays.timeline_of(play).table if play and is_in_hand else None,
        dailies=dailies,
        todays_game=daily.game_for_player(dailies, dailies.today),
        progress=daily.progress_on(visitor, dailies, dailies.today),
        games=games,
        friends_news=_friends_news(visitor),
        offers_key=linking.needs_offer_of_key(visitor),
        mentions_home_screen=results.has_won(visitor, _WINS_BEFORE_HOME_SCREEN),
    )


def _friends_news(visitor: Visitor) -> FriendsNews | None:
    """What is news only until it has been seen comes before who has played today."""
    if added := friends.latest_news(visitor):
        return FriendsNews(added=added)
    if unseen := circle_news.latest(visitor):
        url = result_url(unseen.circle, unseen.member_id, unseen.about)
        return FriendsNews(unseen=unseen, unseen_url=url)
    company = circle_results.company_of(visitor)
    return FriendsNews(company=company) if company.finishers else None
