"""Care of SQLite's file: that it is there, that commits reach it, and that deleted rows leave it.

SQLite writes a commit to its log, the file that ends in `-wal`. A checkpoint copies the log into
the main file, after which the next commit starts the log again.
"""

import getpass
import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from app.settings import KEY_FILE, Settings, SetupError, write_once

_log = logging.getLogger(__name__)

#: A longer log gets a checkpoint, and is then cut back to this size.
MAX_LOG_BYTES = 4 * 2**20
_PRAGMAS = (
    "synchronous=FULL",  # A commit waits for the disk, and so outlasts a power cut.
    "fullfsync=ON",  # Without it, macOS does not wait.
    "wal_autocheckpoint=0",  # See `Connection.checkpoint`.
    "secure_delete=ON",
    "foreign_keys=ON",
)


class SqliteFile:
    """One engine's database, which must stay the file that it first opened."""

    def __init__(self, path: str | Path) -> None:
        self.path, self.log = Path(path), Path(f"{path}-wal")
        #: None while it is closed.
        self.inode: int | None = None

    def connect(self, _path: str, *args: Any, **options: Any) -> "Connection":
        """The `factory` of `sqlite3.connect`."""
        self.check_in_place()  # SQLite would make an empty one, and discard the log.
        connection = Connection(self, *args, **options)
        try:
            connection.prepare()
        except sqlite3.Error:
            connection.close()
            raise
        self.inode = self.path.stat().st_ino
        return connection

    def check_in_place(self) -> None:
        """SQLite itself goes on writing to a deleted file, and all of that would be lost."""
        if self.inode is None:
            return
        with suppress(OSError):
            found = self.path.stat()
            if found.st_size and found.st_ino == self.inode:
                return
        raise sqlite3.OperationalError(
            f"{self.path} has been deleted, emptied or replaced. "
            "Put it back, or stop Wishdeck and run `wishdeck restore`."
        )

    def why_unwritable(self) -> str | None:
        for file in (self.path, self.log, Path(f"{self.path}-shm")):
            if not os.access(file, os.R_OK | os.W_OK) and has_content(file):
                return f"The user {_user()} cannot write to {file}. Make that user its owner."
        return None


class Connection(sqlite3.Connection):
    def __init__(self, file: SqliteFile, *args: Any, **options: Any) -> None:
        super().__init__(file.path, *args, **options)
        self._file = file

    def prepare(self) -> None:
        (patience,) = self.execute("PRAGMA busy_timeout").fetchone()
        deadline = time.monotonic() + patience / 1000
        while True:
            try:
                self.execute("PRAGMA journal_mode=WAL")
                break
            except sqlite3.OperationalError as error:
                # Of two processes that turn a new file to WAL at once, one is refused at once.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
        for pragma in (*_PRAGMAS, f"journal_size_limit={MAX_LOG_BYTES}"):
            self.execute(f"PRAGMA {pragma}")

    def commit(self) -> None:
        if not self.in_transaction:
            return
        self._file.check_in_place()
        super().commit()
        # The commit stands whatever happens here, and the next one tries again.
        with suppress(OSError, sqlite3.Error):
            if self._file.log.stat().st_size > MAX_LOG_BYTES:
                self.checkpoint()

    def checkpoint(self) -> None:
        """Writers are held off meanwhile, which SQLite's own checkpoints do not do.

        Beside writers the log may never be copied whole, and before SQLite 3.51.3 a checkpoint
        that overlaps a write can lose commits: the "WAL-reset bug".
        """
        self._file.check_in_place()
        self.execute("BEGIN IMMEDIATE")
        try:
            with closing(sqlite3.connect(self._file.path)) as copier:
                copier.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
                copier.execute("PRAGMA wal_checkpoint(PASSIVE)").close()
        finally:
            self.rollback()

    def empty_log(self) -> None:
        """The log holds earlier states of rows. One that is being read is overwritten later."""
        with suppress(sqlite3.Error):
            self.checkpoint()
            try:
                # Any commit will do to start the log again, and to cut it to the limit.
                self.executescript("PRAGMA journal_size_limit=0; PRAGMA user_version=0")
            finally:
                self.execute(f"PRAGMA journal_size_limit={MAX_LOG_BYTES}")

    def shrink_from_now_on(self) -> None:
        """Have the file give back the room of deleted rows. It must be rewritten once for that."""
        if self.execute("PRAGMA auto_vacuum").fetchone() == (0,):
            try:
                self.executescript("PRAGMA auto_vacuum=FULL; VACUUM")
            except sqlite3.Error as error:
                _log.warning("The database cannot be compacted until the next start: %s", error)
            self.empty_log()


def check_before_start(settings: Settings) -> None:
    """A database that has gone must not become a new, empty site."""
    file = SqliteFile(settings.sqlite_path)
    # The database is made before these, so look for them first: another process may be starting.
    traces = [str(path) for path in (file.log, _trace_of(settings)) if has_content(path)]
    if traces and not has_content(file.path):
        raise SetupError(
            f"The database {file.path} is missing or empty, but a site has run here before. "
            "Put it back, or restore a backup with `wishdeck restore`. "
            f"To start afresh with no games, move away {' and '.join(traces)}"
        )
    if reason := file.why_unwritable():
        raise SetupError(reason)
    with suppress(OSError):
        file.path.touch(mode=0o600, exist_ok=False)  # SQLite would let every user read it.


def leave_trace(settings: Settings) -> None:
    if not (trace := _trace_of(settings)).exists():
        with suppress(OSError):
            write_once(trace, "While this file is here, Wishdeck will not make a new database.")


def _trace_of(settings: Settings) -> Path:
    """The file that shows that the database once existed: its key, or else one made for that."""
    key = settings.data_dir / KEY_FILE
    if not settings.database and (key.exists() or not settings.secret_key):
        return key
    return Path(f"{settings.database_url.database}-exists")


def is_in_use(path: Path) -> bool:
    """Every open connection holds a lock that keeps an exclusive one from being taken."""
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except OSError:
        return False


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # In a container, a user may have only a number.
        return str(os.getuid())
