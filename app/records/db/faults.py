"""What has gone wrong with a database, in one line for whoever runs the site."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine, exc

from app.settings import SetupError

#: Away, busy, full or read-only: no fault of the request, which may be sent again.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

# SQLite's names for its errors, and PostgreSQL's SQLSTATEs.
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_LOCKED = ("SQLITE_BUSY", "55P03")
_UNWRITABLE = ("SQLITE_IOERR", "SQLITE_FULL", "SQLITE_CANTOPEN")
_NEARLY_FULL_BYTES = 2**20

RESTORE = (
    "To restore a backup or salvage the games, stop Wishdeck and run `wishdeck restore` "
    "with the same --data-dir."
)


class DamagedDatabase(SetupError):
    pass


def is_damage(error: BaseException) -> bool:
    return _code_of(error).startswith(_DAMAGED)


def is_lock_timeout(error: BaseException) -> bool:
    return _code_of(error).startswith(_LOCKED)


def is_undecodable(error: exc.DBAPIError) -> bool:
    """Stored text that is not UTF-8. Python finds that out, so SQLite gave the error no code."""
    return isinstance(error.orig, sqlite3.OperationalError) and not _code_of(error)


def reason_for(error: BaseException, engine: Engine) -> str:
    # The driver's first line. The later ones may quote a row.
    said = " ".join(str(getattr(error, "orig", error)).partition("\n")[0].split())
    if is_damage(error):
        return f"it is damaged ({said}). {RESTORE}"
    # SQLite often reports a full disk as a mere "disk I/O error".
    if _code_of(error).startswith(_UNWRITABLE):
        with suppress(OSError):
            if shutil.disk_usage(Path(engine.url.database or "").parent).free < _NEARLY_FULL_BYTES:
                return "its disk is full."
    return said


@contextmanager
def explained(engine: Engine) -> Iterator[None]:
    """Turn the database's refusal into a `SetupError`."""
    try:
        yield
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise (DamagedDatabase if is_damage(error) else SetupError)(
            f"Cannot use the database {engine.url.database}: {reason_for(error, engine)}"
        ) from error


def _code_of(error: BaseException) -> str:
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
