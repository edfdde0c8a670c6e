"""Copying a whole site: into a backup, or from SQLite to PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, delete, func, select

from app.records.db import schema
from app.records.db.database import make_engine
from app.records.db.faults import RESTORE, DamagedDatabase, explained, is_damage
from app.records.db.models.people import Player
from app.records.db.models.site import SiteKey
from app.settings import DATABASE_FILE, KEY_FILE, SetupError, write_once

_ROWS_AT_ONCE = 2000


def write_folder(source: URL, key: str, folder: Path) -> None:
    """A whole data folder. The database gets its name last, so half a backup never looks whole."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as drafts:
        draft = Path(drafts, DATABASE_FILE)
        draft.touch(mode=0o600)
        back_up(source, draft)
        write_once(folder / KEY_FILE, key)
        draft.rename(folder / DATABASE_FILE)


def back_up(source: URL, file: Path) -> None:
    """Write the site, as it was at one instant, to a new SQLite file. Play goes on meanwhile."""
    if source.drivername != "sqlite":
        copy_site(source, URL.create("sqlite", database=str(file)))
        return
    # Page by page, so it needs no knowledge of the tables and suits a database of any version.
    with opened(source) as engine, explained(engine), engine.connect() as connection:
        live = connection.connection.driver_connection
        assert isinstance(live, sqlite3.Connection)
        with closing(sqlite3.connect(file)) as copy:
            live.backup(copy)
    verify(file)


def verify(file: Path) -> None:
    """Read all of an SQLite file, and compare its indexes with its rows."""
    try:
        with closing(sqlite3.connect(file)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if not is_damage(error):
            raise SetupError(f"Cannot check {file} ({error}).") from error
        verdict = str(error)
    if verdict != "ok":
        raise DamagedDatabase(f"The database is damaged ({verdict.splitlines()[-1]}). {RESTORE}")


def flush(file: Path) -> None:
    with file.open("r+b") as stream:
        os.fsync(stream.fileno())


def copy_site(source: URL, target: URL) -> dict[str, int]:
    """Copy every table into an empty database, all or nothing. Returns the rows in each."""
    with opened(source) as old, opened(target) as new, explained(old), _snapshot(old) as reader:
        if not schema.is_up_to_date(reader):
            raise SetupError("The database is from an older Wishdeck. Serve it once to upgrade it.")
        schema.migrate(new)
        with explained(new), new.begin() as writer:
            writer.execute(delete(SiteKey))  # It may have been served once, to try it.
            tables = Player.metadata.sorted_tables
            if any(writer.execute(select(table).limit(1)).first() for table in tables):
                raise SetupError("The new database has players already. Use an empty one.")
            return {table.name: _copy_table(table, reader, writer) for table in tables}


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    engine = make_engine(url)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _copy_table(table: Table, reader: Connection, writer: Connection) -> int:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    count = 0
    try:
        for rows in reader.execute(query).mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in rows])
            count += len(rows)
    except (LookupError, TypeError, ValueError) as error:
        raise SetupError(
            f"A row of {table.name} is damaged, so nothing was copied: {error}"
        ) from error
    if writer.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
        # Rows that bring their own ids do not advance the sequence.
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        writer.execute(select(func.setval(sequence, func.max(serial))))
    return count
