"""What a newcomer, or the first player of a day, is told."""

from datetime import date

import pytest

from app import coach
from app.engine import GAMES, Timeline
from app.records.play import daily
from tests.support.hands import address, winning_hand
from tests.support.histories import keep, run_sql

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.mark.parametrize("way", ["calendar", "link"])
def test_todays_game_is_won_though_nobody_had_opened_it_as_such(app, player, clock, way):
    clock("2026-06-10T12:00Z")
    with app.app_context():
        day = date(2026, 6, 10)
        deal = daily.deal_of(daily.game_of_the_day(day), day)
    run_sql(app, "DELETE FROM games_of_the_day")
    link = player.open("/daily").page.select_one(f'.dailies [href^="/{deal.game.id}/"]')["href"]
    assert player.open(link if way == "calendar" else address(deal)).path == address(deal)
    keep(player, Timeline.replay(deal, coach.solve(deal.game, deal.table).moves))
    if way == "calendar":
        assert player.open(address(deal)).read("#daily-ending a span") == "Today’s game"
    assert player.open("/").page.select_one(".day-card")["data-daily"] == "won"


@pytest.mark.parametrize("path", ["/today", "/daily", "/wish/daily", "/daily/2026-06-11/game"])
def test_a_new_browser_tells_its_zone_before_it_is_given_a_day(player, clock, path):
    clock("2026-06-11T10:00+09:00")
    asking = player.client.get(path, headers=BROWSER)
    assert (asking.status_code, 'id="own-day"' in asking.text) == (200, True)
    onward = f"{path}?asked=1"
    assert f'href="{onward}"' in asking.text
    without_script = player.client.get(onward, headers=BROWSER, follow_redirects=True)
    assert (without_script.status_code, 'id="own-day"' in without_script.text) == (200, False)


def test_a_link_to_a_day_that_has_begun_somewhere_opens_where_the_zone_is_unknown(player, clock):
    clock("2026-06-11T10:00+09:00")
    deal = coach.daily_deal(GAMES["wish"], date(2026, 6, 11))
    assert player.open("/wish/daily/2026-06-11").path == address(deal)
    assert player.open("/wish/daily/2026-06-12").response.status_code == 404


def test_history_counts_the_games_that_were_only_started(player):
    told = []
    for game in ("wish", "nestor", "fourteen-out"):
        keep(player, winning_hand(game).rewind(1))
        told.append(player.open("/history").read(".lead"))
    assert told[::2] == ["You have started your first game.", "You have started 3 games."]
