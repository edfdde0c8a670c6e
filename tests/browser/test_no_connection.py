"""Playing with the server stopped, from the pages that the service worker keeps."""

from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from app.engine import GAMES, Deal
from app.records.play.ahead import DEALS_AHEAD
from scripts.driving import selectors
from scripts.hands import first_moves
from scripts.keeping import IS_KEPT, wait_until, wait_until_kept
from scripts.servers import Server
from tests.browser import tab
from tests.browser.webkit import until
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import run_sql
from tests.support.player import Player, stored_plays
from tests.support.steady import NOON
from tests.support.young import make_young

pytestmark = pytest.mark.slow

ALL_SENT = "!Object.keys(localStorage).join().includes('outbox')"
KEPT_FILES = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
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


def make_unanswered(page, moves):
    if tab.status(page) == "ready":
        press(page, '[data-action="wish"]')
    for selector in selectors(moves):
        press(page, selector)
    expect(page.locator("#table")).to_have_attribute("data-cursor", str(len(moves)))


def moves_made(app, deal):
    plays = run_sql(app, "SELECT number, cursor FROM plays")
    return [cursor for number, cursor in plays if number == deal.number]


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
        wait_until(page, ALL_SENT)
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
    for path in ("/", theirs, "/wish"):
        regular.goto(path)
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


def test_a_young_player_wins_by_the_pictures_with_no_connection(new_device, app, site, line):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    child = make_young(Player(app).play(winning_hand("wish")))
    page.context.add_cookies([{"name": "wishdeck", "value": child.cookie, "url": site}])
    page.goto("/")
    wait_until_kept(page)
    line.is_down = True
    page.goto("/")
    page.get_by_role("link", name="The Wish").click()
    page.wait_for_url("**/wish/*")
    deal = deal_at(page)
    for _ in range(1 + len(deal.game.deck.cards)):
        names = page.get_attribute("[data-status]", "data-pointed").split()
        pointed = ", ".join(f'[data-card="{name}"], [data-action="{name}"]' for name in names)
        press(page, f"button:is({pointed}):not([aria-pressed=true])")
    assert tab.status(page) == "won"
    expect(page.locator(".young-ending .again")).to_be_visible()
    new_game(page)
    assert deal_at(page) != deal and page.locator("html[data-young] #board").count()
    line.is_down = False
    wait_until(page, ALL_SENT)
    assert moves_made(app, deal) == [len(deal.game.deck.cards) // 2]


def test_a_young_player_has_a_picture_that_leads_home_from_a_game_that_is_not_kept(
    new_device, app, site, line
):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    child = make_young(Player(app).play(winning_hand("wish")))
    page.context.add_cookies([{"name": "wishdeck", "value": child.cookie, "url": site}])
    page.goto("/")
    wait_until_kept(page)
    line.is_down = True
    press(page, ".young-games li:last-child a")
    expect(page.locator("h1")).to_have_text("No connection")
    expect(page.locator('a[href="/"] svg')).to_be_visible()
    press(page, 'a[href="/"] svg')
    expect(page.locator(".young-games")).to_be_visible()


def test_an_upgrade_replaces_the_kept_pages_and_loses_no_move(regular, app, line, monkeypatch):
    line.is_down, deals = True, []
    for _ in range(2):
        new_game(regular)
        deals.append(deal_at(regular))
        make_unanswered(regular, first_moves(deals[-1]).played[:1])
    earlier = app.config["RELEASE"]
    monkeypatch.setitem(app.config, "RELEASE", "upgraded")
    monkeypatch.setattr(app.extensions["assets"], "_prefix", "/static/upgraded/")
    line.is_down = False
    expect(regular.locator("#release")).to_have_value("upgraded", timeout=20_000)
    wait_until(regular, ALL_SENT)
    expect(regular.locator("#table")).to_have_attribute("data-cursor", "1")
    assert [moves_made(app, deal) for deal in deals] == [[1], [1]]

    wait_until(regular, f"({KEPT_FILES})().then((urls) => !urls.join().includes('{earlier}'))")
    line.is_down = True
    new_game(regular)
    expect(regular.locator("#release")).to_have_value("upgraded")
    make_unanswered(regular, first_moves(deal_at(regular)).played[:1])
    regular.goto("/history")
    expect(regular.get_by_text("This page needs a connection")).to_be_visible()


def test_over_plain_http_a_game_is_finished_and_the_next_one_waits(new_device, app, site, line):
    page, plain = new_device(allow_failed_requests=True), site.replace("127.0.0.1", tab.PLAIN_HOST)
    cookie = Player(app).play(winning_hand("wish")).cookie
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": plain}])
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    page.clock.install()
    page.goto(plain)
    assert not page.evaluate("'serviceWorker' in navigator")
    page.clock.run_for(5000)  # Long enough to ask what to keep.
    hand = first_moves(Deal(GAMES["wish"], 77))
    page.goto(plain + address(hand.deal))
    line.is_down = True
    make_unanswered(page, hand.played)
    press(page, '[data-action="new"]')
    expect(page.locator("#notice")).to_have_text(tab.word(page, "still-waiting"))
    line.is_down = False
    page.wait_for_url(lambda url: url != plain + address(hand.deal))
    expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    assert moves_made(app, hand.deal) == [len(hand.played)]
    assert "/offline/plan" not in asked  # New Game would lead to a deal that cannot be opened.


def test_keeping_begins_though_the_first_ending_is_left_at_once(page, app, site):
    cookie = Player(app).play(winning_hand("wish")).cookie
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
    page.goto("/wish")
    wait_until_kept(page)
    assert own_caches(page)


def test_a_kept_deal_learns_of_the_games_that_were_played_elsewhere(regular, app):
    elsewhere = Player(app)
    for cookie in regular.context.cookies():
        elsewhere.client.set_cookie(cookie["name"], cookie["value"])
    elsewhere.play(losing_hand("wish"))
    regular.goto(regular.evaluate("JSON.parse(localStorage['wishdeck-kept']).ahead.wish[0]"))
    expect(regular.locator('[data-tally="losses"]')).to_have_text("1")


def test_a_game_from_a_link_counts_for_the_day_it_was_played(new_device, app, line, clock):
    page, hand = new_device(allow_failed_requests=True), losing_hand("fourteen-out")
    clock("2027-03-10T12:00:00+00:00")
    page.goto(address(hand.deal))
    line.loss = 1
    make_unanswered(page, hand.played)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=2))
    clock("2027-03-12T13:00:00+00:00")
    page.reload()  # The new page is drawn too late to vouch for the moves.
    line.loss = 0
    wait_until(page, ALL_SENT)
    assert [play.day for play in stored_plays(app)] == [date(2027, 3, 10)]


def test_flight_mode_in_webkit(app, line, site, webkit):
    def ask(promise):
        script = f"Promise.resolve({promise}).then(arguments[0])"
        return webkit.ask("/execute/async", script=script, args=[])

    def deal():
        return deal_at(SimpleNamespace(url=webkit.ask("/url", "GET")))

    def shows(status):
        until(lambda: webkit.evaluate(f"!!document.querySelector('[data-status={status}]')"))

    def key(selector):  # A script's click is never taken for a double tap.
        find = f"document.querySelector('#board')._htmx && document.querySelector('{selector}')"
        until(lambda: webkit.evaluate(f"!!({find})"))
        webkit.evaluate(f"({find}).click()")

    def play(hand):
        shows("playing")
        for selector in selectors(hand.played):
            key(selector)
        shows(hand.status.value)
        return hand

    hands = [winning_hand("nestor")]
    webkit.ask("/url", url=site + address(hands[0].deal))
    play(hands[0])
    until(lambda: ask(f"({IS_KEPT})()"))
    line.is_down = True
    webkit.ask("/url", url=site)
    assert webkit.evaluate("!!document.querySelector('.your-game')")
    webkit.ask("/url", url=f"{site}/nestor")
    until(lambda: not webkit.ask("/url", "GET").endswith("/nestor"))
    for _ in range(DEALS_AHEAD - 1):
        hands.append(play(first_moves(deal())))
        webkit.ask("/refresh")
        shows(hands[-1].status.value)
        key("[data-action=new]")
        until(lambda: deal() != hands[-1].deal)
    webkit.ask("/url", url=f"{site}/history")
    assert webkit.evaluate("document.querySelector('h1').textContent") == "No connection"
    line.is_down = False
    until(lambda: webkit.evaluate(ALL_SENT))
    stored = [(play.number, play.moves) for play in stored_plays(app)]
    assert sorted(stored) == sorted((hand.deal.number, hand.notation) for hand in hands)
