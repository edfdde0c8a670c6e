"""The website. Blueprints read the request, call one operation and render."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask_migrate import Migrate

from app.folders import MIGRATIONS, TEMPLATES
from app.records.db import database, faults, schema, site_key, sqlite_file
from app.settings import Settings
from app.web import views
from app.web.http import (
    assets,
    compression,
    errors,
    headers,
    languages,
    limits,
    logs,
    security,
    tabs,
    urls,
)
from app.web.render import templating


class Site(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is `async`. Flask would check that for each hook of every request."""
        return func


def create_app(settings: Settings | None = None) -> Flask:
    """The site, with its database brought up to date."""
    settings = settings or Settings()
    app = Site(__name__, template_folder=TEMPLATES, static_folder=None)
    settings.prepare_data_dir()
    if settings.has_secret_key or not settings.uses_sqlite:
        settings.load_secret_key()  # A fault in it is told before the database is touched.
    if settings.uses_sqlite:
        sqlite_file.check_before_start(settings)
    app.config["SETTINGS"] = settings

    database.connect(app, settings.database_url, settings.threads + 1)
    Migrate(app, database.db, directory=str(MIGRATIONS))
    with app.app_context(), faults.explained(database.db.engine):
        schema.migrate(database.db.engine)
        app.secret_key = site_key.settle(database.db.engine, settings)
        database.touch_tables()
        database.shrink_from_now_on()
    if settings.uses_sqlite:
        sqlite_file.leave_trace(settings)

    # In this order: templates get their environment before anything adds to it, the log times
    # what follows, and limits apply before anything reads the form.
    for part in (
        templating,
        compression,
        headers,
        languages,
        logs,
        urls,
        assets,
        errors,
        limits,
        security,
        tabs,
    ):
        part.init_app(app)
    views.init_app(app)
    return app
