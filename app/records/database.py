"""The connection to SQLite or PostgreSQL."""

import sqlite3
from datetime import UTC, datetime
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import DateTime, Dialect, MetaData, TypeDecorator, event, make_url
from sqlalchemy.orm import DeclarativeBase

BUSY_SECONDS = 10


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


def connect(app: Flask, url: str) -> None:
    # Parameters would put device ids and tokens into the logs.
    options: dict[str, Any] = {"hide_parameters": True}
    is_sqlite = make_url(url).get_backend_name() == "sqlite"
    if is_sqlite:
        # The driver reads outside any transaction and opens one at the first write. IMMEDIATE
        # makes that wait its turn; revisions and the player's lock guard what was read before.
        options["connect_args"] = {"timeout": BUSY_SECONDS, "isolation_level": "IMMEDIATE"}
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)
    if is_sqlite:
        with app.app_context():
            event.listen(db.engine, "connect", _tune_sqlite)


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
