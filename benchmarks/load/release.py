"""The processor time of a click, beside that of the first release."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from app.engine import GAMES, Deal
from benchmarks.coach import heading, row
from benchmarks.load.client import Client
from benchmarks.load.servers import Server
from benchmarks.load.sites import RELEASE, Sites, unpacked_release

MOST_RATIO = 1.1
_ROUNDS = 8


def click_cost(sites: Sites) -> Iterator[bool]:
    heading("Database", "Players", f"Release {RELEASE}", "Now", "Ratio", "Target")
    for database in sites.databases:
        with (
            unpacked_release() as folder,
            sites.serve(database, folder) as old,
            sites.serve(database) as new,
        ):
            games = [game for id, game in GAMES.items() if _has_game(old, id)]
            deals = (Deal(game, number) for number, game in enumerate(cycle(games), 1))
            for players, each in ((1, len(games)), (32, 32)):
                seconds, clicks = {old: 0.0, new: 0.0}, 0
                for turn in range(1 + (_ROUNDS if players == 1 else _ROUNDS // 4)):
                    batch = list(islice(deals, each))
                    for server in (old, new) if turn % 2 else (new, old):
                        took, made = _play(server, batch, players)
                        seconds[server] += took if turn else 0  # The first round warms up.
                    clicks += made if turn else 0
                costs = (f"{1000 * total / clicks:.2f} ms" for total in seconds.values())
                ratio = seconds[new] / seconds[old]
                row(database, players, *costs, f"{ratio:.2f}", f"≤ {MOST_RATIO}")
                yield ratio <= MOST_RATIO


def _has_game(server: Server, id: str) -> bool:
    return Client(server.port).request("GET", f"/{id}/1").status == 200


def _play(server: Server, deals: list[Deal], players: int) -> tuple[float, int]:
    """The server's processor time, and the clicks made. Loading the pages is left out."""
    tabs = [Client(server.port) for _ in deals]
    for tab, deal in zip(tabs, deals, strict=True):
        tab.open(f"/{deal.game.id}/{deal.number}")
    before = server.cpu_seconds()
    with ThreadPoolExecutor(players) as pool:
        clicks = sum(pool.map(lambda tab: len(list(tab.play_on())), tabs))
    seconds = server.cpu_seconds() - before
    for tab in tabs:
        tab.close()
    return seconds, clicks
