"""A stop finishes the work in hand."""

import signal
import sys

import pytest

from app.settings import DATABASE_FILE, KEY_FILE
from scripts.servers import WISHDECK, Server
from tests.operations.checks import plays_in

#: `wishdeck serve`, which is sent the signal as a click begins, and is slow over that click.
SIGNALLED_IN_A_CLICK = """
import os, signal, time
import flask
from app.cli import main

def interrupt(_app):
    if flask.request.method == "POST":
        os.kill(os.getpid(), signal.{name})
        time.sleep(0.5)
        os.kill(os.getpid(), signal.SIGHUP)  # A terminal and its shell each send one.
        time.sleep(0.1)

signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be run under nohup.
flask.request_started.connect(interrupt)
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(
    "name", ["SIGHUP", *(pytest.param(n, marks=pytest.mark.slow) for n in ("SIGTERM", "SIGINT"))]
)
def test_a_click_at_work_is_saved_and_answered(visit, site_settings, name):
    command = (sys.executable, "-c", SIGNALLED_IN_A_CLICK.format(name=name))
    with Server(site_settings, command) as server:
        assert 'data-cursor="1"' in visit(server, "/cunning-draw/1").click(do="draw").text
        assert server.process.wait(60) == 0
        assert server.log.endswith("Stopped.\n")
    left = {file.name for file in site_settings.data_dir.iterdir()} - {"backups"}
    assert left == {DATABASE_FILE, f"{DATABASE_FILE}-lock", KEY_FILE}
    assert [play.moves for play in plays_in(site_settings)] == ["draw"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_under_nohup_it_outlives_its_terminal(visit, site_settings):
    with Server(site_settings, ("nohup", *WISHDECK)) as server:
        tab = visit(server, "/cunning-draw/1")
        server.process.send_signal(signal.SIGHUP)
        assert 'data-cursor="1"' in tab.click(do="draw").text
        assert 'data-cursor="2"' in tab.click(do="draw").text
