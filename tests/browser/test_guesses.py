"""What the table shows before the server has answered, and the shorter ways to take cards."""

import json

import pytest
from playwright.sync_api import expect

from app.coach.solving.finishing import sure_win
from app.engine import GAMES, Deal, Status
from app.web.views.table import client_rules
from scripts.driving import selectors
from scripts.keeping import wait_until_kept
from tests.browser import fit, tab
from tests.support.hands import winning_hand
from tests.support.player import Player, stored_plays

slow = pytest.mark.slow
WISH_1, FOURTEEN_1 = Deal(GAMES["wish"], 1), Deal(GAMES["fourteen-out"], 1)
LISTEN = "heard = []; document.addEventListener('table:change', (e) => heard.push(e.detail.kind))"


def codes(page, selector):
    return set(page.locator(selector).evaluate_all("all => all.map(card => card.dataset.card)"))


def prefer(page, app, site, **switches):
    cookie = Player(app).prefer(**switches).cookie
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])


def drag(page, card, *through):
    page.mouse.move(*tab.centre(page, f'[data-card="{card}"]'))
    page.mouse.down()
    for selector in through:
        page.mouse.move(*tab.centre(page, selector), steps=3)
    page.mouse.up()
    tab.settle(page)


def test_a_whole_game_is_played_spoken_and_celebrated_once_before_any_answer(line, page):
    hand = winning_hand("wish")
    page.add_init_script(LISTEN)
    page.goto(f"/wish/{hand.deal.number}")
    page.fill("#wish-text", "A dog")
    line.flowing.clear()
    page.click('[data-action="wish"]')
    for move, table in zip(hand.played, hand.tables(), strict=False):
        assert set(tab.cards(page)) == {card.code for card in table.tops}
        assert tab.counter(page, "cards-left") == len(table.cards)
        board = page.inner_html("#board").lower()
        assert not any(WISH_1.game.deck.name(c) in board for p in table.piles for c in p[:-1])
        for selector in selectors([move]):
            page.dispatch_event(selector, "click")
    assert (tab.status(page), tab.tally(page)) == (Status.WON, (1, 0))
    assert page.inner_text("#written-wish") == "“A dog”"
    last = page.locator("#announcer p").last
    expect(last).to_contain_text("Your wish comes true!")
    assert page.evaluate("heard.splice(0)").count("won") == 1
    emblem = page.query_selector(".emblem .spark")

    line.flowing.set()
    tab.settle(page)
    assert page.evaluate("heard") == []
    assert emblem.evaluate("spark => spark.isConnected")
    expect(last).to_have_text("Your very first win!")
    assert (tab.tally(page), page.inner_text("#written-wish")) == ((1, 0), "“A dog”")
    book = json.loads(page.evaluate("localStorage['wishdeck-wish-book']"))
    assert [wish["play"] for wish in book] == [page.input_value("#play")]


@slow
def test_the_tally_goes_along_to_a_kept_deal(app, site, line, new_device):
    page = new_device(allow_failed_requests=True)
    tab.arrive(page, app, site, winning_hand("nestor"))
    wait_until_kept(page)
    line.is_down = True
    for losses in range(3):
        with page.expect_navigation():
            page.keyboard.press("n")
        assert tab.tally(page) == (1, losses)
        deal = Deal(GAMES["nestor"], int(page.url.rpartition("/")[2]))
        tab.make(page, deal.game.takes(deal.table)[:1], lambda page, at: page.press(at, "Enter"))


def test_a_game_with_a_rule_in_code_waits_for_the_server(monkeypatch, line, page):
    monkeypatch.setattr(client_rules, "plays_on_device", lambda game: False)
    tab.sit(page, WISH_1)
    line.flowing.clear()
    for card in ("#cAD", "#cAC"):
        page.click(card)
    assert codes(page, "[data-pressed]") == {"AD", "AC"}
    line.flowing.set()
    tab.settle(page)
    assert tab.counter(page, "cards-left") == 30
    expect(page.locator("#announcer")).to_contain_text("Removed the ace of diamonds")


@slow
@pytest.mark.parametrize("way", ["taps", "one-tap", "drag", "keys"])
def test_a_pair_that_overlaps_is_taken_before_any_answer(app, site, line, page, way):
    prefer(page, app, site, one_tap=way == "one-tap")
    tab.resize(page, tab.PHONE)
    tab.sit(page, Deal(GAMES["pyramid-relaxed"], 24))  # The five and the king lie on the eight.
    line.flowing.clear()
    page.click("#cKD")
    eight, five = page.locator("button#c8D"), page.locator("button#c5C")
    corner = {"x": 8, "y": 8}
    if way == "drag":
        five.drag_to(eight, target_position=corner)
    elif way == "keys":
        eight.press("Enter")
        five.press("Enter")
    else:
        eight.click(position=corner)
        if way == "taps":
            for x in (8, five.bounding_box()["width"] - 8):  # The eight must hide none of it.
                five.click(position={"x": x, "y": 8}, trial=True)
            five.click()
    expect(page.locator("#c8D, #c5C")).to_have_count(0)
    line.flowing.set()
    tab.settle(page)
    assert set(stored_plays(app)[0].moves.replace("-", " ").split()) == {"KD", "8D", "5C"}
    expect(page.locator("#notice")).to_be_empty()


def test_a_selected_card_says_what_it_needs_and_marks_its_partners_at_once(app, site, line, page):
    prefer(page, app, site, mark_partners=True)
    tab.sit(page, FOURTEEN_1)
    line.flowing.clear()
    page.click('[data-card="3H"]')
    assert page.inner_text("#message") == "A three needs a jack to make 14."
    assert codes(page, "[data-partner]") == {"JC", "JD", "JH", "JS"}
    ring = "card => getComputedStyle(card, '::before').borderStyle"
    assert page.locator(".buried[data-partner]").first.evaluate(ring) == "double"


def test_a_card_is_dragged_onto_its_partner_and_onto_nothing_else(app, page):
    tab.sit(page, WISH_1)
    drag(page, "AD", "#message")
    drag(page, "AD", "#message", '[data-card="AD"]')
    assert not codes(page, '[aria-pressed="true"]')
    drag(page, "AD", '[data-card="7S"]')
    assert page.inner_text("#message") == "An ace and a seven do not match."
    assert not codes(page, '[aria-pressed="true"]')
    tab.click(page, '[data-card="7S"]')
    drag(page, "AD", '[data-card="AC"]')
    assert [play.moves for play in stored_plays(app)] == ["AD-AC"]
    assert not codes(page, '[aria-pressed="true"]')


@slow
def test_a_finger_drags_and_an_unsteady_tap_is_a_tap(app, new_device):
    def slide(start, end):
        for kind, spots in (("Start", [start]), ("Move", [end]), ("End", [])):
            points = [{"x": x, "y": y} for x, y in spots]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        tab.settle(page)

    page = new_device(tab.PHONE, has_touch=True, is_mobile=True)
    screen = page.context.new_cdp_session(page)
    tab.sit(page, WISH_1)
    slide(tab.centre(page, '[data-card="AD"]'), tab.centre(page, '[data-card="AC"]'))
    expect(page.locator('[data-counter="cards-left"]')).to_have_text("30")
    x, y = tab.centre(page, '[data-card="7S"]')
    slide((x, y), (x + 18, y + 9))
    expect(page.locator('[aria-pressed="true"]')).to_have_attribute("data-card", "7S")


@slow
def test_one_tap_is_shown_at_once_and_a_wrong_guess_is_put_right(app, site, line, page):
    prefer(page, app, site, one_tap=True)
    tab.sit(page, WISH_1)
    line.flowing.clear()
    page.click('[data-card="AD"]')
    assert not {"AD", "AC"} & set(tab.cards(page))
    line.flowing.set()
    tab.settle(page)
    assert tab.counter(page, "cards-left") == 30

    page.context.clear_cookies()
    tab.sit(page, WISH_1)
    page.evaluate("document.documentElement.dataset.oneTap = ''")  # Unknown to the server.
    tab.click(page, '[data-card="AD"]')
    assert codes(page, '[aria-pressed="true"]') == {"AD"}


@slow
def test_finish_plays_the_game_out(app, site, line, new_device):
    hand, page = winning_hand("fourteen-out"), new_device(reduced_motion="no-preference")
    sure = next(n for n, table in enumerate(hand.tables()) if sure_win(hand.deal.game, table))
    tab.arrive(page, app, site, hand.rewind(sure))
    fit.assert_fits(page, hand.deal.game)
    assert not tab.axe_violations(page)
    line.flowing.clear()
    page.keyboard.press("f")
    assert tab.cards(page) == []
    assert (tab.status(page), tab.tally(page)) == (Status.WON, (1, 0))
    line.flowing.set()
    tab.settle(page)
    assert (tab.status(page), tab.tally(page)) == (Status.WON, (1, 0))


@slow
def test_each_change_is_named_once_when_it_is_first_shown(line, page):
    def heard_at_once(*presses):
        line.flowing.clear()
        for selector in presses:
            page.click(selector)
        heard = page.evaluate("heard.splice(0)")
        line.flowing.set()
        tab.settle(page)
        assert page.evaluate("heard") == []
        return heard

    page.add_init_script(LISTEN)
    page.goto("/wish/1")
    tab.click(page, '[data-action="wish"]')
    assert page.evaluate("heard.splice(0)") == ["deal"]
    presses = ("#c7S", "#cAD", "#cAC", '[data-action="undo"]')
    assert heard_at_once(*presses) == ["select", "refuse", "take", "undo"]
    page.goto("/cunning-draw/1")
    assert heard_at_once("#stock", "#stock") == ["draw", "draw"]
    page.goto("/monte-carlo/1")
    assert heard_at_once("#c9D", "#c9C", "#stock") == ["select", "take", "slide"]


@pytest.mark.parametrize("motion", [pytest.param("no-preference", marks=slow), "reduce"])
def test_dealing_pairing_and_sliding_are_brief_and_can_be_turned_off(new_device, motion):
    def durations_after(*presses):
        for selector in presses:
            page.evaluate("durations.length = 0")
            tab.click(page, selector)
        return page.evaluate("durations")

    page = new_device(reduced_motion=motion)
    page.add_init_script("""
        window.durations = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
          const animation = animate.apply(this, given);
          durations.push(animation.effect.getComputedTiming().endTime);
          return animation;
        };""")
    page.goto("/wish/1")
    steps = [durations_after('[data-action="wish"]'), durations_after("#cAD", "#cAC")]
    page.goto("/cunning-draw/1")
    steps.append(durations_after("#stock"))
    page.goto("/monte-carlo/1")
    steps.append(durations_after("#c9D", "#c9C", "#stock"))
    assert [len(step) for step in steps] == ([0] * 4 if motion == "reduce" else [32, 4, 1, 15])
    assert all(duration < 333 for step in steps for duration in step)


@slow
def test_wish_again_tells_a_screen_reader_of_the_cards_that_a_kept_deal_has_dealt(app, site, page):
    tab.arrive(page, app, site, winning_hand("wish"))
    wait_until_kept(page)
    with page.expect_navigation():
        page.keyboard.press("n")
    expect(page.locator("#announcer p").first).to_be_attached(timeout=20_000)
    assert tab.status(page) == "playing"
    assert "8 playable cards" in page.text_content("#announcer")
    assert "Make a wish" not in page.text_content("#announcer")
