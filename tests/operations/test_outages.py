"""A database that goes away, fills up, is locked or is damaged."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url, text

from app.records.db import database
from scripts import postgres
from tests.operations.checks import one_line, plays_in
from tests.support.histories import run_sql
from tests.support.player import Player


def sees_out(tab, site_settings, outage):
    """Three draws are asked for, the second of them during the outage."""
    tab.click(do="draw")
    with outage:
        refused = tab.send(do="draw", click="keptclick")
        assert (refused.status, refused.headers["retry-after"]) == (503, "5")
        assert refused.headers["content-type"].startswith("text/plain")
        assert "Your game is safe" in refused.text
        meanwhile = {path: tab.request("GET", path) for path in ("/healthz", "/", "/no/page")}
    tab.click(do="draw", click="keptclick")
    tab.click(do="draw")
    assert tab.request("GET", "/healthz").status == 200
    assert [play.moves for play in plays_in(site_settings)] == ["draw draw draw"]
    return meanwhile


@contextmanager
def full_disk(server):
    """No file of the server's may be written beyond its first kilobytes."""
    import resource

    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def altered(url, change, back):
    """Change the database and cut its connections, as a restart or a failover does."""
    name = make_url(url).database
    cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
    cut += " WHERE datname = %s AND application_name = 'wishdeck'"
    with psycopg.connect(os.environ[postgres.VARIABLE], autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} {change}")
        try:
            admin.execute(cut, [name])
            yield
        finally:
            admin.execute(f"ALTER DATABASE {name} {back}")
            admin.execute(cut, [name])


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_sqlite_that_fills_up_refuses_kindly_and_can_still_be_read(start, visit, site_settings):
    server = start()
    meanwhile = sees_out(visit(server, "/cunning-draw/1"), site_settings, full_disk(server))
    assert (meanwhile["/"].status, meanwhile["/healthz"].status) == (200, 503)
    assert "POST /<deal:deal>: the database is unavailable" in server.log


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_postgresql_that_goes_away_or_turns_read_only_refuses_kindly(
    start, visit, site_settings, database_url
):
    server = start()
    tab = visit(server, "/cunning-draw/1")
    away = altered(database_url, "ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true")
    meanwhile = sees_out(tab, site_settings, away)
    assert [answer.status for answer in meanwhile.values()] == [503, 503, 404]
    assert "Please try again soon" in meanwhile["/"].text

    # What hosted databases do when their disk is full.
    with altered(database_url, "SET default_transaction_read_only = on", "RESET ALL"):
        assert tab.send(do="draw").status == 503
        assert tab.request("GET", "/healthz").status == 503
    tab.click(do="draw")
    assert "Traceback" not in server.log


@contextmanager
def locked(site_settings):
    """Another program holds what a click must write to."""
    engine = database.make_engine(site_settings.database_url)
    with engine.connect() as other:
        lock = "LOCK plays IN EXCLUSIVE MODE"
        other.exec_driver_sql("BEGIN IMMEDIATE" if site_settings.uses_sqlite else lock)
        yield
    engine.dispose()


@pytest.fixture
def impatient_site(make_app, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 1)
    monkeypatch.setattr(database, "_HURRY_SECONDS", 600)
    return make_app()


@pytest.mark.both_databases
def test_a_queue_waits_for_a_locked_database_once_and_not_in_turn(
    impatient_site, site_settings, caplog
):
    def lock_wait():
        query = "PRAGMA busy_timeout" if site_settings.uses_sqlite else "SHOW lock_timeout"
        return run_sql(impatient_site, query)[0][0]

    player = Player(impatient_site).open("/cunning-draw/1").press("draw")
    assert lock_wait() in (1000, "1s")
    with locked(site_settings):
        for _ in range(2):
            assert player.another_tab().press("draw").response.status_code == 503
            assert lock_wait() in (1, "1ms")
    assert "lock" in caplog.text
    assert player.press("draw").counter("stock") == 14


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_an_import_with_no_room_for_temporary_files_is_told_so(start, visit):
    server = start()
    tab = visit(server, "/wish/1")
    with full_disk(server):
        assert tab.import_history(b" " * 700_000) == 503
    assert "no room for temporary files" in server.log
    assert tab.import_history(b" " * 700_000) == 400


def spoil(app, which):
    """Write junk over the root page of a table or an index."""
    database.disconnect(app)
    file = app.config["SETTINGS"].database_url.database
    with closing(sqlite3.connect(file)) as raw:
        (size,) = raw.execute("PRAGMA page_size").fetchone()
        pages = raw.execute(f"SELECT rootpage FROM sqlite_master WHERE {which}").fetchall()
    with Path(file).open("r+b") as stream:
        for (page,) in pages:
            stream.seek((page - 1) * size)
            stream.write(b"junk" * (size // 4))


def test_a_damaged_table_is_named_and_unwell_and_stops_the_next_start(app, wishdeck, caplog):
    player = Player(app).open("/cunning-draw/1").press("draw")
    spoil(app, "name = 'plays'")
    assert player.client.get("/healthz").status_code == 503
    assert "it is damaged" in caplog.text
    assert player.open("/cunning-draw/1").read("h1") == "Some saved games are damaged"
    assert "safe" not in player.read("main")
    assert "it is damaged" in one_line(wishdeck())


def test_damage_that_only_a_page_meets_makes_the_site_unwell_too(app):
    player = Player(app).open("/cunning-draw/1").press("draw")
    spoil(app, "type = 'index' AND tbl_name = 'plays'")
    assert player.open("/cunning-draw/1").response.status_code == 503
    assert player.client.get("/healthz").status_code == 503


def test_a_query_that_is_our_mistake_is_a_fault_and_no_outage(app, monkeypatch):
    twice = text("INSERT INTO site_key SELECT * FROM site_key")
    monkeypatch.setitem(app.view_functions, "home.show", lambda: database.db.session.execute(twice))
    assert Player(app).open("/").read("h1") == "Something went wrong"
    assert app.test_client().get("/healthz").status_code == 200
