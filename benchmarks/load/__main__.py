"""How much one process serves: `python -m benchmarks.load`. Linux only, for its /proc.

Whatever is compared is measured in alternating rounds, so that a machine whose speed drifts does
not skew the ratios.
"""

import os
import platform
from contextlib import ExitStack

import click

from benchmarks.load import measures, neighbours, release
from benchmarks.load.sites import Sites
from scripts import postgres

_PARTS = {
    "crowds": measures.crowds,
    "late": measures.late_clicks,
    "million": measures.million_plays,
    "release": release.click_cost,
    "searches": neighbours.beside_searches,
    "locked": neighbours.locked_database,
    "memory": measures.memory,
    "import": measures.largest_import,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option("--sqlite-only", is_flag=True, help="Do not start a PostgreSQL.")
def main(parts: tuple[str, ...], sqlite_only: bool) -> None:
    """Play real games over HTTP on loopback. The long parts, memory and import, must be named."""
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores.")
    with ExitStack() as stack:
        server_url = None
        if programs := not sqlite_only and postgres.find_programs():
            server_url = stack.enter_context(postgres.throwaway_server(programs, durable=True))
        else:
            click.echo("PostgreSQL is skipped.")
        met: list[bool] = []
        for part in parts or [part for part in _PARTS if part not in ("memory", "import")]:
            met += _PARTS[part](Sites(server_url))
            click.echo(f"\nLoad average, this benchmark included: {os.getloadavg()[0]:.1f}.")
    if not all(met):
        raise click.ClickException("A target was missed.")


if __name__ == "__main__":
    main()
