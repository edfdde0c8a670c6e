"""Fresh sites to measure, and crowds of players for them. Linux only, for its /proc."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from app.engine import GAMES
from app.settings import Settings
from scripts import postgres
from scripts.client import Answer, Client
from scripts.servers import WISHDECK, Server

_OUT_OF_REACH = 10**7
_CLICKS_IN_A_ROUND = 50
#: Enough to have played every game, so that each server has compiled its templates.
_WARMING_ROUNDS = 12

Script = Callable[[Client, int], Iterator[Answer]]


@contextmanager
def serve(postgres_url: str | None = None, command: tuple[str, ...] = WISHDECK) -> Iterator[Server]:
    """With the default settings, but for rates that are raised and still counted."""
    with ExitStack() as stack:
        settings = Settings(
            data_dir=Path(stack.enter_context(TemporaryDirectory())),
            database=postgres_url and stack.enter_context(postgres.empty_database(postgres_url)),
            secret_key="a key for the benchmark alone",
            clicks_per_minute=_OUT_OF_REACH,
            searches_per_minute=_OUT_OF_REACH,
            new_players_per_hour=_OUT_OF_REACH,
            imports_per_hour=_OUT_OF_REACH,
        )
        yield stack.enter_context(Server(settings, command))


def games(client: Client, seat: int = 0) -> Iterator[Answer]:
    """Every game in turn, by numbered deals, so that the player asks for no search."""
    order = list(GAMES)
    for turn in count(seat):
        yield from client.play(f"/{order[turn % len(order)]}/{turn + 1}")


def click_costs(tabs: Sequence[tuple[Server, Client]], size: float) -> list[list[float]]:
    """Play the same games in each tab by turns. A round has a click's processor time in each."""

    def cost(server: Server, clicks: Iterator[Answer]) -> float:
        before = server.cpu_seconds()
        made = len(list(islice(clicks, _CLICKS_IN_A_ROUND)))
        return (server.cpu_seconds() - before) / made

    players = [(server, games(client)) for server, client in tabs]
    rounds = range(_WARMING_ROUNDS + int(60 * size))
    return [[cost(*player) for player in players] for _ in rounds][_WARMING_ROUNDS:]


class Crowd:
    """Players who each send the next request as soon as the last is answered.

    They keep their games between runs. A refusal or a lost connection is raised.
    """

    def __init__(self, server: Server, script: Script, size: int) -> None:
        self.waits: list[float] = []
        self.seconds = 0.0
        self._clients = [Client(server.port) for _ in range(size)]
        self._scripts = [script(client, seat) for seat, client in enumerate(self._clients)]

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    def warm_up(self, seconds: float) -> None:
        self.run(seconds)
        self.waits, self.seconds = [], 0

    def run(self, seconds: float) -> None:
        began = time.perf_counter()

        def follow(script: Iterator[Answer]) -> None:
            for answer in script:
                self.waits.append(answer.seconds)
                if time.perf_counter() > began + seconds:
                    return

        with ThreadPoolExecutor(len(self._scripts)) as threads:
            list(threads.map(follow, self._scripts))
        self.seconds += time.perf_counter() - began
        for client in self._clients:
            client.close()
