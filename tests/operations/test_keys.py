"""A database knows its secret key."""

import pytest
from sqlalchemy import delete

from app.records.db.database import db
from app.records.db.models.site import SiteKey
from app.settings import SetupError
from tests.operations.checks import one_line
from tests.support.player import Player

TABLE = "/cunning-draw/1"
OTHER_KEY = "a key of some other site"


@pytest.fixture
def key_file(site_settings):
    return site_settings.data_dir / "secret-key"


@pytest.fixture
def stock_at(player):
    """What a player who has drawn once finds, on coming back to an app."""
    cookie = player.open(TABLE).press("draw").cookie

    def come_back(app):
        returning = Player(app)
        returning.client.set_cookie("wishdeck", cookie)
        stock = returning.open(TABLE).counter("stock")
        assert stock == 15 or returning.cookies["wishdeck"] == cookie
        return stock

    return come_back


@pytest.mark.parametrize("knows_it", [True, False], ids=["now", "as released"])
def test_a_missing_key_stops_the_start_and_no_new_one_is_made(
    app, stock_at, wishdeck, make_app, key_file, knows_it
):
    if not knows_it:
        with app.app_context(), db.engine.begin() as connection:
            connection.execute(delete(SiteKey))
    away = key_file.rename(key_file.with_name("elsewhere"))
    line = one_line(wishdeck())
    assert f"The secret key is missing. Put back {key_file}" in line
    assert "wishdeck rekey" in line
    assert not key_file.exists()
    away.rename(key_file)
    assert stock_at(make_app()) == 15


@pytest.mark.both_databases
def test_a_wrong_key_stops_the_start_and_a_backup(
    stock_at, wishdeck, make_app, database_url, tmp_path
):
    site = {"WISHDECK_DATABASE": database_url, "WISHDECK_SECRET_KEY": OTHER_KEY}
    for command in ((), ("backup", tmp_path / "copy")):
        line = one_line(wishdeck(*command, **site))
        assert "in WISHDECK_SECRET_KEY is not this database's" in line
        assert OTHER_KEY not in line
    assert stock_at(make_app()) == 15


def test_a_short_key_stops_the_start_wherever_it_comes_from(wishdeck, make_app, key_file):
    with pytest.raises(SetupError, match="shorter than 16"):
        make_app(secret_key="x")
    key_file.write_text("x")
    assert f"{key_file} is shorter than 16" in one_line(wishdeck())


def test_a_host_who_lost_the_key_goes_on_and_loses_nothing_if_it_turns_up(
    stock_at, wishdeck, make_app, key_file
):
    lost = key_file.read_text()
    key_file.unlink()
    question = wishdeck("rekey")
    assert question.exit_code == 1  # It is given no answer.
    assert "Spare keys still work" in question.output
    assert not key_file.exists()
    assert "now uses" in wishdeck("rekey", "--yes").output
    assert "already uses" in wishdeck("rekey", "--yes").output
    assert stock_at(make_app()) == 16

    key_file.write_text(lost)
    assert "now uses" in wishdeck("rekey", "--yes").output
    assert stock_at(make_app()) == 15


def test_a_mistyped_data_folder_is_not_given_a_key(wishdeck, tmp_path):
    assert "There is no database" in one_line(wishdeck("rekey", "--yes"))
    assert list(tmp_path.iterdir()) == []


def test_an_upgrade_under_another_key_does_not_lock_out_the_kept_one(app, stock_at, make_app):
    with app.app_context(), db.engine.begin() as connection:
        connection.execute(delete(SiteKey))
    assert stock_at(make_app(secret_key=OTHER_KEY)) == 16
    assert stock_at(make_app()) == 15
