"""The daily deal, and its marks on the home page."""

from datetime import date

import pytest

from app import coach
from app.engine import GAMES, Timeline
from app.records.db.models.plays import Origin
from tests.hands import address
from tests.histories import hand_lost_on, keep
from tests.player import Player, stored_plays


def daily(day, game="wish"):
    return coach.daily_deal(GAMES[game], date.fromisoformat(day))


def won(deal):
    return Timeline.replay(deal, coach.solve(deal.game, deal.table).moves)


def marks(player):
    """The first two games' marks, and the streak."""
    page = player.open("/").page
    streak = page.select_one("[data-daily-streak]")
    return [tile["data-daily"] for tile in page.select("[data-daily]")][:2], streak and streak.text


@pytest.mark.parametrize(
    ("zone", "before", "after", "day"),
    [
        ("UTC", "2026-06-10T03:59Z", "2026-06-10T04:00Z", "2026-06-10"),
        ("Europe/London", "2026-03-29T02:59Z", "2026-03-29T03:00Z", "2026-03-29"),
        ("Europe/London", "2026-10-25T03:59Z", "2026-10-25T04:00Z", "2026-10-25"),
        ("Etc/GMT+12", "2026-06-10T15:59Z", "2026-06-10T16:00Z", "2026-06-10"),
        ("Pacific/Kiritimati", "2026-06-09T13:59Z", "2026-06-09T14:00Z", "2026-06-10"),
    ],
)
def test_the_deal_changes_at_the_players_four_in_the_morning(
    player, clock, zone, before, after, day
):
    eve = date.fromordinal(date.fromisoformat(day).toordinal() - 1).isoformat()
    player.client.set_cookie("wishdeck-zone", zone)
    clock(before)
    assert player.open("/wish/daily").path == address(daily(eve))
    clock(after)
    assert player.open("/wish/daily").path == address(daily(day)) != address(daily(eve))


def test_midnight_does_not_change_the_deal(player, clock):
    for moment in ("2026-06-10T23:59Z", "2026-06-11T00:01Z"):
        clock(moment)
        assert player.open("/wish/daily").path == address(daily("2026-06-10"))


def test_every_server_gives_the_same_deal_and_opening_it_records_nothing(
    player, app, make_app, tmp_path, clock
):
    clock("2026-06-10T12:00Z")
    elsewhere = Player(make_app(data_dir=tmp_path / "elsewhere", database=None))
    for game in GAMES:
        assert player.open(f"/{game}/daily").path == elsewhere.open(f"/{game}/daily").path
        assert player.read(".badge") == "Daily deal"
    assert player.response.history[0].headers["Cache-Control"] == "no-store"
    assert stored_plays(app) == []
    assert player.submit("/wish/daily").response.status_code == 405


def test_a_friends_link_to_todays_deal_is_the_daily_deal(player, app, clock):
    clock("2026-06-10T12:00Z")
    player.sit(daily("2026-06-10")).sit(daily("2026-06-09"))
    assert [play.origin for play in stored_plays(app)] == [Origin.DAILY, Origin.LINK]


def test_the_home_page_marks_what_is_done_and_counts_the_streak(player, stranger, clock):
    assert marks(player) == (["", ""], None)
    for day in ("2026-06-06", "2026-06-08", "2026-06-09"):
        clock(f"{day}T12:00Z")
        keep(player, won(daily(day)), origin=Origin.DAILY)

    clock("2026-06-10T12:00Z")
    assert marks(player) == (["", ""], "2 days in a row.")
    keep(player, won(daily("2026-06-10")).rewind(1), origin=Origin.DAILY, give_up=True)
    keep(player, won(daily("2026-06-06")), origin=Origin.DAILY)
    assert marks(player) == (["", ""], "2 days in a row.")
    keep(player, hand_lost_on(daily("2026-06-10", "cunning-draw")), origin=Origin.DAILY)
    assert marks(player) == (["", "lost"], "3 days in a row.")
    keep(player, won(daily("2026-06-10")), origin=Origin.DAILY)
    assert marks(player) == (["won", "lost"], "3 days in a row.")
    assert marks(stranger) == (["", ""], None)

    clock("2026-06-12T12:00Z")
    assert marks(player) == (["", ""], None)


def test_a_deal_finished_the_next_morning_counts_for_its_own_day(player, clock):
    clock("2026-06-11T04:05Z")
    keep(player, won(daily("2026-06-10")), origin=Origin.DAILY)
    assert marks(player) == (["", ""], "1 day in a row.")
