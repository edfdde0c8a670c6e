"""`wishdeck serve`: migrate, print the address, and serve."""

from typing import Any

import click

from app.cli.options import SERVING, STORAGE, SiteCommand
from app.settings import Settings


@click.command(cls=SiteCommand, params=[*STORAGE, *SERVING])
def serve(**options: Any) -> None:
    """Serve the games."""
    # Imported here so that the other commands start quickly.
    from app.records.db import salvage
    from app.web import create_app
    from app.web.http import logs, server, upkeep

    settings = Settings(**options)
    logs.configure()
    # The port comes first, so that a second start beside a live site migrates nothing.
    with server.listen(settings) as listener:
        app = salvage.mending(settings, lambda: create_app(settings))
        lines = server.addresses(settings, listener.getsockname()[1])
        with upkeep.running(app):
            server.run(app, listener, on_ready=lambda: click.echo("\n".join(lines)))
