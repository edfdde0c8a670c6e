"""Long jobs run as many short transactions, so that other players' clicks get through."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.records.db.transactions import transaction

#: Plays changed in one transaction: a few milliseconds of SQLite's one write lock.
BATCH = 200


@contextmanager
def turn() -> Iterator[None]:
    """One transaction of many, followed by a rest as long as itself.

    SQLite has no queue. A waiting writer tries again now and then, and must find the lock free.
    """
    began = time.monotonic()
    with transaction():
        yield
    time.sleep(min(time.monotonic() - began, 0.1))


def let_others_run() -> None:
    """Releases the GIL, for which another thread would wait 5 ms after each of its queries."""
    time.sleep(0)
