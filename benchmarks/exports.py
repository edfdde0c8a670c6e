"""What an export costs, beside an earlier release: `python -m benchmarks.exports`."""

from collections.abc import Iterator
from statistics import median

from benchmarks import release
from benchmarks.history import History
from benchmarks.report import Figure, benchmark, ms
from benchmarks.sites import serve
from scripts.client import Client, Refused
from scripts.servers import Server


def cost_of_export(server: Server, client: Client, plays: int) -> float:
    client.close()  # The server may have closed it as idle.
    before = server.cpu_seconds()
    if client.request("GET", "/data/export.json").text.count('"moves"') != plays:
        raise Refused("The export is not whole.")
    return server.cpu_seconds() - before


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Export the same history by turns from this checkout and the release, in processor time."""
    plays = int(10_000 * size)
    with serve(command=release.command()) as old, serve() as new:
        theirs, ours = History(old, plays).owner, History(new, plays).owner
        costs = [
            (cost_of_export(old, theirs, plays), cost_of_export(new, ours, plays)) for _ in range(3)
        ]
    before, now = map(median, zip(*costs, strict=True))
    what = f"An export of {plays:,} plays, to one in {release.COMMIT}"
    yield Figure(what, now / before, 1 / 3, detail=f"{ms(now)}, {ms(before)}")


if __name__ == "__main__":
    main()
