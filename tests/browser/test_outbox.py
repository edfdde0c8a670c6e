"""Only Wishdeck's answer removes a press, and a page that is behind catches up by itself."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import tab
from tests.support.player import Player, stored_plays

pytestmark = pytest.mark.slow

TABLE, NEW = "/fourteen-out/1", '[data-action="new"]'
TWO_PAIRS = ("3H", "JC", "4H", "10C")
UNDO_AND_REDO = """async (times) => {
  for (const id of Array(times).fill(["do-undo", "do-redo"]).flat()) {
    await new Promise(setTimeout);
    document.getElementById(id).click();
  }
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


@pytest.fixture
def page(new_device):
    page = new_device(allow_failed_requests=True)
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # It hides pages from routes.
    return page


def pick(page, *codes):
    for code in codes:
        page.dispatch_event(f'button[data-card="{code}"]', "click")


def open_twice(page):
    tab.deafen(page.context)
    other = page.context.new_page()
    for each in (page, other):
        with each.expect_response(lambda response: "release=" in response.url):
            each.goto(TABLE)
    return other


def moves(app):
    return [play.moves for play in stored_plays(app)]


def says(page, name):
    expect(page.locator("#notice")).to_have_text(tab.word(page, name), timeout=20_000)


def shows(page, cards_left):
    counter = page.locator('[data-counter="cards-left"]')
    expect(counter).to_have_text(str(cards_left), timeout=20_000)
    tab.settle(page)


def test_a_strangers_answer_is_a_bad_line_whatever_its_status(app, page):
    statuses = [200, 204, 409, 500, 521]

    def answer(route):
        if not statuses:
            return route.continue_()
        return route.fulfill(
            status=statuses.pop(), content_type="text/html", body="<h1>Log in</h1>"
        )

    page.goto(TABLE)
    page.route(f"**{TABLE}", answer)
    pick(page, *TWO_PAIRS)
    says(page, "moves-kept")
    shows(page, 48)
    assert moves(app) == ["3H-JC 4H-10C"]


def test_a_page_that_was_drawn_before_a_click_was_saved_catches_up(page):
    old = page.goto(TABLE)
    drawn = {"body": old.body(), "content_type": "text/html"}
    pick(page, "3H", "JC")
    shows(page, 50)
    page.route(f"**{TABLE}", lambda route: route.fulfill(**drawn), times=1)
    page.reload()
    shows(page, 50)


def test_a_closed_tabs_moves_are_sent_by_the_tab_that_is_left(app, line, page):
    other = open_twice(page)
    line.is_down = True
    pick(page, "4H")
    pick(other, *TWO_PAIRS)
    other.close()
    pick(page, "4H")
    line.is_down = False
    shows(page, 48)
    assert moves(app) == ["3H-JC 4H-10C"]


def test_a_game_that_went_two_ways_in_two_tabs_is_kept_twice(app, line, page):
    other = open_twice(page)
    line.is_down = True
    pick(page, "KD", "AD")
    pick(other, *TWO_PAIRS)
    other.close()
    line.is_down = False
    expect(page.locator("#notice, #message").filter(has_text="Both games")).to_be_visible(
        timeout=20_000
    )
    assert sorted(moves(app)) == ["3H-JC 4H-10C", "KD-AD"]


def test_any_page_delivers_every_outbox_past_one_that_is_refused(app, line, page):
    app.config["MAX_CONTENT_LENGTH"] = 8000
    page.goto("/cunning-draw/1")
    line.loss = 1
    page.dispatch_event("#stock", "click")
    page.evaluate(UNDO_AND_REDO, 150)  # More than one request holds.
    page.goto(TABLE)
    pick(page, *TWO_PAIRS)
    page.evaluate(
        """localStorage["wishdeck-outbox:/no-such-game/1#0"] = '{"state": {}, "presses": [{}]}'"""
    )
    page.goto("/privacy")
    line.loss = 0
    page.wait_for_function("() => !/outbox:.(cunning|fourteen)/.test(Object.keys(localStorage))")
    saved = [(play.moves, play.undos) for play in stored_plays(app)]
    assert saved == [("draw", 150), ("3H-JC 4H-10C", 0)]


def test_a_kept_page_shows_the_later_moves_that_the_server_confirmed(line, page):
    drawn = {"body": page.goto(TABLE).body(), "content_type": "text/html"}
    pick(page, *TWO_PAIRS)
    shows(page, 48)
    page.route(f"**{TABLE}", lambda route: route.fulfill(**drawn), times=1)
    page.route(f"**{TABLE}?*", lambda route: route.abort())
    page.reload()
    shows(page, 48)


def test_a_hint_with_no_connection_is_dropped_and_holds_nothing_up(app, line, page):
    page.goto(TABLE)
    line.is_down = True
    page.click('[data-action="hint"]')
    says(page, "needs-connection")
    pick(page, *TWO_PAIRS)
    line.is_down = False
    shows(page, 48)
    assert [(play.moves, play.hints) for play in stored_plays(app)] == [("3H-JC 4H-10C", 0)]


def test_a_newcomers_two_first_tabs_are_one_player(app, line, page):
    page.goto(TABLE)
    page.context.clear_cookies()  # The second was asked for before the first had come.
    other = page.context.new_page()
    other.goto("/cunning-draw/1")
    line.flowing.clear()
    pick(page, "3H", "JC")
    other.dispatch_event("#stock", "click")
    line.flowing.set()
    for each in (page, other):
        tab.settle(each)
    first, second = stored_plays(app)
    assert first.player_id == second.player_id


def test_a_new_game_whose_answer_was_lost_raises_no_alarm(page):
    def lose_the_answer(route):
        if "do=new" in route.request.post_data:
            route.fetch()
        route.abort()

    page.goto(TABLE)
    page.route(f"**{TABLE}", lose_the_answer)
    pick(page, *TWO_PAIRS)
    with page.expect_event("requestfailed", lambda request: "do=new" in (request.post_data or "")):
        page.click(NEW)
    says(page, "still-waiting")
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(TABLE)
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('outbox')")
    shows(page, 48)
    expect(page.locator("#notice")).to_be_empty()


def test_play_goes_on_when_the_new_games_page_never_comes(app, page):
    page.clock.install()
    page.goto(TABLE)
    page.route(  # As Stop does.
        lambda url: "/fourteen-out/" in url and TABLE not in url,
        lambda route: route.fulfill(status=204),
    )
    pick(page, "3H", "JC")
    with page.expect_response(lambda response: response.request.is_navigation_request()):
        page.dispatch_event(NEW, "click")
    page.clock.fast_forward(500)  # A press sooner than this is not meant to call it off.
    pick(page, "4H", "10C")
    shows(page, 48)
    assert moves(app) == ["3H-JC 4H-10C"]


def test_a_page_of_an_earlier_release_reloads_itself_with_its_moves(app, line, page, monkeypatch):
    page.goto(TABLE, wait_until="networkidle")
    line.is_down = True
    pick(page, *TWO_PAIRS)
    monkeypatch.setitem(app.config, "RELEASE", "later")
    line.is_down = False
    expect(page.locator("#release")).to_have_value("later", timeout=20_000)
    shows(page, 48)


def test_a_page_of_an_earlier_release_is_told_that_the_game_has_changed(
    app, line, page, monkeypatch
):
    page.goto(TABLE, wait_until="networkidle")
    line.is_down = True
    pick(page, "3H", "JC")
    elsewhere = Player(app)
    for cookie in page.context.cookies():
        elsewhere.client.set_cookie(cookie["name"], cookie["value"])
    elsewhere.open(TABLE).pick("3H").pick("JC").press("undo")
    monkeypatch.setitem(app.config, "RELEASE", "later")
    line.is_down = False
    expect(page.locator("#release")).to_have_value("later", timeout=20_000)
    expect(page.locator("#message")).to_contain_text("another tab")
    assert [(play.moves, play.cursor) for play in stored_plays(app)] == [("3H-JC", 0)]


@pytest.mark.parametrize("form", ["b20d99a", "v2"])
def test_an_outbox_of_each_stored_form_is_taken_up(app, page, form):
    stored = json.loads((Path(__file__).parents[1] / f"fixtures/outbox-{form}.json").read_text())
    page.goto("/privacy")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(TABLE)
    shows(page, 50)
    assert [(play.moves, play.cursor) for play in stored_plays(app)] == [("3H-JC 4H-10C", 1)]


def test_with_storage_blocked_play_goes_on_and_no_promise_is_made(app, line, page):
    page.add_init_script(BLOCK_STORAGE)
    page.goto("/wish/1")
    page.fill("#wish-text", "A pony")
    tab.click(page, '[data-action="wish"]')
    line.is_down = True
    pick(page, "AD", "AC")
    says(page, "keep-page-open")
    line.is_down = False
    shows(page, 30)
    with page.expect_navigation():
        page.click(NEW)
    assert moves(app) == ["AD-AC"]


def test_storage_that_is_wiped_is_filled_again(app, line, page):
    page.goto(TABLE)
    line.is_down = True
    pick(page, *TWO_PAIRS)
    page.evaluate("localStorage.clear()")
    page.wait_for_function("() => Object.keys(localStorage).join().includes('outbox')")
    page.goto("about:blank")
    line.is_down = False
    page.goto(TABLE)
    shows(page, 48)


def test_switches_are_saved_though_the_page_is_left_at_once(line, page):
    names = ("large_print", "four_colours", "one_tap", "mark_partners", "hide_tally")
    page.goto("/preferences")
    line.flowing.clear()
    for name in names:
        page.dispatch_event(f'input[name="{name}"]', "click")
    page.wait_for_function("() => 'markPartners' in document.documentElement.dataset")
    page.goto("about:blank")
    line.flowing.set()
    for _ in range(50):
        page.goto("/preferences")
        if all(page.is_checked(f'input[name="{name}"]') for name in names):
            return
    pytest.fail("A switch was lost")
