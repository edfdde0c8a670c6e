"""What players have stored opens whole in every later release.

The fixtures are never regenerated. A new format adds a file beside them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from itsdangerous import TimestampSigner

from tests.histories import export, figures, upload
from tests.player import Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_bytes()
#: Played, won, lost, win rate, unaided wins, streak, best streak, clean sweeps.
FIGURES = {
    "wish": "2 1 1 50% 1 0 1",
    "cunning-draw": "1 1 0 100% 1 1 1 1",
    "wish-open": "1 1 0 100% 0 1 1",
    "monte-carlo": "1 0 1 0% 0 0 0",
    "fourteen-out": "2 1 0 100% 1 1 1",
}


def assert_whole(player):
    assert {game: " ".join(row.values()) for game, row in figures(player).items()} == FIGURES
    assert player.page.html.has_attr("data-four-colours")
    assert player.open("/").read("[data-daily-streak]") == "1 day in a row."
    for now, then in zip(
        *(json.loads(file)["plays"] for file in (export(player), EXPORT)), strict=True
    ):
        assert now.items() >= then.items()
    assert player.open("/fourteen-out").path == "/fourteen-out/28"
    assert player.press("redo").counter("pairs-cleared") == 5


@pytest.fixture(autouse=True)
def _on_their_last_day(clock):
    clock("2026-11-03T12:00Z")


@pytest.mark.sqlite_only
def test_the_first_releases_database_and_cookie_open(make_app, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "wishdeck.sqlite3")) as connection:
        connection.executescript((FIXTURES / "database-0002.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: 1_800_000_000)
    app = make_app(data_dir=tmp_path, secret_key="the key of the fixtures")
    player = Player(app)
    player.client.set_cookie("wishdeck", (FIXTURES / "cookie-v1.txt").read_text().strip())

    assert_whole(player)
    assert not player.open("/history").page.select("[data-unchecked]")
    assert player.open("/monte-carlo/627042820").read(".badge") == "Daily deal"
    friend = Player(app).open("/plays/defd315832825442cd0f5fceedac40f4")
    assert friend.read(".scorecard-outcome") == "Won"


def test_the_first_releases_export_imports(player):
    assert upload(player, EXPORT).read("[data-imported]") == "7 plays added."
    assert_whole(player)
