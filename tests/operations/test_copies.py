"""`wishdeck backup` and `wishdeck move`."""

import shlex
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from app.records.db.database import db, disconnect
from tests.operations.checks import one_line
from tests.support.hands import address, winning_hand
from tests.support.player import Player, stored_plays

WON = winning_hand("wish")


@pytest.fixture
def regular(player):
    """A player with something in as many tables as pages can reach."""
    player.prefer(large_print=True).play(WON)
    uid = player.page.select_one("#play")["value"]
    player.submit(f"/history/{uid}/share")
    player.open("/devices").submit("/devices/link")
    player.open("/history").submit("/history/verdicts")
    return player.open("/cunning-draw/1").press("draw")


def contents(app):
    with app.app_context():
        return {
            table.name: db.session.execute(select(table).order_by(*table.primary_key)).all()
            for table in db.metadata.sorted_tables
        }


def returns_to(app, regular):
    """The old cookie opens the old games, and the site takes new players and plays."""
    returning = Player(app)
    returning.client.set_cookie("wishdeck", regular.cookie)
    assert returning.open(address(WON.deal)).tally == (1, 0)
    assert returning.open("/cunning-draw/1").press("undo").counter("stock") == 16
    assert Player(app).open("/cunning-draw/1").press("draw").counter("stock") == 15
    assert len(stored_plays(app)) == 3


@pytest.mark.both_databases
def test_a_backup_of_a_live_site_opens_an_old_cookie(
    app, regular, wishdeck, make_app, site_settings, tmp_path
):
    folder = tmp_path / "backups" / "monday"
    site = {
        "WISHDECK_DATABASE": site_settings.database,
        "WISHDECK_SECRET_KEY": site_settings.secret_key,
    }
    assert wishdeck("backup", folder, **site).exit_code == 0
    files = {path.name: path.stat().st_mode & 0o077 for path in folder.iterdir()}
    assert files == {"secret-key": 0, "wishdeck.sqlite3": 0}

    restored = make_app(data_dir=folder, database=None, secret_key=None)
    assert contents(restored) == contents(app)
    returns_to(restored, regular)
    assert "is not empty" in one_line(wishdeck("backup", folder, **site))


def test_a_backup_neither_waits_for_a_write_under_way_nor_holds_half_of_it(
    regular, wishdeck, make_app, site_settings, tmp_path
):
    with closing(sqlite3.connect(site_settings.database_url.database)) as writer:
        writer.execute("DELETE FROM plays")
        assert wishdeck("backup", tmp_path / "copy").exit_code == 0
    assert len(stored_plays(make_app(data_dir=tmp_path / "copy"))) == 2


def test_a_mistyped_data_folder_is_not_backed_up_as_an_empty_site(wishdeck, tmp_path):
    assert "There is no database" in one_line(wishdeck("backup", tmp_path / "copy"))
    assert list(tmp_path.iterdir()) == []


def test_a_site_whose_key_was_given_is_not_backed_up_without_it(make_app, wishdeck, tmp_path):
    make_app(secret_key="given on the command line")
    assert "no secret key" in one_line(wishdeck("backup", tmp_path / "copy"))


def test_a_move_to_postgresql_opens_an_old_cookie(
    postgres_url, app, regular, wishdeck, make_app, site_settings
):
    disconnect(app)
    result = wishdeck("move", postgres_url.replace("postgresql://", "postgres://"))
    assert "plays: 2" in result.output
    assert app.secret_key not in result.output
    lines = shlex.split((site_settings.data_dir / "postgres.env").read_text())
    given = dict(line.split("=", 1) for line in lines)

    moved = make_app(database=given["WISHDECK_DATABASE"], secret_key=given["WISHDECK_SECRET_KEY"])
    assert contents(moved) == contents(app)
    returns_to(moved, regular)
    disconnect(app)
    assert "has players already" in one_line(wishdeck("move", postgres_url))


def test_a_move_that_meets_a_damaged_row_copies_nothing(
    postgres_url, app, regular, wishdeck, make_app, site_settings
):
    disconnect(app)
    with closing(sqlite3.connect(site_settings.database_url.database)) as raw, raw:
        raw.execute("UPDATE plays SET started_at = 'once' WHERE id = 2")
    assert "A row of plays is damaged" in one_line(wishdeck("move", postgres_url))
    left = contents(make_app(database=postgres_url, secret_key="any key that is long enough"))
    assert [table for table, rows in left.items() if rows] == ["site_key"]


def test_a_running_site_is_not_moved_since_its_later_moves_would_stay_behind(
    player, wishdeck, tmp_path
):
    player.open("/cunning-draw/1").press("draw")
    result = wishdeck("move", f"postgresql:///cards?host={tmp_path}")
    assert "Stop the server first" in one_line(result)
    assert player.press("draw").counter("stock") == 14
