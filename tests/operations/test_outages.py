"""A database that goes away or fills up under a real server."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy import make_url

from scripts import postgres
from tests.operations.checks import plays_in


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
    assert meanwhile["/"].status == 200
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
    assert "Back in a moment" in meanwhile["/"].text

    # What hosted databases do when their disk is full.
    with altered(database_url, "SET default_transaction_read_only = on", "RESET ALL"):
        assert tab.send(do="draw").status == 503
    tab.click(do="draw")
    assert "Traceback" not in server.log


@contextmanager
def locked(site_settings):
    with closing(sqlite3.connect(site_settings.database_url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.slow
def test_sqlite_that_another_program_has_locked_refuses_kindly(start, visit, site_settings):
    server = start()
    sees_out(visit(server, "/cunning-draw/1"), site_settings, locked(site_settings))
    assert "database is locked" in server.log
