"""Bringing a database up to date."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine, func, select

from app.folders import MIGRATIONS

_MIGRATION_LOCK = 0x57495348  # "WISH": any number will do, if every process uses the same.


def migrate(engine: Engine, revision: str = "head") -> None:
    """Apply the migrations in one transaction. Of several processes, one does and the rest wait."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
