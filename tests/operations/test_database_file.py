"""SQLite's file: what was answered is in it, what was deleted is not, and its loss is noticed."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.records.db import database
from tests.operations.checks import one_line, plays_in
from tests.support.histories import run_sql
from tests.support.player import Player

TABLE = "/cunning-draw/1"


@pytest.fixture
def file(site_settings):
    return site_settings.data_dir / "wishdeck.sqlite3"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("command", [(), ("rekey", "--yes"), ("backup", "copy")], ids=str)
@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_lost_database_is_refused_and_nothing_is_touched(
    app, wishdeck, monkeypatch, tmp_path, file, lose, command
):
    monkeypatch.chdir(tmp_path)
    database.disconnect(app)
    lose(file)
    Path(f"{file}-wal").write_text("the latest moves")
    before = contents(file.parent)
    assert str(file) in one_line(wishdeck(*command))
    assert contents(file.parent) == before


@pytest.mark.parametrize("left", ["secret-key", "wishdeck.sqlite3-wal"])
def test_the_refusal_says_how_to_start_afresh(wishdeck, make_app, file, left):
    file.parent.mkdir()
    (left := file.with_name(left)).write_text("what an earlier site left here")
    line = one_line(wishdeck())
    assert "restore a backup" in line
    assert f"To start afresh with no games, move away {left}" in line
    left.unlink()
    assert Player(make_app()).open(TABLE).press("draw").counter("stock") == 15
    assert file.stat().st_mode & 0o077 == 0


def test_a_second_database_may_share_a_data_folder(app, make_app, tmp_path):
    assert make_app(database=f"sqlite:///{tmp_path}/second").secret_key == app.secret_key


@pytest.mark.parametrize("ending", ["", "-wal"])
def test_an_unwritable_file_is_unwell_and_is_refused_by_name_and_user(
    player, wishdeck, monkeypatch, file, ending
):
    """Permissions would not stop root, so the system's answer is given here."""
    player.open(TABLE).press("draw")
    monkeypatch.setattr(os, "access", lambda path, _mode: str(path) != f"{file}{ending}")
    monkeypatch.setenv("LOGNAME", "cards")
    assert player.client.get("/healthz").status_code == 503
    assert f"The user cards cannot write to {file}{ending}." in one_line(wishdeck())


def test_no_move_is_answered_while_the_database_is_away(player, site_settings, file, caplog):
    player.open(TABLE).press("draw")
    away = file.rename(file.with_name("away"))
    assert player.client.get("/healthz").status_code == 503
    assert player.another_tab().press("draw").response.status_code == 503
    assert "has been deleted, emptied or replaced" in caplog.text
    with player.client.application.app_context(), database.db.engine.connect():
        assert player.client.get("/healthz").status_code == 503  # It needs another connection.
    assert not file.exists()

    away.rename(file)
    assert player.client.get("/healthz").status_code == 200
    player.press("draw")
    assert [play.moves for play in plays_in(site_settings)] == ["draw draw"]


@pytest.mark.parametrize(
    ("pragma", "value"), [("synchronous", 2), ("fullfsync", 1), ("wal_autocheckpoint", 0)]
)
def test_a_commit_reaches_the_disk_and_sqlite_makes_no_checkpoint_itself(app, pragma, value):
    assert run_sql(app, f"PRAGMA {pragma}")[0][0] == value


def test_clicks_keep_the_log_short_and_no_checkpoint_meets_a_writer(make_app, file, monkeypatch):
    monkeypatch.setattr("app.records.db.sqlite_file.MAX_LOG_BYTES", 100_000)
    player, connect, could_write = Player(make_app()).open(TABLE), sqlite3.connect, []

    def write_beside(statement):
        if "wal_checkpoint" in statement:
            could_write.append(False)
            with closing(connect(file, timeout=0)) as other:
                other.execute("BEGIN IMMEDIATE")  # SQLite ignores what a callback raises.
                could_write[-1] = True

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(write_beside)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    for _ in range(40):
        player.press("draw")
    assert set(could_write) == {False}
    assert Path(f"{file}-wal").stat().st_size < 150_000


@pytest.mark.parametrize("is_from_a_release", [False, True])
def test_deleted_games_leave_the_files_and_give_their_room_back(
    app, make_app, file, is_from_a_release
):
    def kept():
        return b"".join(contents(file.parent).values())

    database.disconnect(app)
    if is_from_a_release:
        with closing(sqlite3.connect(file)) as raw:
            raw.executescript("PRAGMA auto_vacuum=NONE; VACUUM")
    site = make_app()
    player = Player(site).open(TABLE).press("draw").open("/data/delete")
    (uid,) = run_sql(site, "SELECT uid FROM plays")[0]
    with closing(sqlite3.connect(file)) as raw, raw:
        raw.execute("UPDATE plays SET moves = ?", ["draw " * 400_000])
    player.submit("/data/delete")
    size = sum(path.stat().st_size for path in file.parent.iterdir())
    assert size < 500_000
    assert uid.encode() not in kept()


def test_a_lost_database_is_noticed_where_the_key_is_in_no_file(make_app, wishdeck, file):
    key = "a key that is given as a variable"
    database.disconnect(make_app(secret_key=key))
    file.unlink()
    assert "is missing or empty" in one_line(wishdeck(WISHDECK_SECRET_KEY=key))
