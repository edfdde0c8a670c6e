"""The daily deals: their addresses, today's game, the streak and the calendar."""

from collections import Counter
from datetime import date, timedelta

import pytest
from babel import Locale

from app import coach, i18n, searches
from app.coach.deals import winnable
from app.coach.hints.hint import hints_win
from app.engine import GAMES, Deal, Timeline
from app.records.db.models.plays import Origin
from app.records.play.daily import daily_games
from tests.support.hands import address
from tests.support.histories import hand_lost_on, keep
from tests.support.player import Player, stored_plays


def daily(day, game="wish"):
    return coach.daily_deal(GAMES[game], date.fromisoformat(day))


def won(deal):
    return Timeline.replay(deal, coach.solve(deal.game, deal.table).moves)


def streak(player):
    shown = player.open("/").page.select_one("[data-daily-streak]")
    return int(shown["data-daily-streak"]) if shown else 0


def marks(player, day=""):
    """The day's deals that are begun or finished, by game."""
    page = player.open(f"/daily/{day}".rstrip("/")).page
    found = {row.a["href"].split("/")[1]: row["data-daily"] for row in page.select(".dailies li")}
    for game in daily_games():  # The one that is not listed is the game of the day.
        found.setdefault(game.id, page.select_one(".day-card")["data-daily"])
    return {game: mark for game, mark in found.items() if mark}


def calendar(player):
    days = player.open("/daily").page.select(".calendar a")
    return {int(day.text): day["class"] for day in days if day["class"]}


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
    for game in (game.id for game in daily_games()):
        assert player.open(f"/{game}/daily").path == elsewhere.open(f"/{game}/daily").path
        assert player.page.select(".badge")
    assert player.response.history[0].headers["Cache-Control"] == "no-store"
    assert stored_plays(app) == []
    assert player.forge("/wish/daily").response.status_code == 405


def test_a_link_to_a_days_deal_is_that_days_with_no_cookie(player, stranger, app, clock):
    clock("2026-06-10T08:00Z")
    stranger.open("/wish/daily/2026-01-05")
    days = ["2026-06-11", "2026-06-10", "2026-06-09", "2026-01-05"]
    for day in days:
        player.sit(daily(day))
    assert [str(play.daily_on) for play in stored_plays(app)] == days
    assert {play.origin for play in stored_plays(app)} == {Origin.DAILY}


def test_a_deal_won_before_its_day_was_known_is_marked_once_it_is_opened(player, app, clock):
    clock("2026-06-10T08:00Z")
    keep(player, won(daily("2026-01-05")), origin=Origin.LINK)
    assert player.open("/wish/daily/2026-01-05").status == "won"
    assert player.open("/daily/2026-01-05").page.select("[data-daily=won]")


def test_what_is_finished_is_marked_and_counts_for_the_streak(player, stranger, clock):
    for day in ("2026-06-06", "2026-06-08", "2026-06-09"):
        clock(f"{day}T12:00Z")
        keep(player, won(daily(day)))

    clock("2026-06-10T12:00Z")
    assert (marks(player), streak(player)) == ({}, 2)
    keep(player, won(daily("2026-06-10")).rewind(1), give_up=True)
    keep(player, won(daily("2026-06-06")))
    assert (marks(player), streak(player)) == ({"wish": "unfinished"}, 2)
    keep(player, hand_lost_on(daily("2026-06-10", "cunning-draw")))
    assert (marks(player)["cunning-draw"], streak(player)) == ("lost", 3)
    assert calendar(player) == {6: ["won"], 8: ["won"], 9: ["won"], 10: ["finished"]}
    keep(player, won(daily("2026-06-10")))
    assert (marks(player)["wish"], streak(player)) == ("won", 3)
    assert (marks(stranger), streak(stranger)) == ({}, 0)

    clock("2026-06-12T12:00Z")
    assert (marks(player), streak(player)) == ({}, 0)


def test_a_deal_finished_the_next_morning_counts_for_its_own_day(player, clock):
    clock("2026-06-11T04:05Z")
    keep(player, won(daily("2026-06-10")), origin=Origin.LINK)
    assert (marks(player), marks(player, "2026-06-10"), streak(player)) == ({}, {"wish": "won"}, 1)


def test_an_earned_day_stays_after_an_undo_and_after_a_later_win(player, clock):
    clock("2026-06-10T12:00Z")
    deal = daily("2026-06-10", "wish-open")
    keep(player, hand_lost_on(deal))
    assert player.open("/wish-open/daily").press("undo").status == "playing"
    assert streak(player) == 1
    for day in ("2026-06-11", "2026-06-12", "2026-06-13"):
        clock(f"{day}T12:00Z")
        keep(player, won(daily(day)))
    assert player.sit(deal).press("restart").make(won(deal).played).status == "won"
    assert streak(player) == 4


def test_a_first_visit_on_a_los_angeles_evening_counts_once_and_breaks_nothing(player, clock):
    clock("2026-06-10T21:00-07:00")
    deal = daily("2026-06-11", "wish-open")
    assert player.open("/wish-open/daily").path == address(deal)
    player.client.set_cookie("wishdeck-zone", "America%2FLos_Angeles")
    player.press("wish").make(won(deal).played)
    assert (marks(player), streak(player)) == ({}, 1)
    clock("2026-06-11T09:00-07:00")
    assert (marks(player), streak(player)) == ({"wish-open": "won"}, 1)
    clock("2026-06-12T09:00-07:00")
    keep(player, won(daily("2026-06-12")))
    assert streak(player) == 2


def test_winning_tomorrows_deal_leaves_todays_lost(player, clock):
    clock("2026-06-10T12:00Z")
    keep(player, hand_lost_on(daily("2026-06-10")), won(daily("2026-06-11")))
    assert (marks(player), calendar(player)) == ({"wish": "lost"}, {10: ["finished"]})
    clock("2026-06-11T12:00Z")
    assert streak(player) == 2


def test_an_earlier_day_opens_from_the_calendar_and_mends_no_old_streak(player, clock):
    for day in ("2026-06-07", "2026-06-09"):
        clock(f"{day}T12:00Z")
        keep(player, won(daily(day)))
    clock("2026-06-10T12:00Z")
    days = [day["href"] for day in player.open("/daily").page.select("td a")]
    assert len(days) == 10
    link = player.open(days[7]).page.select_one(".dailies a")["href"]
    assert link == "/wish/daily/2026-06-08"
    deal = daily("2026-06-08")
    assert player.open(link).path == address(deal)
    player.press("wish").make(won(deal).played)

    assert player.page.select_one("#daily-ending a")["href"] == days[7]
    assert (marks(player, "2026-06-08"), streak(player)) == ({"wish": "won"}, 1)


def opened(player, path):
    _, game_id, number = player.open(path).path.split("/")
    return Deal(GAMES[game_id], int(number))


def test_todays_game_is_a_daily_deal_that_is_stored_and_the_same_for_all(
    player, stranger, clock, monkeypatch
):
    clock("2026-06-10T12:00Z")
    deal = opened(player, "/today")
    assert deal == daily("2026-06-10", deal.game.id)
    monkeypatch.delattr(searches, "run")
    assert opened(stranger, "/today") == deal
    keep(player, won(deal))
    card = player.open("/").page.select_one('[href="/today"]')
    assert (card["data-daily"], deal.game.name in card.text) == ("won", True)
    clock("2026-06-12T12:00Z")
    link = player.open("/daily/2026-06-10").page.select_one(".day-card")["href"]
    assert opened(player, link) == deal


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_todays_game_goes_round_the_games_and_the_hints_win_it(player, clock):
    clock("2026-07-01T12:00Z")
    days = (date(2026, 6, 1) + timedelta(days) for days in range(30))
    deals = [opened(player, f"/daily/{day}/game") for day in days]
    assert all(hints_win(deal.game, deal.table) for deal in deals)
    (first, most), (_, next_most), *_ = turns = Counter(d.game.id for d in deals).most_common()
    assert (first, most > next_most, len(turns)) == ("wish", True, 7)


def test_a_deal_that_the_hints_lose_is_never_todays_game(player, clock, monkeypatch):
    clock("2026-06-10T12:00Z")
    monkeypatch.setattr(winnable, "is_won_by_hints", lambda deal: deal.game.id == "nestor")
    assert opened(player, "/today").game.id == "nestor"


@pytest.mark.parametrize(
    ("hand", "outcome"), [(won, "I won! First try"), (hand_lost_on, "cards left. Try 1")]
)
def test_the_ending_has_the_streak_and_a_short_message_to_send(player, clock, hand, outcome):
    for day in ("2026-06-09", "2026-06-10"):
        clock(f"{day}T12:00Z")
        keep(player, hand(daily(day)))
    ending = player.open("/wish/daily").page.select_one("#daily-ending")
    assert ending.select_one("[data-daily-streak]")["data-daily-streak"] == "2"
    player.submit(ending.select_one("#send-result")["formaction"])
    first, _symbols, second = player.page.select_one("[data-send]")["data-text"].splitlines()
    assert first == "The Wish on Wishdeck, 10 June"
    assert second.endswith(f"{outcome}, no help. 2 days in a row.")


@pytest.mark.parametrize(
    ("day", "words"),
    [
        ("2026-06-11", "in the future"),
        ("9999-12-31", "in the future"),
        ("0001-01-01", "before 1970"),
        ("2026-02-30", "not a date"),
        ("yesterday", "not a date"),
        ("9" * 500 + "-1-1", "not a date"),
    ],
    ids=lambda text: text[:12],
)
def test_a_day_that_has_no_deal_is_refused_with_the_reason(player, clock, day, words):
    clock("2026-06-11T03:00Z")
    player.client.set_cookie("wishdeck-zone", "UTC")
    for path in (f"/wish/daily/{day}", f"/daily/{day}", f"/daily/{day}/game"):
        assert words in player.open(path).read("main")
        assert player.response.status_code == 404


def test_the_calendar_turns_by_months_and_stops_at_both_ends(player, clock):
    clock("2026-03-31T12:00Z")

    def beside(path):
        return [link["href"][7:17] for link in player.open(path).page.select(".month a")]

    assert beside("/daily") == ["2026-02-28"]
    assert beside("/daily/2026-1-31") == ["2025-12-31", "2026-02-01"]
    assert len(player.page.select("td a")) == 31
    assert beside("/daily/1970-01-01") == ["1970-02-01"]


def test_a_new_game_takes_no_full_day_away_and_a_variation_adds_no_daily(
    player, clock, monkeypatch
):
    clock("2026-06-10T12:00Z")
    released = daily_games()[:7]
    keep(player, *(won(daily("2026-06-10", game.id)) for game in released))
    for id, family in (("new", "new"), ("nestor-easy", "nestor")):
        game = type(id, (type(GAMES["nestor"]),), {"id": id, "family": family})()
        monkeypatch.setitem(GAMES, id, game)
    assert calendar(player) == {10: ["won", "all-done"]}
    assert {"new", "nestor-easy"} & {game.id for game in daily_games()} == {"new"}


def test_the_week_starts_where_the_language_starts_it(player, clock, monkeypatch):
    clock("2026-06-10T12:00Z")
    assert player.open("/daily").read(".calendar th") == "Mon"
    monkeypatch.setattr(i18n, "locale_of", lambda code: Locale.parse("en_US"))
    assert (player.open("/daily").read(".calendar th"), player.read("h1")) == ("Sun", "June 10")


def test_a_days_deal_is_searched_for_once(player, clock, monkeypatch):
    asked = []
    monkeypatch.setattr(searches, "run", lambda search, *args: asked.append(args) or search(*args))
    clock("2031-02-03T12:00Z")
    player.open("/wish/daily").open("/wish/daily/2031-02-03").press("wish").open("/")
    searched = [args[:2] for args in asked]
    assert searched.count((GAMES["wish"], date(2031, 2, 3))) == 1
    assert len(searched) == len(set(searched))


def test_an_old_day_whose_search_runs_long_is_refused_and_a_stored_one_is_not(player, monkeypatch):
    player.open("/monte-carlo/daily")
    monkeypatch.setattr(coach, "REQUEST_BUDGET", 1)
    assert player.open("/monte-carlo/daily/1999-12-31").response.status_code == 404
    assert player.open("/monte-carlo/daily").status == "playing"
