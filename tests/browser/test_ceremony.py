"""The written wish and its book, the flight after a win, the sounds and the menu's switches."""

import json

import pytest
from playwright.sync_api import expect

from app import coach
from app.engine import GAMES, Deal, Status, Timeline
from scripts.hands import first_moves
from tests.browser import fit, tab
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.player import Player

LONG_WISH = "I wish that Grandma gets well, and that we all go to the sea with a kite. " * 2
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""
HOLD_THE_FLIGHT = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...details) {
    const animation = animate.apply(this, details);
    if (this.closest("#win-flight")) animation.pause();
    return animation;
  };
}"""


def written(page):
    return dict(page.evaluate("JSON.parse(localStorage['wishdeck-wishes'] ?? '[]')"))


def write_as_released(page, wishes):
    page.evaluate("text => localStorage['wishdeck-wishes'] = text", json.dumps([*wishes.items()]))


def write_next_wish(page, text):
    tab.click(page, "#after-more")
    page.fill("#next-wish", text)


def before_the_last_move(page, app, site, hand):
    tab.arrive(page, app, site, hand.undo())
    return hand.played[-1:]


def test_a_granted_wish_enters_the_book_once_and_the_next_one_goes_on(page, app, site, clock):
    clock("2027-03-05T12:00Z")
    hand, wish = winning_hand("wish"), "<b>Snow</b> & a sledge"
    last = before_the_last_move(page, app, site, hand)
    write_as_released(page, {"/wish/9": "A bicycle", address(hand.deal): wish})
    tab.make(page, last)
    page.reload()
    expect(page.locator("#written-wish")).to_have_text(f"“{wish}”")
    write_next_wish(page, "A kite")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert (tab.status(page), written(page)[page.url.removeprefix(site)]) == ("playing", "A kite")

    page.goto("/wishes")
    expect(page.locator("#granted li")).to_contain_text([f"{wish}5 March 2027"])
    expect(page.locator("#written q")).to_have_text(["A kite", "A bicycle"])
    with page.expect_download() as download:
        page.click("#save-book")
    assert f"5 March 2027\n{wish}\n" in download.value.path().read_text("utf-8")
    expect(page.locator("#unsent")).to_be_visible()
    for wishes, left in (("#written", [wish, "A bicycle"]), ("#granted", ["A bicycle"])):
        tab.click(page, f"{wishes} li:first-child button")
        tab.click(page, "#delete-wish")
        expect(page.locator(".wishes q")).to_have_text(left)
    tab.click(page, "#clear-book")
    tab.click(page, "#delete-for-good")
    expect(page.locator("#no-wishes")).to_be_visible()
    assert "A " not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.slow
def test_a_wish_goes_on_to_a_gentle_deal_and_past_a_loss(page, app, site):
    page.goto("/wish/1")
    page.fill("#wish-text", "A kite")
    tab.click(page, '[data-opens="difficulty"]')
    tab.click(page, '#difficulty [value="gentle"]')
    expect(page.locator(".frame-title button .badge")).to_have_text("Easy")
    expect(page.locator("#wish-text")).to_have_value("A kite")

    hand = losing_hand("wish")
    last = before_the_last_move(page, app, site, hand)
    write_as_released(page, {address(hand.deal): "Snow"})
    tab.make(page, last)
    page.goto("/wish-open")
    expect(page.locator("#wish-text")).to_have_value("Snow")


@pytest.mark.slow
def test_a_wish_outlasts_its_tab_and_is_granted_once(page):
    lost, won = losing_hand("wish"), winning_hand("wish")
    page.goto(address(lost.deal))
    page.fill("#wish-text", "A pony")
    tab.play(page, lost)
    page.goto("/wish/900")  # An untouched deal does not use it up.
    page = page.context.new_page()
    tab.play(page, won)
    expect(page.locator("#written-wish")).to_have_text("“A pony”")
    write_next_wish(page, "A bicycle")
    for path in (address(lost.deal), "/wish/900"):
        page.goto(path)
    expect(page.locator("#wish-text")).to_have_value("A bicycle")


@pytest.mark.slow
def test_an_older_win_of_the_same_cards_grants_no_wish(page, app, site):
    hand = winning_hand("wish")
    tab.arrive(page, app, site, hand)
    old_win = page.get_attribute("#play", "value")
    write_next_wish(page, "A kite")
    tab.click(page, "#after-restart")
    assert written(page) == {address(hand.deal): "A kite"}
    page.goto("/history")
    tab.click(page, f"#play-{old_win} .play-deal button")
    expect(page.locator("#next-wish")).to_have_value("A kite")
    expect(page.locator("#written-wish")).to_be_hidden()
    assert not page.evaluate("localStorage['wishdeck-wish-book']")


@pytest.mark.slow
def test_a_wish_typed_before_its_script_has_come_is_kept(page):
    held = []
    page.route("**/js/wish.js", lambda route: held.append(route))
    with page.expect_request("**/js/wish.js"):
        page.goto("/wish/1", wait_until="commit")
    page.fill("#wish-text", "A kite")
    held[0].continue_()
    page.wait_for_load_state()
    assert written(page) == {"/wish/1": "A kite"}


@pytest.mark.slow
@pytest.mark.parametrize("storage", ["blocked", "wiped"])
def test_the_game_and_the_book_go_on_without_storage(page, app, site, storage):
    if storage == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    last = before_the_last_move(page, app, site, winning_hand("wish"))
    if storage == "wiped":
        write_as_released(page, {page.url.removeprefix(site): "A kite"})
        page.evaluate("localStorage.clear()")
    tab.make(page, last)
    write_next_wish(page, "Snow")
    expect(page.locator("#written-wish")).to_be_hidden()
    page.goto("/wishes")
    expect(page.locator("#no-wishes")).to_be_visible()
    expect(page.locator("#no-storage")).to_be_visible(visible=storage == "blocked")


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["{", "[7]", '{"a": 1}', '[null, {"text": 1}]'])
def test_a_book_that_cannot_be_read_opens_empty(page, junk):
    page.goto("/wishes")
    for key in ("wishdeck-wishes", "wishdeck-wish-book"):
        page.evaluate("([key, junk]) => localStorage[key] = junk", [key, junk])
    page.reload()
    expect(page.locator("#no-wishes")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "figure", "press"),
    [("wish", "star", "tap"), ("cunning-draw", "sun", "click"), ("nestor", "wreath", "key")],
)
def test_a_press_ends_the_flight_and_does_nothing_else(
    new_device, app, site, game_id, figure, press
):
    page, hand = new_device(reduced_motion="no-preference", has_touch=True), winning_hand(game_id)
    last = before_the_last_move(page, app, site, hand)
    page.evaluate(HOLD_THE_FLIGHT)
    tab.make(page, last)
    expect(page.locator(f"#win-flight.{figure} > div")).to_have_count(
        len(hand.deal.game.deck.cards)
    )
    page.evaluate("addEventListener('submit', () => window.wasPressed = true, true)")
    if press == "key":
        page.keyboard.press("n")
    else:
        {"tap": page.touchscreen.tap, "click": page.mouse.click}[press](
            *tab.centre(page, "#after-new")
        )
    expect(page.locator("#win-flight")).to_have_count(0)
    assert (tab.status(page), page.evaluate("window.wasPressed")) == ("won", None)
    tab.click(page, "#after-more")
    tab.click(page, "#after-restart")
    assert tab.status(page) == "playing"


@pytest.mark.slow
def test_the_figure_stays_for_a_press_and_holds_no_screen_reader_back(new_device, app, site):
    page = new_device(reduced_motion="no-preference")
    tab.make(page, before_the_last_move(page, app, site, winning_hand("wish")))
    page.wait_for_selector("#win-flight > div")
    page.evaluate("Promise.allSettled(document.getAnimations().map(({finished}) => finished))")
    expect(page.locator("#win-flight > div").first).to_have_css("opacity", "1")
    expect(page.locator("#celebration")).to_have_css("opacity", "0")
    page.get_by_role("button", name="Send").dispatch_event("click")  # As a screen reader presses.
    expect(page.locator("#sheet-body")).to_be_visible()
    expect(page.locator("#win-flight")).to_have_count(0)


@pytest.mark.slow
def test_with_reduced_motion_a_win_offers_little_and_at_once(page, app, site):
    tab.make(page, before_the_last_move(page, app, site, winning_hand("wish")))
    expect(page.locator("#celebration")).to_have_css("opacity", "1")
    expect(page.locator("#new-star")).to_be_visible()
    controls = page.locator("#celebration :is(a, button, input):visible")
    expect(controls).to_have_text(["Wish Again", "Send", "More"])
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not any(name.endswith("flight.js") for name in fetched)
    tab.click(page, "#after-more")
    assert tab.axe_violations(page) == []


@pytest.mark.slow
def test_a_loss_says_one_thing_and_the_offer_of_easy_cards_hides_nothing(page, app, site):
    hand, said = losing_hand("wish"), page.locator(".loss-words p:visible")
    tab.arrive(page, app, site, hand)
    expect(said).to_have_text(["Even the best players usually lose this game."])
    for _ in range(2):
        tab.click(page, "#do-restart")
        tab.make(page, hand.played)
        expect(said).to_have_text([page.text_content("[data-verdict]")])
    expect(page.locator("#board .primary")).to_have_text(["Easy cards"])
    expect(page.locator("#counters")).to_have_css("opacity", "1")
    fit.assert_fits(page, hand.deal.game)
    tab.click(page, "#try-gentle")
    expect(page.locator(".frame-title")).to_contain_text("Easy")


@pytest.mark.slow
def test_the_sound_switch_is_in_sight_and_is_remembered(new_device):
    page = new_device(tab.PHONE)
    page.add_init_script(
        """window.brushes = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...at) {
          brushes++;
          start.apply(this, at);
        };"""
    )
    page.goto("/cunning-draw/10")
    tab.click(page, '[data-action="draw"]')
    assert page.evaluate("brushes") == 0
    with page.expect_response("**/preferences"):
        page.click("#sound-switch")
    page.reload()
    expect(page.locator("#sound-switch")).to_have_attribute("aria-pressed", "true")
    tab.click(page, '[data-action="draw"]')
    assert page.evaluate("brushes") > 0


def test_a_switch_that_was_not_saved_goes_back_and_says_so(new_device):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    page.goto("/preferences")
    with page.expect_response("**/preferences") as saved:
        page.check('[name="cloth"][value="baize"]')
    assert "large_print" not in saved.value.request.post_data
    page.route("**/preferences", lambda route: route.abort())
    for field in ('[name="cloth"][value="daylight"]', '[name="large_print"]'):
        page.click(field)
        expect(page.locator(field)).not_to_be_checked()
        expect(page.locator(f":is(.switch, .chooser):has({field}) + .unsaved")).to_be_visible()
    assert page.get_attribute("html", "data-cloth") == "baize"
    assert page.get_attribute("html", "data-large-print") is None


def test_a_verdict_comes_after_a_failure_moves_no_card_and_stays(new_device, app, site):
    page, held = new_device(tab.PHONE, allow_failed_requests=True), []
    last = before_the_last_move(page, app, site, losing_hand("nestor"))
    page.route("**/verdict?*", lambda route: held.append(route))
    with page.expect_request("**/verdict?*"):
        tab.make(page, last)
    expect(page.locator("#loss")).to_be_visible()
    table = page.locator("#table").bounding_box()
    held[0].abort()
    page.unroute("**/verdict?*")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.route("**/verdict?*", lambda route: held.append(route))  # It must not be needed again.
    tab.click(page, "button.card >> nth=0")
    expect(page.locator("[data-verdict]")).to_be_visible()
    expect(page.locator("#notice")).to_be_empty()
    assert page.locator("#table").bounding_box() == table
    tab.click(page, '[data-action="undo"]')
    expect(page.locator("#loss")).to_have_count(0)
    page.unroute("**/verdict?*")
    tab.click(page, '[data-action="redo"]')
    expect(page.locator("[data-verdict]")).to_be_visible()


def ended_daily(app, game_id, status):
    for day in range(1, 29):
        player = Player(app).open(f"/{game_id}/daily/2026-02-{day:02}")
        deal = Deal(GAMES[game_id], int(player.path.rpartition("/")[2]))
        solved = Timeline.replay(deal, coach.solve(deal.game, deal.table).moves)
        if (hand := solved if status is Status.WON else first_moves(deal)).status is status:
            return player.play(hand)
    raise AssertionError


@pytest.mark.slow
@pytest.mark.parametrize("status", [Status.WON, Status.STUCK])
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_the_fullest_ending_fits(page, app, site, game_id, status):
    player = ended_daily(app, game_id, status)
    cookie = player.cookie
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
    page.goto(player.path)
    write_as_released(page, {player.path: LONG_WISH[:120]})
    page.reload()
    fit.assert_fits(page, GAMES[game_id], (*fit.PHONES, tab.TABLET, tab.DESKTOP))


@pytest.mark.slow
def test_the_book_and_the_menu_pass_axe(page):
    page.goto("/wishes")
    write_as_released(page, {"/wish/9": "A bicycle"})
    page.reload()
    assert tab.axe_violations(page) == []
    for dialog in ("menu", "difficulty"):
        page.goto("/wish")
        page.click(f'[data-opens="{dialog}"]')
        assert tab.axe_violations(page) == []
