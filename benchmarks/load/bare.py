"""`wishdeck serve`, with a bare Flask app beside the site at /bare/ to compare it with."""


def serve() -> None:
    # Search workers import this module, and must stay as small as the real command's.
    from flask import Flask
    from werkzeug.middleware.dispatcher import DispatcherMiddleware

    import app.web
    from app.cli import main
    from app.settings import Settings

    bare, create_site = Flask(__name__), app.web.create_app
    bare.add_url_rule("/", "hello", lambda: "Hello")

    def create_app(settings: Settings | None = None) -> Flask:
        site = create_site(settings)
        site.wsgi_app = DispatcherMiddleware(site.wsgi_app, {"/bare": bare})  # type: ignore[method-assign]
        return site

    app.web.create_app = create_app
    main()


if __name__ == "__main__":
    serve()
