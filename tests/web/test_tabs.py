"""No request, in any order from any number of tabs, replaces an identity or undoes another."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from app.web.views import shown
from tests.support.hands import winning_hand
from tests.support.histories import keep, listed, run_sql, send
from tests.support.player import Player, stored_plays

WON = winning_hand("wish")
TABLES = [f"/cunning-draw/{number}" for number in (1, 2, 3)]


def holding(tab, *others):
    """The tab, once the answers to the others have set their cookies too, in this order."""
    same = tab.another_tab()
    same.client = tab.client.application.test_client()
    for other in others:
        for name, value in other.cookies.items():
            same.client.set_cookie(name, value)
    return same


def count(app, table):
    return run_sql(app, f"SELECT count(*) FROM {table}")[0][0]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_first_visits_at_once_end_as_one_player(app, order):
    """Each press leaves before any is answered, and they arrive in any order."""
    tabs = [Player(app).open(table) for table in TABLES]
    pressed = [holding(tabs[n], *tabs).press("draw") for n in order]
    for tab in pressed:
        assert len(listed(holding(tab, tab))) == 3
        assert len(tab.open("/devices").page.select(".devices li")) == 1
    assert count(app, "players") == 1


def test_a_first_visit_that_is_answered_after_a_write_replaces_nobody(app):
    early, late = (Player(app).open(table) for table in TABLES[:2])
    browser = holding(late, early.press("draw"), late).press("draw")
    assert (len(listed(browser)), count(app, "players")) == (2, 1)


def test_first_presses_that_race_make_one_player(app):
    tabs = [Player(app).open(table) for table in TABLES]
    browsers = [holding(tab, *tabs) for tab in tabs]
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda tab: tab.press("draw").counter("stock"), browsers)) == {15}
    assert count(app, "players") == 1


def test_a_first_click_whose_answer_is_lost_counts_once(app, player):
    holding(player.open(TABLES[0]), player).press("draw", click="a" * 16)
    assert player.press("draw", click="a" * 16).counter("stock") == 15
    assert (len(listed(player)), count(app, "players")) == (1, 1)


def test_a_planted_older_cookie_neither_hides_a_history_nor_gains_it(app, player, stranger):
    uid = keep(player, WON)
    keep(stranger, winning_hand("fourteen-out"))
    browser = Player(app)
    browser.client.set_cookie("wishdeck-00", stranger.cookie)
    browser.client.set_cookie("wishdeck-ff", player.cookie)
    assert listed(browser) == listed(browser) == [uid]
    assert uid not in listed(stranger)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/wish/1/share", {"HX-Request": "true"}),
        ("/wish/1/share", {"Sec-Fetch-Dest": "empty"}),
        ("/offline", {"Sec-Fetch-Dest": "empty"}),
        ("/data/stamp", {}),
        ("/data/export.json", {}),
        ("/favicon.png", {}),
        ("/no/such/page", {"Sec-Fetch-Dest": "document"}),
    ],
)
def test_no_fetch_and_no_error_page_makes_an_identity(app, path, headers):
    with app.test_client().get(path, headers=headers) as response:
        assert "Set-Cookie" not in response.headers


def test_a_fetch_without_its_cookie_is_not_told_that_the_history_is_deleted(app):
    assert app.test_client().get("/data/stamp").status_code == 400


def test_the_cookie_names_only_the_device(player, app):
    first = player.open("/").device
    player.open("/cunning-draw").press("draw").press("new").prefer(sounds=True)
    cookie = player.cookies[app.config["DEVICE_COOKIE_NAME"]]
    assert app.extensions["device_signer"].loads(cookie) == {"device": first}


def test_tabs_that_deal_at_once_each_keep_their_origin(player, app):
    player.prefer(sounds=True)
    tabs = [holding(player, player).open("/cunning-draw") for _ in range(2)]
    for tab in tabs:
        holding(tab, *tabs).press("draw")
    assert [play.origin for play in stored_plays(app)] == ["fresh", "fresh"]


def test_what_a_newcomer_was_shown_counts_at_once(player, stranger, app, monkeypatch):
    hands = [WON, winning_hand("fourteen-out")]
    shares = [send(stranger, f"/history/{keep(stranger, hand)}/share").page for hand in hands]
    replays = [page.select_one("#result-link")["value"] + "/replay" for page in shares]
    player.open(replays[0]).open(replays[1]).open("/history")
    assert count(app, "players") == 1
    player.sit(WON.deal)
    assert count(app, "shown_deals") == 2
    assert stored_plays(app)[-1].was_shown

    monkeypatch.setattr(shown, "MAX_IN_SESSION", 1)
    Player(app).open(replays[0]).open(replays[1]).sit(WON.deal)
    assert (count(app, "players"), count(app, "shown_deals")) == (3, 4)
