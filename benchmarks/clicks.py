"""What a click costs, beside an earlier release: `python -m benchmarks.clicks`."""

from collections.abc import Iterator
from statistics import median

from benchmarks import release
from benchmarks.report import Figure, benchmark, ms
from benchmarks.sites import click_costs, serve
from scripts.client import Client


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Play the same games by turns on this checkout and on the release, in processor time."""
    with serve(command=release.command()) as old, serve() as new:
        costs = click_costs([(server, Client(server.port)) for server in (old, new)], size)
    ratio = median(now / before for before, now in costs)
    before, now = map(median, zip(*costs, strict=True))
    yield Figure(
        f"A click, to one in {release.COMMIT}", ratio, 1, detail=f"{ms(now)}, {ms(before)}"
    )


if __name__ == "__main__":
    main()
