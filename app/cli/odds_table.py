"""`wishdeck odds-table`: rebuild The Wish's table of exact odds."""

from pathlib import Path

import click


@click.command("odds-table")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Where to write it. By default it replaces the table in the package.",
)
def odds_table(output: Path | None) -> None:
    """Rebuild the exact odds of The Wish (for developers)."""
    from rich.console import Console

    from app.coach.odds.exact import ExactOdds
    from app.coach.odds.table import TABLE_FILE, OddsTable

    output, exact = output or TABLE_FILE, ExactOdds()
    with Console(stderr=True).status("Working out every position"):
        table = OddsTable.of(exact.of_every_position())
    try:
        table.write(output)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None
    click.echo(f"Wrote {len(table):,} positions to {output}.")
    click.echo(f"Best play wins {exact.of_a_deal():.9f} of all shuffles.")
