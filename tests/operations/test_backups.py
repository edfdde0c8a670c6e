"""The daily backups, `wishdeck restore`, and damage that mends itself."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.records.db import backup, daily_backups, database, salvage, site_lock
from app.web.http import upkeep
from tests.operations.checks import one_line, plays_in, wait_until
from tests.support.histories import run_sql
from tests.support.player import Player

TABLE = "/cunning-draw/1"


@pytest.fixture
def file(site_settings):
    return site_settings.data_dir / "wishdeck.sqlite3"


@pytest.fixture
def on_day(app, monkeypatch):
    """Looks after the site on that day of March, and returns the days that have a backup."""

    def look(day):
        monkeypatch.setattr(daily_backups, "today", lambda: f"2027-03-{day:02}")
        upkeep.look_after(app)
        folder = daily_backups.folder_of(app.config["SETTINGS"])
        return sorted(int(path.name[-2:]) for path in folder.glob("*"))

    return look


def zero(file, name=None, page=None):
    """Wipe the root page of a table or an index, or any page."""
    with closing(sqlite3.connect(file)) as raw:
        (size,) = raw.execute("PRAGMA page_size").fetchone()
        roots = dict(raw.execute("SELECT name, rootpage FROM sqlite_master"))
    with file.open("r+b") as stream:
        stream.seek(((page or roots[name]) - 1) * size)
        stream.write(bytes(size))


def stock_of(player, app):
    returning = Player(app)
    returning.client.set_cookie("wishdeck", player.cookie)
    return returning.open(TABLE).counter("stock")


def test_backups_begin_with_a_game_and_a_deleted_one_leaves_them_in_seven_days(
    player, on_day, file
):
    def copies():
        return sum(uid in path.read_bytes() for path in file.parent.glob("backups/*/*"))

    assert on_day(1) == []
    uid = player.open(TABLE).press("draw").page.select_one("#play")["value"].encode()
    assert on_day(1) == on_day(1) == [1]
    player.open("/data/delete").submit("/data/delete")
    assert [on_day(day) for day in range(2, 8)][-1] == [1, 2, 3, 4, 5, 6, 7]
    assert copies() == 1
    assert on_day(8) == [2, 3, 4, 5, 6, 7, 8]
    assert copies() == 0
    assert "keeps the last 7" in player.open("/privacy").read("main")


def test_with_backups_off_none_is_made_or_promised(make_app, file):
    player = Player(app := make_app(keep_backups=0)).open(TABLE).press("draw")
    assert upkeep.look_after(app)
    assert not (file.parent / "backups").exists()
    assert "keeps the last" not in player.open("/privacy").read("main")


def test_damage_pushes_no_backup_out_and_the_latest_sound_one_is_restored(
    app, player, on_day, file, wishdeck, make_app, caplog
):
    player.open(TABLE)
    for day in range(1, 8):
        player.press("draw")
        on_day(day)
    database.disconnect(app)
    zero(file, "plays")
    assert on_day(8) == on_day(20) == [1, 2, 3, 4, 5, 6, 7]
    assert "`wishdeck restore`" in caplog.text
    assert "`wishdeck restore`" in player.client.get("/healthz").text
    database.disconnect(app)
    zero(file.parent / "backups/2027-03-07" / file.name, "plays")
    damaged = file.read_bytes()
    assert "2027-03-06. Games in it: 1." in wishdeck("restore").output
    assert [path.read_bytes() for path in file.parent.glob(f"set-aside-*/{file.name}")] == [damaged]
    assert stock_of(player, make_app()) == 10


def test_a_lost_database_and_key_come_back(app, player, on_day, file, wishdeck, make_app):
    player.open(TABLE).press("draw")
    on_day(1)
    database.disconnect(app)
    file.unlink()
    assert "`wishdeck restore`" in one_line(wishdeck())
    file.with_name("secret-key").unlink()
    assert wishdeck("restore").exit_code == 0
    assert file.stat().st_mode & 0o077 == 0
    assert stock_of(player, make_app()) == 15


def test_a_restore_can_be_taken_back(app, player, on_day, file, wishdeck, make_app):
    player.open(TABLE).press("draw")
    on_day(1)
    player.press("draw")
    database.disconnect(app)
    said = wishdeck("restore").output
    (aside,) = file.parent.glob("set-aside-*")
    assert f"`wishdeck restore --salvage {aside} --data-dir {file.parent}`" in said
    assert "Nothing was lost" in wishdeck("restore", "--salvage", aside).output
    assert stock_of(player, make_app()) == 14


def test_half_a_backup_is_none_and_one_process_works_at_a_time(player, on_day, file, site_settings):
    player.open(TABLE).press("draw")
    with site_lock.held(site_settings, site_lock.BACKING_UP):
        assert on_day(1) == []
    (draft := file.parent / "backups/.unfinished").mkdir(parents=True)
    (draft / file.name).write_text("cut short")
    assert daily_backups.newest_first(site_settings) == []
    assert on_day(1) == [1]


def test_a_small_disk_keeps_fewer_and_is_never_filled(player, on_day, file, monkeypatch, caplog):
    player.open(TABLE).press("draw")
    assert [on_day(day) for day in (1, 2, 3)][-1] == [1, 2, 3]
    disk = SimpleNamespace(free=daily_backups.SPARE_BYTES + 2 * file.stat().st_size - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    assert on_day(4) == [2, 3, 4]
    disk.free = 1000
    assert on_day(5) == [2, 3, 4]
    assert "the disk is nearly full" in caplog.text


@pytest.mark.slow
def test_every_cache_and_index_is_mended_without_loss(app, player, file, site_settings):
    player.open(TABLE).press("draw")
    indexes = run_sql(app, "SELECT name FROM sqlite_master WHERE type = 'index'")
    for name in ["verdicts", "judgements", *(name for (name,) in indexes)]:
        database.disconnect(app)
        zero(file, name)
        assert salvage.mend(file), name
        backup.verify(file)
    assert stock_of(player, app) == 15


def test_damage_that_a_page_meets_is_mended_while_the_site_runs(app, player, file):
    player.open(TABLE).press("draw")
    database.disconnect(app)
    zero(file, "verdicts")
    assert player.client.get("/healthz").status_code == 503
    assert upkeep.look_after(app)
    assert player.client.get("/healthz").status_code == 200
    assert player.press("draw").counter("stock") == 14


def test_a_click_that_slips_into_a_mending_is_kept(app, player, file, monkeypatch, site_settings):
    player.open(TABLE).press("draw")

    class Overtaken(sqlite3.Connection):
        def rollback(self):
            super().rollback()
            player.press("draw")

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Overtaken))
    assert not salvage.mend(file)
    monkeypatch.undo()
    assert [play.moves for play in plays_in(site_settings)] == ["draw draw draw"]  # Two tries.


def test_with_no_backup_the_games_around_the_damage_are_salvaged(
    app, player, file, wishdeck, make_app, site_settings
):
    for number in range(1, 13):
        player.open(f"/cunning-draw/{number}").press("draw")
    database.disconnect(app)
    with closing(sqlite3.connect(file)) as raw, raw:  # So long that each has a page to itself.
        raw.execute("UPDATE plays SET moves = ? WHERE id > 1", [" ".join(["draw"] * 600)])
        raw.execute("UPDATE plays SET moves = replace(moves, 'draw', 'lost') WHERE id = 6")
    zero(file, page=file.read_bytes().index(b"lost lost") // 4096 + 1)
    assert not salvage.mend(file)
    assert "Games saved: 11. What could not be read" in wishdeck("restore").output
    assert [play.id for play in plays_in(site_settings)] == [1, 2, 3, 4, 5, *range(7, 13)]
    assert stock_of(player, make_app()) == 15


@pytest.mark.parametrize("name", ["players", "devices", "device_players"])
def test_salvaged_games_open_although_their_owners_row_is_lost(
    app, player, file, wishdeck, make_app, name
):
    player.open(TABLE).press("draw")
    database.disconnect(app)
    zero(file, name)
    assert "Games saved: 1." in wishdeck("restore").output
    assert stock_of(player, make_app()) == 15


def test_a_restore_with_nothing_to_go_on_changes_nothing(wishdeck, file):
    assert "no backup" in one_line(wishdeck("restore"))
    assert not file.parent.exists()
    file.parent.mkdir()
    file.write_text("junk" * 2000)
    assert "Nothing can be salvaged" in one_line(wishdeck("restore"))
    assert file.read_text() == "junk" * 2000


@pytest.mark.parametrize("names_database", [False, True])
def test_a_restore_that_fails_makes_no_data_folder(wishdeck, file, tmp_path, names_database):
    damaged = tmp_path / "elsewhere" / file.name
    damaged.parent.mkdir()
    damaged.write_text("junk" * 2000)
    source = ["--database", f"sqlite:///{damaged}"] if names_database else [str(damaged.parent)]
    assert "salvage" in one_line(wishdeck("restore", *source))
    assert not file.parent.exists()


@pytest.mark.slow
def test_a_server_mends_itself_backs_up_and_is_not_restored_under_its_feet(
    app, player, file, start, visit, wishdeck
):
    player.open(TABLE).press("draw")
    database.disconnect(app)
    zero(file, "verdicts")
    server = start()
    wait_until(lambda: list(file.parent.glob(f"backups/2*/{file.name}")))
    assert "is mended" in server.log
    tab = visit(server, TABLE, {"wishdeck": player.cookie})
    assert 'data-cursor="2"' in tab.click(do="draw").text
    assert tab.request("GET", "/healthz").status == 200
    file.unlink()
    assert "in use" in one_line(wishdeck("restore"))
