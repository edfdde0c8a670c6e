"""How many requests are worked on at once.

The server has more threads than that, so that a request which waits for a search can give its turn
to another.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, g, request

from app import searches
from app.settings import Settings


def threads(settings: Settings) -> int:
    """One for each turn, and one for each search that may be waiting."""
    return settings.threads + 1 + searches.PLACES


def init_app(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    turns = threading.Semaphore(settings.threads)
    # On SQLite a click waits for no network, so several would only contend for the GIL and the
    # write lock. With a turn of their own, clicks also never queue behind a long export.
    click_turns = threading.Semaphore(1) if settings.uses_sqlite else turns

    @app.before_request
    def take_turn() -> None:
        g.turn = click_turns if request.endpoint == "table.click" else turns
        g.turn.acquire()

    @app.teardown_request
    def end_turn(_error: BaseException | None) -> None:
        if turn := g.pop("turn", None):
            turn.release()


@contextmanager
def turn_given_up() -> Iterator[None]:
    turn = g.get("turn")
    if turn:
        turn.release()
    try:
        yield
    finally:
        if turn:
            turn.acquire()
