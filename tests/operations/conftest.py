"""Real server processes, and the `wishdeck` command."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from itertools import count

import pytest
from click.testing import CliRunner

from app.cli import main
from scripts.client import Client
from scripts.servers import Server


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(site_settings, cleanup):
    """Starts a server on the test's database. Call it with options, or settings that differ."""
    minutes = count(1)  # So that a restart does not put the clock back.

    def start_server(*options, **changes):
        command = sys.executable, "-m", "tests.support.steady", str(next(minutes)), *options
        return cleanup.enter_context(Server(replace(site_settings, **changes), command))

    return start_server


@pytest.fixture
def visit(cleanup):
    """A tab at a server's page. Given another's cookies, it is the same player."""

    def open_tab(server, path, cookies=None):
        client = Client(server.port, cookies and dict(cookies))
        cleanup.callback(client.close)
        client.open(path)
        return client

    return open_tab


@pytest.fixture
def wishdeck(site_settings, monkeypatch):
    """Runs a command that ends by itself, on the test's data folder."""
    monkeypatch.setattr("app.web.http.logs.configure", lambda: None)
    monkeypatch.setattr(
        "app.web.http.server.run", lambda *_, **__: pytest.fail("It began to serve.")
    )
    env = {"WISHDECK_DATA_DIR": str(site_settings.data_dir), "WISHDECK_PORT": "0"}
    return lambda *args, **more: CliRunner().invoke(
        main, list(map(str, args)), env=env | more, catch_exceptions=False
    )
