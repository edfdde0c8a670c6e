"""What every template may use."""

from functools import partial

from flask import Flask

from app import coach
from app.engine import GAMES, rank_name
from app.records.preferences import Preferences
from app.web import pictures
from app.web.visitors import current_visitor


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        GAMES=GAMES,
        has_odds=coach.has_odds,
        picture_of=pictures.picture_of,
        example_table=pictures.example_table,
        preferences=_preferences,
    )
    app.jinja_env.filters.update(
        commas="{:,}".format,
        percent=coach.percent,
        plural=plural,
        ranks=partial(rank_name, plural=True),
    )


def _preferences() -> Preferences:
    return current_visitor().preferences


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
