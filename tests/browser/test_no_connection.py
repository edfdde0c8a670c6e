"""Playing with the server stopped, from the pages that the service worker keeps."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from app.engine import GAMES, Deal
from app.records.play.ahead import DEALS_AHEAD
from scripts.driving import selectors
from scripts.hands import first_moves
from scripts.keeping import wait_until, wait_until_kept
from scripts.servers import Server
from tests.browser import tab
from tests.support.hands import winning_hand
from tests.support.steady import NOON

pytestmark = pytest.mark.slow

COVERED = """() => {
  const notice = document.getElementById("notice").getBoundingClientRect();
  return [...document.querySelectorAll("a, button")].filter((control) => {
    const box = control.getBoundingClientRect();
    return control.id !== "read" && box.width && box.left < notice.right - 1
      && box.right > notice.left + 1 && box.top < notice.bottom - 1 && box.bottom > notice.top + 1;
  }).map((control) => control.outerHTML);
}"""


def deal_at(page):
    _, game, number = urlsplit(page.url).path.split("/")
    return Deal(GAMES[game], int(number))


def press(page, selector):
    page.keyboard.press("Shift")  # So that it is not taken for a double tap.
    page.click(selector)


def new_game(page):
    left = page.url
    press(page, '[data-action="new"]')
    page.wait_for_url(lambda url: url != left)


def own_caches(page):
    return [name for name in page.evaluate("caches.keys()") if name.startswith("wishdeck-kept")]


@pytest.fixture
def regular(new_device, app, site):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    tab.arrive(page, app, site, winning_hand("wish"))
    wait_until_kept(page)
    return page


def test_whole_games_with_the_server_stopped_reach_the_history(new_device, site_settings):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    with Server(site_settings) as server:
        site, hands = f"http://127.0.0.1:{server.port}", [winning_hand("wish")]
        page.goto(f"{site}/wish/{hands[0].deal.number}")
        tab.click(page, '[data-action="wish"]')
        tab.make(page, hands[0].played)
        wait_until_kept(page)
        server.stop()

    page.goto(site)
    press(page, ".your-game a")
    page.wait_for_url("**/wish/*")
    for _ in range(2):
        if len(hands) > 1:
            new_game(page)  # Wish Again makes the next wish too.
        else:
            press(page, '[data-action="wish"]')
        hands.append(first_moves(deal_at(page)))
        for made, move in enumerate(hands[-1].played):
            if made == 1:  # Home leads back to the game in hand.
                page.goto(site)
                press(page, ".your-game a")
                expect(page.locator("#table")).to_have_attribute("data-cursor", "1")
            for selector in selectors([move]):
                press(page, selector)
        page.reload()
        expect(page.locator("#table")).to_have_attribute("data-status", hands[-1].status.value)
        wins = sum(hand.status.value == "won" for hand in hands)
        assert tab.tally(page) == (wins, len(hands) - wins)

    with Server(site_settings, port=server.port) as again:
        assert again.port == server.port
        page.goto(site)
        wait_until(page, "!Object.keys(localStorage).join().includes('outbox')")
        rows = page.request.get(f"{site}/data/export.json").json()["plays"]
    results = {"won": "won", "stuck": "lost"}
    expected = [(hand.deal.number, results[hand.status.value]) for hand in hands]
    assert sorted((row["deal"], row["result"]) for row in rows) == sorted(expected)


def test_what_needs_the_server_says_so_and_covers_no_control(regular, line):
    line.is_down = True
    regular.clock.set_system_time(NOON)  # The server's day.
    regular.goto("/history")
    expect(regular.get_by_text("This page needs a connection")).to_be_visible()
    regular.get_by_text("All games").click()
    press(regular, ".day-card")
    regular.wait_for_selector("#board")
    if tab.status(regular) == "ready":
        press(regular, '[data-action="wish"]')
    press(regular, '[data-action="hint"]')
    expect(regular.locator("#notice")).to_contain_text("connection")
    for size in (tab.PHONE, tab.PHONE_SIDEWAYS, tab.TABLET, tab.DESKTOP):
        tab.resize(regular, size)
        assert regular.evaluate(COVERED) == []
    press(regular, 'nav a[href*="/rules"]')
    expect(regular.locator("#sheet-title")).to_be_visible()


def test_it_says_when_the_kept_deals_have_run_out(regular, line):
    line.is_down = True
    for _ in range(DEALS_AHEAD):
        new_game(regular)
        if tab.status(regular) == "ready":
            press(regular, '[data-action="wish"]')
    for selector in selectors(first_moves(deal_at(regular)).played):
        press(regular, selector)
    press(regular, '[data-action="new"]')
    expect(regular.locator("#notice")).to_contain_text("have run out")
    regular.goto("/wish")
    expect(regular.get_by_text("You have played all the cards")).to_be_visible()


def test_a_kept_deal_has_the_way_back_to_the_game_that_was_left(regular):
    new_game(regular)
    left = regular.url
    tab.make(regular, first_moves(deal_at(regular)).played[:1])
    new_game(regular)
    assert tab.tally(regular) == (1, 1)
    press(regular, "#way-back")
    regular.wait_for_url(left)


def test_a_proxys_502_is_the_same_as_no_connection(regular, line, monkeypatch):
    monkeypatch.setattr(line, "_site", Response("Bad Gateway", 502))
    regular.goto("/")
    expect(regular.locator(".your-game")).to_be_visible()
    regular.goto("/history")
    expect(regular.locator("h1")).to_have_text("No connection")
    monkeypatch.undo()
    expect(regular.locator("h1")).to_have_text("Your history")


def test_downloads_bypass_the_worker(regular, line, monkeypatch):
    site, asked = line._site, []

    def noting(environ, start_response):
        if "export" in environ["PATH_INFO"]:
            asked.append(environ["HTTP_SEC_FETCH_DEST"])
        return site(environ, start_response)

    monkeypatch.setattr(line, "_site", noting)
    assert regular.goto("/data").from_service_worker
    with regular.expect_download():
        regular.get_by_text("Export CSV").click()
    assert asked == ["document"]


def test_one_players_pages_never_open_for_another(regular, line):
    theirs = regular.url
    regular.goto("/players")
    form = regular.locator('form[action="/players"]')
    form.evaluate("form => { form.nickname.value = 'Mia'; form.requestSubmit(); }")
    regular.wait_for_selector(".welcome")
    line.is_down = True
    for address in ("/", theirs, "/wish"):
        regular.goto(address)
        expect(regular.locator("h1")).to_have_text("No connection")


def test_kept_pages_go_with_everything_else(regular):
    assert own_caches(regular)
    regular.goto("/data/delete")
    with regular.expect_navigation():
        press(regular, "#forget button")
    assert own_caches(regular) == []


def test_kept_pages_go_when_their_player_has_left_the_device(regular):
    regular.context.clear_cookies()
    regular.goto("/privacy")
    wait_until(regular, "caches.has('wishdeck-kept:first').then((is) => !is)")
    assert regular.evaluate("localStorage.getItem('wishdeck-kept')") is None
