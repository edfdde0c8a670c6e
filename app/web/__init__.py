"""The website. Blueprints read the request, call one operation and render."""

from flask import Flask
from flask_migrate import Migrate

from app.folders import MIGRATIONS, TEMPLATES
from app.records.db import database, schema
from app.settings import Settings
from app.web import views
from app.web.http import assets, compression, errors, limits, logs, security, urls, visitors
from app.web.render import templating


def create_app(settings: Settings | None = None) -> Flask:
    """The site, with its database brought up to date."""
    settings = settings or Settings()
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    settings.prepare_data_dir()
    app.secret_key = settings.load_secret_key()
    app.config["SETTINGS"] = settings

    database.connect(app, settings.database_url, settings.threads)
    Migrate(app, database.db, directory=str(MIGRATIONS))
    with app.app_context():
        schema.migrate(database.db.engine)

    # In this order: templates get their environment before anything adds to it, the log times
    # what follows, and limits apply before CSRF reads the form.
    for part in (
        templating,
        logs,
        urls,
        assets,
        compression,
        errors,
        limits,
        security,
        visitors,
    ):
        part.init_app(app)
    views.init_app(app)
    return app
