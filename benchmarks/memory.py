"""The server's memory over many clicks, and in the largest import. It takes ten minutes."""

import json
from collections.abc import Iterator
from itertools import islice

from benchmarks.load import MAX_MEGABYTES
from benchmarks.report import Figure, benchmark
from benchmarks.sites import Crowd, games, serve
from scripts.client import Client, Refused
from scripts.histories import plays_of_newest_player

#: About as many ordinary plays as the default limit on an import has room for.
MAX_PLAYS = 45_000
MAX_HOSTILE_MEGABYTES = 300


def many_clicks(clicks: int) -> Iterator[Figure]:
    with serve() as server:
        players, sizes = Crowd(server, games, 32), []
        for enough in (clicks // 2, clicks):
            while len(players.waits) < enough:
                players.run(2)
            sizes.append(server.megabytes())
        peak = server.megabytes("VmHWM")
    yield Figure(f"Peak memory over {clicks:,} clicks", peak, MAX_MEGABYTES, " MB")
    # By then the bounded caches have filled.
    yield Figure("Growth over the second half", sizes[1] - sizes[0], 3, " MB")


def largest_import(plays: int) -> Iterator[Figure]:
    with serve() as server:
        owner, newcomer = Client(server.port), Client(server.port)
        list(islice(games(owner), 500))
        file = _export_of(owner, plays, server.settings.max_import_bytes // MAX_PLAYS - 2)
        newcomer.open("/wish/1")
        before = server.cpu_seconds()
        newcomer.import_history(file)
        if plays_of_newest_player(server.settings) != plays:
            raise Refused("The import is not whole.")
        what = f"Peak memory in an import of {plays:,} plays, {len(file) / 1e6:.0f} MB"
        detail = f"{server.cpu_seconds() - before:.0f} s of processor time"
        yield Figure(what, server.megabytes("VmHWM"), MAX_MEGABYTES, " MB", detail)


def hostile_imports(size: float) -> Iterator[Figure]:
    """Files that fill the limit with what takes the most memory to read."""
    shapes = {
        "long notes": json.dumps({"note": "😀" + "a" * 250_000}, ensure_ascii=False),
        "tiny values": "0",
        "as many values as are read": "0".ljust(17),
        "damaged plays": "{}".ljust(70),
    }
    for name, shape in shapes.items():
        with serve() as server:
            client, item = Client(server.port), shape.encode() + b","
            client.open("/wish/1")
            items = item * int((server.settings.max_import_bytes - 1000) * min(size, 1) / len(item))
            before = server.cpu_seconds()
            client.import_history(
                b'{"format":"wishdeck-history","version":1,"plays":[%b0]}' % items
            )
            detail = f"{server.cpu_seconds() - before:.1f} s of processor time"
            peak = server.megabytes("VmHWM")
        yield Figure(f"Peak memory importing {name}", peak, MAX_HOSTILE_MEGABYTES, " MB", detail)


def _export_of(client: Client, plays: int, bytes_each: int) -> bytes:
    """The client's own plays over and over, padded to the size."""
    export = json.loads(client.request("GET", "/data/export.json").text)
    own = [play for play in export.pop("plays") if len(json.dumps(play)) <= bytes_each]
    copies = (own[n % len(own)] | {"id": f"{n:032x}"} for n in range(plays))
    lines = ",".join(json.dumps(play).ljust(bytes_each) for play in copies)
    return f'{json.dumps(export)[:-1]}, "plays": [{lines}]}}'.encode()


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Measure the memory of a server that has run long, and of the largest import."""
    yield from many_clicks(int(100_000 * size))
    yield from largest_import(int(MAX_PLAYS * min(size, 1)))
    yield from hostile_imports(size)


if __name__ == "__main__":
    main()
