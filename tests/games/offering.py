"""Adding a trial game to a site, by the documented steps: a line in the list and a rules page."""

from pathlib import Path

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from app.engine import GAMES
from tests.games import TRIAL_GAMES


def site_with_trial_games(make_app, monkeypatch):
    for game_id, game in TRIAL_GAMES.items():
        monkeypatch.setitem(GAMES, game_id, game)
    app = make_app()
    pages = PrefixLoader({"rules": FileSystemLoader(Path(__file__).parent / "rules")})
    app.jinja_env.loader = ChoiceLoader([app.jinja_env.loader, pages])
    return app
