"""The `wishdeck` command."""

import click

from app.cli.deal import deal


@click.group()
def main() -> None:
    """Five pairing solitaires in the browser."""


main.add_command(deal)
