"""What a click costs on a device that is shared: `python -m benchmarks.players`."""

from collections.abc import Iterator
from statistics import median

from app.records.db.models.people import MOST_PLAYERS
from benchmarks.report import Figure, benchmark, ms
from benchmarks.sites import click_costs, serve
from scripts.client import Client, Refused

#: The same, within what two equal servers differ by.
TARGET = 1.05


def device_with(players: int, port: int) -> Client:
    client = Client(port)
    client.open("/players")
    for number in range(players):
        form = f"nickname=Player+{number}".encode()
        kind = "application/x-www-form-urlencoded"
        if (status := client.request("POST", "/players", form, Content_Type=kind).status) != 303:
            raise Refused(f"{status} for a new player")
    return client


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Play the same games by turns on a full device and on one's own, in processor time."""
    with serve() as one, serve() as other:
        sites = (one, 1), (other, MOST_PLAYERS)
        costs = click_costs([(site, device_with(n, site.port)) for site, n in sites], size)
    ratio = median(shared / alone for alone, shared in costs)
    alone, shared = map(median, zip(*costs, strict=True))
    what = f"A click on a device with {MOST_PLAYERS} players, to one with 1"
    yield Figure(what, ratio, TARGET, detail=f"{ms(shared)}, {ms(alone)}")


if __name__ == "__main__":
    main()
