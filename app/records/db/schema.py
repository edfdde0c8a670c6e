"""Bringing a database up to date."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from app.folders import MIGRATIONS
from app.records.db.faults import explained
from app.settings import SetupError

_log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x57495348  # "WISH": any number will do, if every process uses the same.


@contextmanager
def exclusive(engine: Engine) -> Iterator[Connection]:
    """A transaction that processes which start together take one at a time."""
    with explained(engine), engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        yield connection


def migrate(engine: Engine, revision: str = "head") -> None:
    """Apply the migrations in one transaction. Of several processes, one does and the rest wait."""
    config = _config()
    with exclusive(engine) as connection:
        before = _known_version(connection)
        if revision == "head" and before == _scripts().get_current_head():
            return
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        after = _known_version(connection)
    if before is None:
        _log.info("Set up a new database.")
    elif after != before:
        _log.info("Migrated the database from version %s to %s.", before, after)


def is_up_to_date(connection: Connection) -> bool:
    return _known_version(connection) == _scripts().get_current_head()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _known_version(connection: Connection) -> str | None:
    version = MigrationContext.configure(connection).get_current_revision()
    scripts = _scripts().walk_revisions()
    if version and all(script.revision != version for script in scripts):
        raise SetupError(
            f"The database is from a newer Wishdeck (its version is {version}). "
            "Upgrade Wishdeck, or restore a backup from before the upgrade: "
            "`wishdeck restore FOLDER`."
        )
    return version
