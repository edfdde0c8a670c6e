"""Reading what is left of a damaged SQLite database into a new one, as a dump and reload does."""

import logging
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from app.records.db.database import BUSY_SECONDS
from app.records.db.faults import DamagedDatabase
from app.records.db.sqlite_file import has_content
from app.settings import Settings

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

#: Database tables that fill again by themselves.
_CACHES = ("verdicts", "judgements")
_ROWS_AT_ONCE = 500
#: More rows than a page holds. After so many unreadable ids, the steps grow.
_SMALL_STEPS = 1000
_LAST_ID = 2**48
#: Games open only through these three database tables, and each can be made up from the others.
_STAND_INS = (
    """INSERT INTO devices (id, player_id) SELECT device_id, min(player_id) FROM device_players
    WHERE device_id NOT IN (SELECT id FROM devices) GROUP BY device_id""",
    """INSERT OR IGNORE INTO device_players (device_id, player_id, tag, joined_at)
    SELECT id, player_id, 'first', datetime() FROM devices""",
    """INSERT INTO players (id, created_at, time_zone, preferences)
    SELECT DISTINCT player_id, datetime(), 'UTC', '{}' FROM device_players
    WHERE player_id NOT IN (SELECT id FROM players)""",
)


def salvage(damaged: Path, new: Path) -> bool:
    """Returns whether all was saved but caches. Raises if not even the schema can be read."""
    with closing(sqlite3.connect(damaged)) as old:
        old.execute("PRAGMA writable_schema=ON")  # Or a file that was cut short is refused whole.
        return _reload(old, new)


def mend(file: Path) -> bool:
    """Rebuild a database in place, if only caches and indexes are damaged. Servers may stay up."""
    if not has_content(file):
        return False
    # If a click spoils the first try, clicks wait during the second.
    for begin in ("BEGIN", "BEGIN IMMEDIATE"):
        with (
            suppress(sqlite3.Error, OSError),
            tempfile.TemporaryDirectory() as drafts,
            closing(sqlite3.connect(file, timeout=BUSY_SECONDS)) as live,
        ):
            live.execute(begin)
            if not _reload(live, draft := Path(drafts, file.name)):
                return False
            _write_back(draft, file, live)
            _log.warning("A cache or an index was damaged, and is mended. No game was lost.")
            return True
    return False


def mending(settings: Settings, work: Callable[[], _T]) -> _T:
    """Do the work. If it meets damage that can be mended, do it again after that."""
    try:
        return work()
    except DamagedDatabase:
        if settings.uses_sqlite and mend(settings.sqlite_path):
            return work()
        raise


def _write_back(draft: Path, file: Path, live: sqlite3.Connection) -> None:
    """One transaction, which is given up if anything was written since `live` began to read."""
    version = live.execute("PRAGMA data_version").fetchone()

    def check(status: int, pages_left: int, _pages: int) -> None:
        has_changed = pages_left and live.execute("PRAGMA data_version").fetchone() != version
        if has_changed or status == sqlite3.SQLITE_BUSY:
            raise sqlite3.OperationalError("The database has changed meanwhile.")

    with closing(sqlite3.connect(draft)) as new, closing(sqlite3.connect(file)) as target:
        live.rollback()
        new.backup(target, pages=1, progress=check)


def _reload(old: sqlite3.Connection, file: Path) -> bool:
    schema = old.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    (page_size,) = old.execute("PRAGMA page_size").fetchone()
    file.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as new, new:
        new.executescript(f"PRAGMA page_size={page_size}; PRAGMA auto_vacuum=FULL; BEGIN")
        own = [entry for entry in schema if not entry[1].startswith("sqlite_")]
        for _, _, sql in sorted(own, key=lambda entry: entry[0] != "table"):
            new.execute(sql)
        whole = [
            _copy_rows(old, new, name, has_ids="WITHOUT ROWID" not in sql)
            for kind, name, sql in own
            if kind == "table" and name not in _CACHES
        ]
        with suppress(sqlite3.DatabaseError):  # So that no id is used a second time.
            for name, last in old.execute("SELECT name, seq FROM sqlite_sequence").fetchall():
                new.execute("DELETE FROM sqlite_sequence WHERE name = ?", [name])
                new.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [name, last])
        if not new.execute("SELECT * FROM alembic_version").fetchall():
            raise sqlite3.DatabaseError("its version cannot be read")
        for statement in () if all(whole) else _STAND_INS:
            with suppress(sqlite3.OperationalError):  # An earlier release had other tables.
                new.execute(statement)
        return not _drop_orphans(new) and all(whole)


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, table: str, has_ids: bool) -> bool:
    """Returns whether every row was copied."""
    is_whole, count = True, 0
    for row in _rows_by_id(old, table) if has_ids else _rows_in_order(old, table):
        if row is None:
            is_whole = False
            continue
        try:
            new.execute(f'INSERT INTO "{table}" VALUES ({",".join("?" * len(row))})', row)
            count += 1
        except sqlite3.IntegrityError:
            is_whole = False
    # An index may know of rows that have vanished without an error.
    for _, index, *_ in old.execute(f'PRAGMA index_list("{table}")').fetchall():
        column = old.execute(f'PRAGMA index_info("{index}")').fetchall()[0][2]
        with suppress(sqlite3.DatabaseError):
            query = f'SELECT count("{column}") FROM "{table}" INDEXED BY "{index}"'
            is_whole &= old.execute(query).fetchone()[0] <= count
    return is_whole


def _rows_by_id(old: sqlite3.Connection, table: str) -> Iterator[list[Any] | None]:
    """None stands for a place that cannot be read. The rows beyond it are still found."""
    query = f'SELECT rowid, * FROM "{table}" NOT INDEXED WHERE rowid >= ? ORDER BY rowid LIMIT ?'
    start, wanted, failures = 0, _ROWS_AT_ONCE, 0
    while start < _LAST_ID:
        try:
            rows = old.execute(query, [start, wanted]).fetchall()
        except sqlite3.DatabaseError:
            if wanted == 1:
                yield None
                failures += 1
                start += 1 if failures < _SMALL_STEPS else 1 + start // 100
            wanted = 1
            continue
        if not rows:
            return
        yield from (row[1:] for row in rows)
        start, failures = max(start, rows[-1][0]) + 1, 0
        wanted = min(2 * wanted, _ROWS_AT_ONCE)


def _rows_in_order(old: sqlite3.Connection, table: str) -> Iterator[list[Any] | None]:
    """A table without row ids is read as far as the damage."""
    indexes = old.execute(f'PRAGMA index_list("{table}")').fetchall()
    itself = next(name for _, name, _, origin, _ in indexes if origin == "pk")
    try:
        yield from old.execute(f'SELECT * FROM "{table}" INDEXED BY "{itself}"')
    except sqlite3.DatabaseError:
        yield None


def _drop_orphans(new: sqlite3.Connection) -> bool:
    """Delete the rows that belong to a lost row. Returns whether there were any."""
    had_any = False
    while broken := {(row[0], row[3]) for row in new.execute("PRAGMA foreign_key_check")}:
        had_any = True
        for table, key in broken:
            keys = new.execute(f'PRAGMA foreign_key_list("{table}")').fetchall()
            _, _, parent, column, target, *_ = next(row for row in keys if row[0] == key)
            new.execute(
                f'DELETE FROM "{table}" WHERE "{column}" NOT IN (SELECT "{target}" FROM "{parent}")'
            )
    return had_any
