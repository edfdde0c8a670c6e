"""No click is lost or applied twice, whatever the network does."""

import threading
import time

import pytest
from flask import request
from playwright.sync_api import expect

from scripts.driving import selectors
from tests.browser import tab
from tests.hands import winning_hand
from tests.player import stored_plays

DRAW = '[data-action="draw"]'


@pytest.fixture
def line(app):
    """Holds each click for `line.delay` seconds, and for as long as `line` is not set."""
    line = threading.Event()
    line.set()
    line.delay = 0

    @app.before_request
    def wait():
        if request.method == "POST":
            line.wait(30)
            time.sleep(line.delay)

    yield line
    line.set()


def press_like_a_person(page, spots):
    for x, y in spots:
        page.mouse.click(x, y, delay=80)
        page.wait_for_timeout(30)


def test_ten_quick_draws_on_a_slow_line_all_arrive(app, line, new_device):
    page, line.delay = new_device(reduced_motion="no-preference"), 0.2
    page.goto("/cunning-draw/1")
    press_like_a_person(page, [tab.centre(page, DRAW)] * 10)
    tab.settle(page)
    assert tab.counter(page, "stock") == 6
    assert [play.cursor for play in stored_plays(app)] == [10]


def test_ten_quick_card_clicks_on_a_slow_line_arrive_in_order(app, line, new_device):
    page, line.delay = new_device(reduced_motion="no-preference"), 0.2
    page.goto("/monte-carlo/1")
    codes = ["9D", "9C", "7S", "8S", "8S", "QH", "QC", "QC", "5D", "5H"]
    press_like_a_person(page, [tab.centre(page, f'[data-card="{code}"]') for code in codes])
    tab.settle(page)
    assert [play.moves for play in stored_plays(app)] == ["9D-9C 5D-5H"]


def test_a_pressed_card_answers_before_the_server_does(line, page):
    page.goto("/monte-carlo/1")
    line.clear()
    page.click('[data-card="9D"]')
    scale = "getComputedStyle(document.querySelector('[data-card=\"9D\"] .face')).scale"
    assert float(page.evaluate(scale)) > 1
    expect(page.locator("#notice")).to_contain_text("Still waiting")
    line.set()
    expect(page.locator('[data-card="9D"]')).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#notice")).to_be_empty()


def test_play_goes_on_when_the_connection_returns(new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    page.context.set_offline(True)
    page.click(DRAW, click_count=3)
    expect(page.locator("#notice")).to_contain_text("No connection")
    assert len(tab.cards(page)) == 40
    page.context.set_offline(False)
    expect(page.locator('[data-counter="stock"]')).to_have_text("13")
    expect(page.locator("#notice")).to_be_empty()


def test_a_click_whose_answer_is_lost_is_applied_once(app, new_device):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    page.route("**/cunning-draw/1", lose_the_answer, times=1)
    page.click(DRAW, click_count=2)
    tab.settle(page)
    assert [play.moves for play in stored_plays(app)] == ["draw draw"]


def test_a_failed_request_says_so_and_keeps_the_table(new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    page.route(
        "**/cunning-draw/1",
        lambda route: route.fulfill(status=500, content_type="text/html"),
        times=1,
    )
    tab.click(page, DRAW)
    expect(page.locator("#notice")).to_contain_text("did not go through")
    tab.click(page, DRAW)
    assert tab.counter(page, "stock") == 15
    page.context.clear_cookies()
    tab.click(page, DRAW)
    expect(page.locator("#notice")).to_contain_text("needs a cookie")
    assert tab.counter(page, "stock") == 15


def test_a_stale_tab_gets_the_true_board_and_drops_its_queued_clicks(line, new_device):
    first = new_device(allow_failed_requests=True)
    first.goto("/cunning-draw/1")
    second = first.context.new_page()
    second.goto("/cunning-draw/1")
    tab.click(first, DRAW)
    line.clear()
    second.click(DRAW, click_count=3)
    line.set()
    tab.settle(second)
    expect(second.locator("#message")).to_contain_text("another tab")
    assert tab.cards(second) == tab.cards(first)
    tab.click(second, DRAW)
    assert tab.counter(second, "stock") == 14


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dealing_pairing_and_sliding_are_brief_and_can_be_turned_off(new_device, motion):
    def durations_after(*presses):
        for selector in presses:
            page.evaluate("durations.length = 0")
            tab.click(page, selector)
        return page.evaluate("durations")

    page, hand = new_device(reduced_motion=motion), winning_hand("wish")
    page.add_init_script("""
        window.durations = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
          const animation = animate.apply(this, given);
          durations.push(animation.effect.getComputedTiming().endTime);
          return animation;
        };""")
    page.goto(f"/wish/{hand.deal.number}")
    steps = [durations_after('[data-action="wish"]'), durations_after(*selectors(hand.played[:1]))]
    page.goto("/cunning-draw/1")
    steps.append(durations_after(DRAW))
    page.goto("/monte-carlo/1")
    steps.append(durations_after('[data-card="9D"]', '[data-card="9C"]', '[data-action="close"]'))
    assert [len(step) for step in steps] == ([0] * 4 if motion == "reduce" else [32, 4, 1, 15])
    assert all(duration < 333 for step in steps for duration in step)
