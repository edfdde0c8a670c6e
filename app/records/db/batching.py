"""Long jobs take turns with everybody else's clicks."""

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
    """Without this, another thread waits 5 ms for the interpreter after each of its queries."""
    time.sleep(0)
