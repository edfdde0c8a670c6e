"""No request, in any order from any number of tabs, replaces an identity or undoes another."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from urllib.parse import urlsplit

import pytest

from app.web.http import sessions
from app.web.views import shown
from tests.support.hands import address, winning_hand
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
    """Each tab presses as soon as its page has come, and the presses arrive in any order."""
    tabs = [Player(app).open(table) for table in TABLES]
    for n in order:
        assert holding(tabs[n], *tabs[: n + 1]).press("draw").counter("stock") == 15
    for n in order:
        browser = holding(tabs[n], *tabs[: n + 1])
        assert len(listed(browser)) == 3
        assert not browser.open("/devices").page.select(".devices")
    assert count(app, "players") == 1


def test_first_presses_that_race_make_one_player(app):
    tabs = [Player(app).open(table) for table in TABLES]
    browsers = [holding(tab, *tabs[: n + 1]) for n, tab in enumerate(tabs)]
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda tab: tab.press("draw").counter("stock"), browsers)) == {15}
    assert count(app, "players") == 1


def test_an_unlinked_browser_is_unlinked_under_all_its_cookies(app, player):
    tabs = [Player(app).open(table) for table in TABLES]
    browser = holding(tabs[0], *tabs).press("draw")
    send(browser, send(player, "/devices/link").path)
    _, unlink = player.open("/devices").page.select(".devices a")
    send(player, unlink["href"])
    assert (len(listed(player)), listed(browser)) == (1, [])


def test_a_late_or_planted_cookie_neither_hides_a_history_nor_gains_it(app, player):
    uid = keep(player, WON)
    strays = [Player(app).open(TABLES[0]) for _ in range(sessions.MAX_SPARE + 3)]
    browser = holding(strays[-1], *strays, player).press("draw")
    assert uid in listed(browser) and len(listed(player)) == 2
    assert len(browser.cookies) == 1 + sessions.MAX_SPARE
    assert listed(strays[-1]) == []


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


def test_the_cookie_never_changes(player, app):
    def held():
        return app.session_interface.get_signing_serializer(app).loads(player.cookie)

    first = player.open("/") and held()
    player.open("/cunning-draw").press("draw").press("new").prefer(sounds=True)
    assert held() == first and list(first) == ["device"]


def test_tabs_that_deal_at_once_each_keep_their_origin(player, app):
    player.open("/")
    tabs = [holding(player, player).open("/cunning-draw") for _ in range(2)]
    for tab in tabs:
        holding(tab, *tabs).press("draw")
    assert [play.origin for play in stored_plays(app)] == ["fresh", "fresh"]


def test_a_note_means_nothing_to_another_browser_or_on_another_page(player, stranger, app):
    dealt = player.client.get("/cunning-draw").location
    stranger.open(dealt).press("draw")
    note = urlsplit(dealt).query.removeprefix("note=")
    player.open(TABLES[0]).forge(do="draw", note=note)
    player.open(f"{TABLES[1]}?note=%00.é").press("draw")
    assert [play.origin for play in stored_plays(app)] == ["link"] * 3

    saved = send(player, "/preferences").response.request.full_path
    assert (player.open(saved).news, stranger.open(saved).news) == ("preferences-saved", None)
    assert player.open("/preferences").news is None


def test_what_each_tab_showed_a_newcomer_counts_once_they_play(player, stranger, app, monkeypatch):
    hands = [WON, winning_hand("fourteen-out")]
    shares = [send(stranger, f"/history/{keep(stranger, hand)}/share").page for hand in hands]
    links = [page.select_one("#result-link")["value"] for page in shares]
    player.open("/")
    tabs = [holding(player, player).open(f"{link}/replay") for link in links]
    assert count(app, "players") == 1
    browser = holding(player, *tabs).sit(WON.deal).open(address(WON.deal))
    assert count(app, "shown_deals") == 2
    assert browser.cookies.keys() == player.cookies.keys()
    monkeypatch.setattr(shown, "MAX_COOKIES", 2)
    newcomer = Player(app).open(f"{links[0]}/replay").open(f"{links[1]}/replay")
    assert len(newcomer.open("/fourteen-out/28/guide").cookies) == 1 + 2
