"""Alembic's entry point. It leaves logging alone, and runs inside its caller's transaction."""

from alembic import context
from sqlalchemy import Connection

from app.records.db.database import db
from app.records.db.models.people import Player


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=Player.metadata,
        render_as_batch=True,
        transactional_ddl=True,
    )
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:  # `flask db …`, while writing a migration.
    with db.engine.begin() as own_connection:
        run(own_connection)
