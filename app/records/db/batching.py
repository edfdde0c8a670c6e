"""Long jobs run as many short transactions, so that other players' clicks get through."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.records.db.database import db
from app.records.db.transactions import transaction

#: Plays changed in one transaction: a few milliseconds of SQLite's one write lock.
BATCH = 200
#: 16 MB of SQLite's write-ahead log.
_MOST_LOG_PAGES = 4000
_CHECKPOINT_WAIT_MS = 100


@contextmanager
def turn() -> Iterator[None]:
    """One transaction of many, followed by a rest as long as itself.

    SQLite has no queue. A waiting writer tries again now and then, and must find the lock free.
    """
    began = time.monotonic()
    with transaction():
        yield
    if db.engine.dialect.name == "sqlite":
        _bound_the_log()
    time.sleep(min(time.monotonic() - began, 0.1))


def let_others_run() -> None:
    """Releases the GIL, for which another thread would wait 5 ms after each of its queries."""
    time.sleep(0)


def _bound_the_log() -> None:
    """SQLite rewinds its log only when nobody is using it, which on a busy site may be never."""
    with transaction():
        run = db.session.connection().exec_driver_sql
        _, pages, _ = run("PRAGMA wal_checkpoint(PASSIVE)").one()
        if pages > _MOST_LOG_PAGES:
            # This holds writers off while it waits for readers, so it must not wait long.
            usual = run("PRAGMA busy_timeout").scalar_one()
            run(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MS}")
            try:
                run("PRAGMA wal_checkpoint(TRUNCATE)").one()
            finally:
                run(f"PRAGMA busy_timeout = {usual}")
