"""`wishdeck serve`, with a bare Flask app beside the site at /bare/ to compare it with."""

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware

import app.web
from app.cli import main
from app.settings import Settings

bare = Flask(__name__)
_create_app = app.web.create_app


@bare.get("/")
def hello() -> str:
    return "Hello"


def create_app(settings: Settings | None = None) -> Flask:
    site = _create_app(settings)
    site.wsgi_app = DispatcherMiddleware(site.wsgi_app, {"/bare": bare})  # type: ignore[method-assign]
    return site


if __name__ == "__main__":
    app.web.create_app = create_app
    main()
