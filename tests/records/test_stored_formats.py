"""What players have stored opens whole in every later release.

The fixtures are never regenerated. A new format adds a file beside them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.circles import standings
from tests.support.histories import export, figures, listed, run_sql, send, upload
from tests.support.player import Player
from tests.support.sharing_a_device import on_device, switch_to, who_is_playing

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_bytes()
SECOND_EXPORT = (FIXTURES / "export-v1-0005.json").read_bytes()
THIRD_EXPORT = (FIXTURES / "export-v1-0010.json").read_bytes()
FOURTH_EXPORT = (FIXTURES / "export-v1-0020.json").read_bytes()
FIRST_LINK = "/plays/defd315832825442cd0f5fceedac40f4"
SECOND_LINK = "/plays/729120e107f42bb189529963d4518732"
#: Played, won, lost, win rate, unaided wins, streak, best streak, clean sweeps.
FIGURES = {
    "wish": "2 1 1 – 1 0 1",
    "cunning-draw": "1 1 0 – 1 1 1 1",
    "wish-open": "1 1 0 – 0 1 1",
    "monte-carlo": "1 0 1 – 0 0 0",
    "fourteen-out": "2 1 0 – 1 1 1",
}


def assert_whole(player):
    assert {game: " ".join(row.values()) for game, row in figures(player).items()} == FIGURES
    assert player.page.html.has_attr("data-four-colours")
    assert player.open("/").read("[data-daily-streak]") == "1 day so far"
    for now, then in zip(
        *(json.loads(file)["plays"] for file in (export(player), EXPORT)), strict=True
    ):
        assert now.items() >= then.items()
    assert player.open("/fourteen-out").path == "/fourteen-out/28"
    assert player.press("redo").counter("pairs-cleared") == 5


@pytest.fixture(autouse=True)
def _on_their_last_day(clock):
    clock("2026-11-03T12:00Z")


@pytest.fixture
def restored(make_app, tmp_path):
    """The owner of a cookie, at a site that has started on a dumped database."""

    def start(database, cookie, more_sql=""):
        with closing(sqlite3.connect(tmp_path / "wishdeck.sqlite3")) as connection:
            connection.executescript((FIXTURES / database).read_text(encoding="utf-8") + more_sql)
        player = Player(make_app(data_dir=tmp_path, secret_key="the key of the fixtures"))
        for line in (FIXTURES / cookie).read_text().split():
            name, _, value = line.rpartition("=")
            player.client.set_cookie(name or "wishdeck", value)
        return player

    return start


@pytest.mark.sqlite_only
def test_the_first_releases_database_and_cookie_open(restored):
    player = restored("database-0002.sql", "cookie-v1.txt")
    assert_whole(player)
    assert player.open("/history").page.select("[data-losses]")
    assert player.open("/monte-carlo/627042820").read(".badge") == "Daily game"
    friend = Player(player.client.application).open(FIRST_LINK)
    assert friend.read(".scorecard-outcome") == "Won"
    assert friend.read(".scorecard-try") == "First try"


@pytest.mark.sqlite_only
def test_an_old_link_learns_which_go_it_was(restored):
    earlier = "UPDATE plays SET number = 66, started_at = '2026-10-01 00:00:00.000000' WHERE id = 2"
    player = restored("database-0002.sql", "cookie-v1.txt", earlier)
    assert player.open(FIRST_LINK).read(".scorecard-try") == "Try 2"


def test_the_first_releases_export_imports(player):
    assert upload(player, EXPORT).read("[data-imported]") == "7 games added."
    assert_whole(player)


def assert_second_is_whole(player):
    assert {game: " ".join(row.values()) for game, row in figures(player).items()} == {
        "wish": "1 0 1 – 0 0 0",
        "fourteen-out": "1 0 1 – 0 0 0",
        "pyramid": "2 1 1 – 0 1 1",
        "nestor": "1 1 0 – 0 1 1",
    }
    assert player.page.html["data-cloth"] == "baize"
    assert player.open("/").read("[data-daily-streak]").startswith("1 day")
    now, then = json.loads(export(player)), json.loads(SECOND_EXPORT)
    assert now["preferences"].items() >= then["preferences"].items()
    assert now["shown"] == [["nestor", 2], ["wish", 66]]
    for ours, theirs in zip(now["plays"], then["plays"], strict=True):
        assert ours.items() >= theirs.items()


@pytest.mark.sqlite_only
def test_the_second_releases_database_and_cookie_open(restored, clock):
    clock("2027-01-10T12:00Z")
    player = restored("database-0005.sql", "cookie-v1-0005.txt")
    # It was dumped in the middle of a merge.
    assert_second_is_whole(player)
    devices = player.open("/devices").page.select(".devices b")
    assert [device.text for device in devices] == ["Firefox on Windows", "Safari on iPhone"]
    results = player.open(SECOND_LINK).page.select(".scorecard h2 bdi, .scorecard-try")
    assert [part.text for part in results] == ["Zoë", "Try 2", "Gran", "Try 1"]
    assert json.loads(export(player))["nickname"] == "Zoë"


def test_the_second_releases_export_imports(player, clock):
    clock("2027-01-10T12:00Z")
    assert upload(player, SECOND_EXPORT).read("[data-imported]") == "5 games added."
    assert_second_is_whole(player)


@pytest.mark.sqlite_only
def test_a_database_with_a_circle_opens(restored, clock):
    clock("2027-01-11T12:00Z")
    player = restored("database-0009.sql", "cookie-v2-0009.txt")
    cards = player.open("/").page.select_one("#friends-news a")["href"]
    assert len(player.open(cards).page.select(".scorecard")) == 2
    circle = player.open("/circles").page.select_one(".circle-list a")["href"]
    assert standings(player, circle) == {"Zoë": "won", "Kit": "lost"}
    assert (player.read("h1"), player.read("[data-sign=crown] bdi")) == ("Família", "Kit")


def assert_third_is_whole(player):
    now, then = json.loads(export(player)), json.loads(THIRD_EXPORT)
    for name in ("nickname", "shown", "practice"):
        assert now[name] == then[name]
    assert now["preferences"].items() >= then["preferences"].items()
    for ours, theirs in zip(now["plays"], then["plays"], strict=True):
        assert ours.items() >= theirs.items()
    assert player.open("/cunning-draw").counter("stock") == 15


@pytest.fixture
def third_owner(restored, clock):
    """Two tabs opened at once gave this browser two cookies, of which one is an alias."""
    clock("2027-01-12T12:05Z")
    return restored("database-0010.sql", "cookies-v2-0010.txt")


@pytest.mark.sqlite_only
def test_the_third_releases_database_and_cookies_open(third_owner):
    player = third_owner
    assert_third_is_whole(player)
    assert player.open("/devices").page.select(".devices b")[1].text == "Safari on iPhone"
    assert standings(player, "/circles/c85e14a317d223cce42724c7fa7593a3") == {
        "Zoë": "won",
        "Kit": "lost",
    }
    assert player.read("[data-sign=crown] bdi") == "Kit"
    assert player.page.select('a[href^="/plays/583a67cead6479e3a832fa1179b6adba"]')
    friend = Player(player.client.application).open("/plays/16b391512c8b2e7f37a45c7ff3e08b75")
    assert [name.text for name in friend.page.select(".scorecard h2 bdi")] == ["Zoë", "Kit"]


@pytest.mark.sqlite_only
def test_each_way_into_the_third_releases_history_works(third_owner):
    app, uids = third_owner.client.application, listed(third_owner)
    assert len(uids) == 3
    for line in (FIXTURES / "cookies-v2-0010.txt").read_text().split():
        browser = Player(app)
        browser.client.set_cookie(*line.split("="))
        assert listed(browser) == listed(browser) == uids
        assert browser.device == third_owner.device
        assert len(browser.open("/devices").page.select(".devices li")) == 2
    for link in (
        "/devices/link/31ef790e5200e5fa7c958709b163b6a4",
        "/key/827d127d4b941b0d780b3fc960541dc9",
    ):
        assert listed(Player(app).open(link).click("main form button")) == uids


@pytest.mark.sqlite_only
def test_a_browser_that_had_two_cookies_is_unlinked_under_both(third_owner):
    app = third_owner.client.application
    own, _ = third_owner.open("/devices").page.select(".devices a")
    send(third_owner, own["href"])
    for line in (FIXTURES / "cookies-v2-0010.txt").read_text().split():
        browser = Player(app)
        browser.client.set_cookie(*line.split("="))
        assert listed(browser) == []


def test_the_third_releases_export_imports(player, clock):
    clock("2027-01-12T12:05Z")
    assert upload(player, THIRD_EXPORT).read("[data-imported]") == "3 games added."
    assert_third_is_whole(player)


def test_an_export_that_names_a_circle_imports(player):
    file = (FIXTURES / "export-v1-0009.json").read_bytes()
    now, then = json.loads(export(upload(player, file))), json.loads(file)
    assert (now["nickname"], now["circles"]) == ("Zoë", [])
    assert now["plays"][0].items() >= then["plays"][0].items()


def assert_fourth_is_whole(player):
    now, then = json.loads(export(player)), json.loads(FOURTH_EXPORT)
    for name in ("nickname", "shown", "practice", "wishes"):
        assert now[name] == then[name]
    for ours, theirs in zip(now["plays"], then["plays"], strict=True):
        assert ours.items() >= theirs.items()
    assert player.open("/wishes").read("#stored q") == "Snow, and a sledge"


@pytest.mark.sqlite_only
def test_a_database_with_two_players_on_a_device_opens(restored, clock):
    clock("2027-01-13T12:05Z")
    player = restored("database-0020.sql", "cookie-v3-0020.txt")
    assert (list(on_device(player)), who_is_playing(player)) == (["Zoë", "Mia"], "Mia")
    assert player.open("/wish/500116815").page.html.has_attr("data-young")
    assert player.status == "playing"
    assert_fourth_is_whole(switch_to(player.open("/players"), "Zoë"))
    assert player.open("/cunning-draw/153442119").read(".badge") == "Hard"
    player.open("/fourteen-out/1").forge(
        play="", revision=0, moves="", cursor=0, card="JC", click="5f0c9e27b1a4d38600000002"
    )
    assert (player.response.status_code, player.counter("cards-left")) == (200, 50)


def test_an_export_with_levels_of_practice_imports(player, clock):
    clock("2027-01-13T12:05Z")
    assert upload(player, FOURTH_EXPORT).read("[data-imported]") == "5 games added."
    assert_fourth_is_whole(player)


def left_behind(heir, moves):
    """Player 9 is on the way out, with a copy of play 4 and a play that has a link."""
    return f"""
        INSERT INTO players VALUES(9, '2027-01-12 12:00:00.000000', 'UTC', '{{}}', 0, 'Real Name');
        INSERT INTO departures VALUES(9, {heir});
        CREATE TEMP TABLE copy AS SELECT * FROM plays WHERE id = 4;
        UPDATE copy SET id = 5, player_id = 9, moves = '{moves}', cursor = {len(moves.split())};
        INSERT INTO plays SELECT * FROM copy;
        UPDATE plays SET player_id = 9 WHERE id IN (1, 3);
        UPDATE shares SET nickname = 'Real Name' WHERE play_id IN (1, 3);
    """


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("moves", "kept"),
    [("draw", ["draw"]), ("draw draw", ["draw draw"]), ("AS-AC", ["draw", "AS-AC"])],
)
def test_a_merge_that_was_under_way_is_finished(restored, moves, kept):
    player = restored("database-0010.sql", "cookies-v2-0010.txt", left_behind(1, moves))
    app = player.client.application
    theirs = run_sql(app, "SELECT moves FROM plays WHERE player_id = 1 ORDER BY id")
    assert (len(theirs), [row.moves for row in theirs[2:]]) == (2 + len(kept), kept)
    assert run_sql(app, "SELECT DISTINCT nickname FROM shares WHERE play_id <> 2") == [("Zoë",)]
    assert run_sql(app, "SELECT id FROM players ORDER BY id") == [(1,), (2,)]


@pytest.mark.sqlite_only
def test_a_deletion_that_was_under_way_is_finished(restored):
    player = restored("database-0010.sql", "cookies-v2-0010.txt", left_behind("NULL", "draw"))
    app = player.client.application
    assert run_sql(app, "SELECT id FROM plays ORDER BY id") == [(2,), (4,)]
    assert run_sql(app, "SELECT token FROM shares WHERE play_id <> 2") == []
