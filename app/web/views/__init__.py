"""The routes, in a module or a folder for each feature."""

from flask import Flask

from app.web.views import (
    daily,
    data,
    dealing,
    devices,
    health,
    history,
    home,
    keeping,
    keys,
    language,
    offline,
    pages,
    players,
    preferences,
    search_engines,
    shown,
    sky,
    tutorial,
    variations,
    wishes,
    young,
)
from app.web.views.coaching import routes as coaching_routes
from app.web.views.practice import routes as practice_routes
from app.web.views.real import routes as real_routes
from app.web.views.sharing import circles, results, sheet
from app.web.views.table import routes as table_routes

BLUEPRINTS = (
    circles.blueprint,
    coaching_routes.blueprint,
    daily.blueprint,
    data.blueprint,
    dealing.blueprint,
    devices.blueprint,
    keeping.blueprint,
    keys.blueprint,
    health.blueprint,
    history.blueprint,
    home.blueprint,
    language.blueprint,
    offline.blueprint,
    pages.blueprint,
    players.blueprint,
    practice_routes.blueprint,
    preferences.blueprint,
    real_routes.blueprint,
    results.blueprint,
    search_engines.blueprint,
    sheet.blueprint,
    sky.blueprint,
    table_routes.blueprint,
    tutorial.blueprint,
    variations.blueprint,
    wishes.blueprint,
    young.blueprint,
)


def init_app(app: Flask) -> None:
    app.before_request(shown.move_to_the_database)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
