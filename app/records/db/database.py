"""The connection to SQLite or PostgreSQL."""

import sqlite3
import time
from collections.abc import Callable
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import Any, cast

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    URL,
    DateTime,
    Dialect,
    Engine,
    MetaData,
    Row,
    Select,
    TypeDecorator,
    create_engine,
    event,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.orm import DeclarativeBase
from sqlalchemy.pool import ConnectionPoolEntry

from app.records.db import faults, sqlite_file
from app.settings import SetupError

_OLDEST_SQLITE = (3, 35)  # For RETURNING.
#: The longest wait for a lock: less than the browser's for a click, so that it hears the cause.
BUSY_SECONDS = 6
#: Long enough to answer a full queue.
_HURRY_SECONDS = 4


class UtcTime(TypeDecorator[datetime]):
    """An aware time in Python, stored as plain UTC so that both databases agree."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    # Named constraints, because a migration cannot alter an unnamed one in SQLite.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False, "autoflush": False})


def connect(app: Flask, url: URL, kept: int) -> None:
    """So many connections stay open. The server's threads bound how many more are opened."""
    # The connection used last has the warmest cache.
    pool = {"pool_size": kept, "max_overflow": -1, "pool_use_lifo": True}
    file = app.extensions["sqlite_file"] = _file_of(url)
    options = _engine_options(url, file) | pool
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)
    with app.app_context():
        _limit_lock_waits(db.engine)


def disconnect(app: Flask) -> None:
    """Closing the last connection also folds SQLite's log into its main file."""
    with app.app_context():
        db.engine.dispose()
    if file := app.extensions["sqlite_file"]:
        file.inode = None


def make_engine(url: URL) -> Engine:
    """For work without a Flask app."""
    engine = create_engine(url, **_engine_options(url, _file_of(url)))
    _limit_lock_waits(engine)
    return engine


def read_row(query: Select[*tuple[Any, ...]], **keys: object) -> Row[*tuple[Any, ...]] | None:
    """Plain columns on the click's path, where the ORM's share would be half of the cost."""
    return db.session.connection().execute(query, keys).first()


def upsert(model: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(model) if db.engine.dialect.name == "sqlite" else postgresql.insert(model)


def touch_tables() -> None:
    """Read the first page of every table, which raises if one is damaged there."""
    itself = "NOT INDEXED" if db.engine.dialect.name == "sqlite" else ""
    for name in db.metadata.tables:
        db.session.execute(text(f'SELECT 1 FROM "{name}" {itself} LIMIT 1'))


def empty_log() -> None:
    """Leave all that is kept in SQLite's main file, and nothing that was deleted in its log."""
    _on_sqlite(sqlite_file.Connection.empty_log)


def shrink_from_now_on() -> None:
    _on_sqlite(sqlite_file.Connection.shrink_from_now_on)


def _on_sqlite(work: Callable[[sqlite_file.Connection], None]) -> None:
    """PostgreSQL looks after its own files."""
    if db.engine.dialect.name == "sqlite":
        with db.engine.connect() as connection:
            work(cast(sqlite_file.Connection, connection.connection.driver_connection))


def _file_of(url: URL) -> sqlite_file.SqliteFile | None:
    return sqlite_file.SqliteFile(url.database or "") if url.drivername == "sqlite" else None


def _engine_options(url: URL, file: sqlite_file.SqliteFile | None) -> dict[str, Any]:
    # Parameters would put device ids and tokens into the logs.
    options: dict[str, Any] = {"hide_parameters": True}
    if file:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise SetupError(
                "Wishdeck needs SQLite {}.{} or newer, ".format(*_OLDEST_SQLITE)
                + f"and this Python has {sqlite3.sqlite_version}. Use a newer one, or PostgreSQL."
            )
        # The driver reads outside any transaction and opens one at the first write. IMMEDIATE
        # makes that wait its turn; revisions and the player's lock guard what was read before.
        driver = {"factory": file.connect, "timeout": BUSY_SECONDS, "isolation_level": "IMMEDIATE"}
        return options | {"connect_args": driver}
    if find_spec("psycopg") is None:
        raise SetupError("PostgreSQL needs its driver: in the checkout, pip install '.[postgres]'")
    defaults = {
        "application_name": "wishdeck",
        # Without these, a database that falls silent holds every thread for a quarter of an hour.
        "connect_timeout": BUSY_SECONDS,
        "tcp_user_timeout": BUSY_SECONDS * 1000,
        "keepalives_idle": BUSY_SECONDS,
        "keepalives_interval": 2,
    }
    return options | {
        "connect_args": {name: value for name, value in defaults.items() if name not in url.query},
        "pool_pre_ping": True,
    }


def _limit_lock_waits(engine: Engine) -> None:
    """Once one request has waited for a lock in vain, those behind it try once and do not wait.

    If each waited in turn, the last in the queue would hear of it minutes later.
    """
    is_sqlite = engine.dialect.name == "sqlite"
    statement = "PRAGMA busy_timeout = {}" if is_sqlite else "SET lock_timeout = {}"
    hurry_until = 0.0

    @event.listens_for(engine, "handle_error")
    def note_timeout(context: ExceptionContext) -> None:
        nonlocal hurry_until
        if faults.is_lock_timeout(context.original_exception) and time.monotonic() > hurry_until:
            hurry_until = time.monotonic() + _HURRY_SECONDS

    @event.listens_for(engine, "checkout")
    def set_wait(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
        milliseconds = 1 if time.monotonic() < hurry_until else BUSY_SECONDS * 1000
        if record.info.get("lock_wait") != milliseconds:
            connection.execute(statement.format(milliseconds))
            connection.commit()
            record.info["lock_wait"] = milliseconds
