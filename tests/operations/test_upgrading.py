"""The released database, on either engine, under every migration since."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, func, select, text

from app.records.db import backup, schema
from app.records.db.database import db
from scripts.servers import ROOT
from tests.support.player import Player

FIXTURES = ROOT / "tests/fixtures"


def released_rows(tmp_path):
    file = tmp_path / "released.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FIXTURES / "database-0002.sql").read_text(encoding="utf-8"))
    engine, shape = create_engine(f"sqlite:///{file}"), MetaData()
    shape.reflect(engine)
    with engine.connect() as connection:
        rows = rows_of([t for t in shape.sorted_tables if t.name != "alembic_version"], connection)
    engine.dispose()
    return {table: found for table, found in rows.items() if found}


def rows_of(tables, connection):
    return {
        table: connection.execute(select(table).order_by(*table.primary_key)).all()
        for table in tables
    }


@pytest.mark.both_databases
def test_every_released_value_survives_and_the_released_cookie_plays_on(
    make_app, site_settings, tmp_path
):
    released = released_rows(tmp_path)
    site_settings.prepare_data_dir()
    with backup.opened(site_settings.database_url) as engine:
        schema.migrate(engine, "0002")
        with engine.begin() as connection:
            for table, rows in released.items():
                if rows:
                    shape = MetaData()
                    shape.reflect(connection, only=[table.name])
                    target = shape.tables[table.name]
                    connection.execute(target.insert(), [row._asdict() for row in rows])
                    if not site_settings.uses_sqlite and table.name in ("players", "plays"):
                        sequence = func.pg_get_serial_sequence(table.name, "id")
                        connection.execute(select(func.setval(sequence, func.max(target.c.id))))

    app = make_app(secret_key="the key of the fixtures")
    with app.app_context(), db.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, db.metadata) == []
        devices = next(table for table in released if table.name == "devices")
        joinings = text("SELECT device_id, player_id, joined_at FROM device_players ORDER BY 1")
        assert connection.execute(joinings.columns(*devices.c)).all() == released.pop(devices)
        assert rows_of(released, connection) == released
    player = Player(app)
    player.client.set_cookie("wishdeck", (FIXTURES / "cookie-v1.txt").read_text().strip())
    assert player.open("/fourteen-out/28").press("redo").counter("pairs-cleared") == 5
    assert player.open("/cunning-draw/77").press("draw").counter("stock") == 15
