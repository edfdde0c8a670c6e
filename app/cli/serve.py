"""`wishdeck serve`: migrate, print the address, and serve."""

import logging
from pathlib import Path

import click

from app.settings import Settings, default_data_dir


@click.command(context_settings={"show_default": True})
@click.option("--host", envvar="WISHDECK_HOST", default="127.0.0.1", help="0.0.0.0 for all.")
@click.option("--port", envvar="WISHDECK_PORT", default=8000, type=click.IntRange(0, 65535))
@click.option(
    "--data-dir",
    envvar="WISHDECK_DATA_DIR",
    default=default_data_dir,
    type=click.Path(path_type=Path),
)
@click.option("--database", envvar="WISHDECK_DATABASE", metavar="URL")
def serve(host: str, port: int, data_dir: Path, database: str | None) -> None:
    """Serve the games."""
    from waitress.server import create_server

    from app.web import create_app, network

    app = create_app(Settings(host, port, data_dir, database))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, host=host, port=port, connection_limit=1000)
    port = int(server.effective_port)  # type: ignore[union-attr]
    everywhere = host in network.EVERY_INTERFACE
    click.echo(f"Wishdeck is at {network.origin('127.0.0.1' if everywhere else host, port)}/")
    for address in network.network_addresses() if everywhere else ():
        click.echo(f"Other devices at home can use {network.origin(address, port)}/")
    server.run()
