"""What every template may use. Its view passes it the rest: no template reads the database."""

from collections.abc import Collection, Hashable, Iterable, MutableMapping
from functools import lru_cache, partial
from typing import Any

from flask import Flask, g
from flask.templating import Environment
from jinja2.runtime import Macro
from markupsafe import Markup

from app import coach, i18n
from app.engine import GAMES, rank_name
from app.records.people.preferences import Preferences
from app.web.http.visitors import current_visitor
from app.web.render import dates, geometry, pictures
from app.web.render.ceremony import ceremony_of
from app.web.render.spread import PlaceView


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy. Jinja's own ChainMap is walked in Python at every render and import."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        GAMES=GAMES,
        ceremony_of=ceremony_of,
        has_odds=coach.has_odds,
        is_upright=geometry.is_upright,
        picture_of=pictures.picture_of,
        example_table=pictures.example_table,
    )
    app.jinja_env.filters.update(
        for_places=_for_places,
        cached=_cached_macro,
        ranks=partial(rank_name, plural=True),
        date_as=dates.date_as,
        long_date=dates.long_date,
        local_date=dates.local_date,
        local_time=dates.local_time,
    )
    app.context_processor(_preferences)


def _cached_macro(macro: Macro, *args: Hashable) -> str:
    """`macro | cached(a, b)` is `macro(a, b)`, for one that reads only its arguments."""
    return _render_macro(i18n.language(), macro, *args)


@lru_cache(maxsize=4096)
def _render_macro(language: str, macro: Macro, *args: Hashable) -> str:
    return macro(*args)


def _for_places(
    macro: Macro,
    places: Iterable[PlaceView | None],
    sprite: str,
    field: str | None,
    selected: Collection[str],
    marked: Collection[str],
) -> Markup:
    """The cached macro for each place, told only of its own selected and marked cards."""
    language, html = i18n.language(), []
    for place in filter(None, places):
        own_selected: tuple[str, ...] = ()
        own_marked: tuple[str, ...] = ()
        for card in place.cards if selected or marked else ():
            if card.value in selected:
                own_selected += (card.value,)
            if card.value in marked:
                own_marked += (card.value,)
        html.append(_render_macro(language, macro, place, sprite, field, own_selected, own_marked))
    return Markup("".join(html))


def _preferences() -> dict[str, Preferences]:
    """Every page is drawn in the player's style. An error page may have settled for less."""
    return {"preferences": g.get("preferences") or current_visitor().preferences}
