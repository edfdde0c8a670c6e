"""Who is at work on an SQLite site: servers, a backup or a restore.

The lock is an empty database, because SQLite's locks work on every system and end with their
process. The site's own database will not do, for it may be damaged or gone.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from app.settings import Settings, SetupError

#: Any number of servers, beside one backup.
SERVING = "BEGIN; SELECT * FROM sqlite_master"
BACKING_UP = "BEGIN IMMEDIATE"
#: Nothing else.
RESTORING = "BEGIN EXCLUSIVE"


class InUse(SetupError):
    pass


@contextmanager
def held(settings: Settings, work: str) -> Iterator[None]:
    file = f"{settings.database_url.database}-lock"
    try:
        lock = sqlite3.connect(file, timeout=1)
    except sqlite3.Error as error:
        raise SetupError(f"Cannot write to {file} ({error}).") from error
    with closing(lock):
        try:
            lock.executescript(f"PRAGMA journal_mode=OFF; {work}")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse("The database is in use. Stop the other Wishdeck first.") from error
            raise SetupError(f"Cannot use {file} ({error}). Delete it.") from error
        yield
