"""The connection to SQLite or PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import Any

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
    exc,
    text,
)
from sqlalchemy.orm import DeclarativeBase

from app.settings import SetupError

#: The longest wait for the database: less than the browser's for a click, so it hears the cause.
BUSY_SECONDS = 8
#: Away, busy, full or read-only: no fault of the request, which may be sent again.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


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


def connect(app: Flask, url: URL, threads: int) -> None:
    # One more for the clicks' own thread. The connection used last has the warmest cache.
    options = _engine_options(url) | {"pool_size": threads + 1, "pool_use_lifo": True}
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)


def disconnect(app: Flask) -> None:
    """Closing the last connection also folds SQLite's log into its main file."""
    with app.app_context():
        db.engine.dispose()


def make_engine(url: URL) -> Engine:
    """For work without a Flask app."""
    return create_engine(url, **_engine_options(url))


def read_row(query: Select[*tuple[Any, ...]], **keys: object) -> Row[*tuple[Any, ...]] | None:
    """Plain columns on the click's path, where the ORM's share would be half of the cost."""
    return db.session.connection().execute(query, keys).first()


def touch() -> None:
    db.session.execute(text("SELECT 1 FROM players LIMIT 1"))


def reason_for(error: Exception) -> str:
    """The driver's first line. The later ones may quote a row."""
    return " ".join(str(getattr(error, "orig", error)).partition("\n")[0].split())


@contextmanager
def explained(engine: Engine) -> Iterator[None]:
    """Turn the database's refusal into one line for whoever runs the command."""
    try:
        yield
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise SetupError(
            f"Cannot use the database {engine.url.database}: {reason_for(error)}"
        ) from error


def _engine_options(url: URL) -> dict[str, Any]:
    # Parameters would put device ids and tokens into the logs.
    options: dict[str, Any] = {"hide_parameters": True, "pool_timeout": BUSY_SECONDS}
    if url.drivername == "sqlite":
        # The driver reads outside any transaction and opens one at the first write. IMMEDIATE
        # makes that wait its turn; revisions and the player's lock guard what was read before.
        return options | {
            "connect_args": {"timeout": BUSY_SECONDS, "isolation_level": "IMMEDIATE"},
            "pool_events": [(_tune_sqlite, "connect")],
        }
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
        "pool_events": [(_tune_postgres, "connect")],
        "pool_pre_ping": True,
    }


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # Of two processes that turn a new file to WAL at once, one is refused without a wait.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    for pragma in ("synchronous=NORMAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _tune_postgres(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    connection.commit()
