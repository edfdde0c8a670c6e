"""What a long history costs, as it grows tenfold and beside an earlier release.

Each size has a real server of its own on SQLite, whose processor time is read from outside.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import islice
from statistics import median
from unittest.mock import patch

from sqlalchemy import insert, literal, select

from app.records.db import database
from app.records.db.models.plays import Play, PlayJudgement
from app.records.history import judgements, progress
from app.settings import DATABASE_FILE
from app.web import create_app
from benchmarks import release
from benchmarks.report import Figure, benchmark, ms
from benchmarks.sites import games, serve
from scripts.client import Client, Refused
from scripts.histories import add_history, plays_of_newest_player
from scripts.servers import Server

#: Linear is 10 and quadratic 100. The rest allows for a machine whose speed drifts.
MAX_GROWTH = 13
_DEALS = 300


class History:
    """A player with so many plays, and the jobs that go through them all, in their order."""

    def __init__(self, server: Server, plays: int) -> None:
        self.server, self.plays, self._file = server, plays, b""
        self.owner = self._newcomer()
        self.owner.click(do="draw")
        add_history(server.settings, plays - 1, _DEALS)

    def cost_of(self, job: Callable[["History"], object]) -> float:
        self.owner.close()  # The server may have closed it as idle.
        before = self.server.cpu_seconds()
        job(self)
        return self.server.cpu_seconds() - before

    def page(self) -> None:
        if self.owner.request("GET", "/history").status != 200:
            raise Refused("The history did not open.")

    def export(self) -> None:
        self._file = self.owner.request("GET", "/data/export.json").text.encode()
        if self._file.count(b'"moves"') != self.plays:
            raise Refused("The export is not whole.")

    def import_(self) -> None:
        self._exporter, self.owner = self.owner, self._newcomer()
        status = self.owner.import_history(self._file)
        if (added := plays_of_newest_player(self.server.settings)) != self.plays:
            raise Refused(f"The import added {added} plays, and ended with {status}.")

    def merge(self) -> None:
        """With the history that was exported, so every play meets its copy."""
        self._exporter.close()
        self.owner.confirm(self.owner.submit(self._exporter.submit("/devices/link")))

    def delete(self) -> None:
        self.owner.confirm("/data/delete")

    def _newcomer(self) -> Client:
        client = Client(self.server.port)
        client.open("/cunning-draw/1")
        return client


def beside_a_player(history: History) -> Iterator[Figure]:
    """The jobs that write, while somebody else clicks without a pause."""
    log = history.server.settings.data_dir / f"{DATABASE_FILE}-wal"
    clicks, largest, longest = games(Client(history.server.port)), 0, 0.0
    with ThreadPoolExecutor(1) as thread:
        list(islice(clicks, 5))  # So that the importer is the newest player.
        for job in (history.import_, history.merge, history.delete):
            running = thread.submit(job)
            while not running.done():
                longest = max(longest, next(clicks).seconds)
                with suppress(FileNotFoundError):
                    largest = max(largest, log.stat().st_size)
            running.result()
    yield Figure("Another player's longest click during those jobs", longest, 2, " s")
    yield Figure("SQLite's largest log during those jobs", largest / 1e6, 50, " MB")


def cost_of_progress(history: History) -> Figure:
    """The page with every play judged, to the page that reads no judgement, in this process."""
    site = create_app(history.server.settings)
    judged = {"choices": 4, "mistakes": "1", "undecided": 0, "is_complete": True}
    rows = select(Play.id, Play.revision, Play.cursor, *map(literal, judged.values()))
    with site.app_context(), database.db.engine.begin() as connection:
        columns = ["play_id", "revision", "cursor", *judged]
        connection.execute(insert(PlayJudgement).from_select(columns, rows))
    client = site.test_client()
    for name, value in history.owner.cookies.items():
        client.set_cookie(name, value)

    def cost(*, with_progress: bool) -> float:
        with ExitStack() as stack:
            if not with_progress:
                stack.enter_context(patch.object(progress, "judged_in", return_value={}))
                stack.enter_context(patch.object(judgements, "waiting", return_value=[]))
            before = time.process_time()
            if ("data-progress" in client.get("/history").text) != with_progress:
                raise Refused("The history did not show what was to be measured.")
            return time.process_time() - before

    costs = [(cost(with_progress=True), cost(with_progress=False)) for _ in range(21)]
    database.disconnect(site)
    more, less = map(median, zip(*costs, strict=True))
    what = f"The history page with {history.plays:,} judged plays, to one without judgements"
    return Figure(what, more / less, 1.5, detail=f"{ms(more)}, {ms(less)}")


def beside_the_release(history: History) -> Figure:
    """The page, by turns with the same plays in a release that had no sky."""
    with serve(command=release.command()) as old:
        both = history, History(old, history.plays)
        costs = [[each.cost_of(History.page) for each in both] for _ in range(25)]
    now, before = map(median, zip(*costs[4:], strict=True))  # The first compile the templates.
    what = f"The history page with {history.plays:,} plays, to one in {release.COMMIT}"
    return Figure(what, now / before, 1.2, detail=f"{ms(now)}, {ms(before)}")


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Measure clicks, the history page, export, import, merge and delete."""
    plays = int(1000 * size)
    with serve() as one, serve() as other:
        both = History(one, plays), History(other, 10 * plays)
        sizes = f"with {10 * plays:,} plays, to {plays:,}"

        def compared(what: str, target: float, costs: list[list[float]]) -> Figure:
            less, more = map(median, zip(*costs, strict=True))
            return Figure(f"{what} {sizes}", more / less, target, detail=f"{ms(more)}, {ms(less)}")

        def growth(what: str, job: Callable[[History], object], rounds: int = 1) -> Figure:
            costs = [[history.cost_of(job) for history in both] for _ in range(rounds)]
            return compared(what, MAX_GROWTH, costs)

        yield growth("The history page", History.page, rounds=11)
        yield beside_the_release(both[1])
        yield cost_of_progress(both[1])
        yield growth("An export", History.export)
        clicks = islice(zip(*(games(history.owner) for history in both), strict=True), 100, 500)
        yield compared("A click", 1.2, [[answer.seconds for answer in pair] for pair in clicks])
        yield growth("An import", History.import_)
        yield growth("A merge", History.merge)
        yield growth("A deletion", History.delete)
        less, more = (server.megabytes("VmHWM") for server in (one, other))
        yield Figure(f"Peak memory {sizes}", more / less, 1.15, detail=f"{more:.0f}, {less:.0f} MB")
        yield from beside_a_player(both[1])


if __name__ == "__main__":
    main()
