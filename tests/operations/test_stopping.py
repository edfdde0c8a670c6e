"""A stop finishes what is in hand."""

import json
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from sqlalchemy import insert, select

from app.records.db.database import make_engine
from app.records.db.models.plays import Play
from tests.operations.checks import plays_in, wait_until


def stop_is_under_way(server, number=signal.SIGTERM):
    def is_refused():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    server.process.send_signal(number)
    wait_until(is_refused)


def half_a_click(server, tab, cleanup):
    """A draw of which the server has the first half. Returns its connection and the rest."""
    body = urlencode(tab.fields | {"do": "draw"}).encode()
    line = cleanup.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
    line.request("GET", "/healthz")  # Once this is answered, the connection has been accepted.
    line.getresponse().read()
    headers = {
        "Cookie": f"wishdeck={tab.cookies['wishdeck']}",
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": str(len(body)),
        "HX-Request": "true",
    }
    line.request("POST", tab.path, body[:9], headers)
    tab.request("GET", "/healthz")  # By now the server has read what came before.
    return line, body[9:]


def test_a_request_that_is_arriving_and_then_waits_is_answered(
    start, visit, site_settings, cleanup
):
    server = start()
    line, rest = half_a_click(server, visit(server, "/cunning-draw/1"), cleanup)
    with closing(sqlite3.connect(site_settings.database_url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        stop_is_under_way(server)
        line.send(rest)
    assert 'data-cursor="1"' in line.getresponse().read().decode()
    assert server.process.wait(60) == 0
    assert [play.moves for play in plays_in(site_settings)] == ["draw"]
    assert "Cut off" not in server.log


@pytest.mark.slow
def test_a_second_signal_does_not_wait(start, visit, cleanup):
    server = start()
    half_a_click(server, visit(server, "/cunning-draw/1"), cleanup)
    stop_is_under_way(server, signal.SIGINT)
    assert server.stop() == 0, server.log
    assert "Cut off 1 request." in server.log


@pytest.mark.slow
def test_a_slow_download_arrives_whole(start, visit, site_settings, cleanup):
    server, copies = start(), 20_000
    tab = visit(server, "/cunning-draw/1")
    tab.click(do="draw")
    engine = make_engine(site_settings.database_url)
    with engine.begin() as connection:
        play = connection.execute(select(Play.__table__)).one()._asdict()
        others = [play | {"id": n + 2, "uid": f"{n:032x}", "number": n + 2} for n in range(copies)]
        connection.execute(insert(Play.__table__), others)
    engine.dispose()

    line = cleanup.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
    line.request(
        "GET", "/data/export.json", headers={"Cookie": f"wishdeck={tab.cookies['wishdeck']}"}
    )
    answer = line.getresponse()
    stop_is_under_way(server)
    with pytest.raises(subprocess.TimeoutExpired):
        server.process.wait(7)  # Longer than waitress would wait by itself.
    assert len(json.load(answer)["plays"]) == copies + 1
    assert server.process.wait(60) == 0
