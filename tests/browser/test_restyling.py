"""A move restyles the cards that it changes. One careless selector would restyle them all."""

import json

import pytest
from playwright.sync_api import expect

from app.engine import Step
from tests.browser import tab
from tests.support.hands import winning_hand

pytestmark = pytest.mark.slow

#: With the lines of their drawings, two cards are about 200 elements and a table is 2,000 or more.
FEW_CARDS = 700


def most_restyled(browser):
    """The most elements that were restyled at once, since the tracing began."""
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(each["args"].get("elementCount", 0) for each in events)


@pytest.mark.parametrize("game_id", ["wish", "nestor"])
def test_a_move_restyles_only_a_few_cards(browser, page, game_id):
    hand = winning_hand(game_id)
    tab.sit(page, hand.deal)
    tab.make(page, hand.played[:1])
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    tab.make(page, hand.played[1:3])
    assert 0 < most_restyled(browser) < FEW_CARDS


def test_the_notice_of_a_slow_line_leaves_the_cards_alone(browser, line, page):
    page.goto("/fourteen-out/1")
    tab.click(page, '[data-card="3H"]')
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    line.flowing.clear()
    page.click('[data-card="JC"]')
    expect(page.locator("#notice")).to_contain_text("Still waiting")
    line.flowing.set()
    tab.settle(page)
    assert 0 < most_restyled(browser) < FEW_CARDS


ZOOMED_HEIGHTS = """(document.documentElement.style.zoom = 1.5) &&
  ["spread", "table"].map((id) => document.getElementById(id).offsetHeight)"""


def test_zoomed_cards_fit_their_table_in_both_engines(page, webkit, site):
    """They need not, where their width is a registered property."""
    page.goto("/nestor/1")
    webkit.ask("/url", url=f"{site}/nestor/1")
    for engine in (page, webkit):
        cards, table = engine.evaluate(ZOOMED_HEIGHTS)
        assert cards <= table


def test_cards_keep_their_parents_as_the_gaps_close_and_open(page):
    hand = winning_hand("monte-carlo")
    tab.sit(page, hand.deal)
    tab.make(page, hand.played[: hand.played.index(Step.CLOSE)])
    places = "[...document.querySelectorAll('.place')].map((p) => [p.id, p.children[0].id])"
    for action in ("close", "undo", "redo", "restart"):
        page.evaluate("document.querySelectorAll('.card').forEach((c) => (c.was = c.parentNode))")
        tab.click(page, f'[data-action="{action}"]')
        kept = "(cards) => cards.filter((c) => c.was).map((c) => c.was === c.parentNode)"
        assert set(page.locator(".card").evaluate_all(kept)) == {True}
        morphed = page.evaluate(places)
        page.reload()
        assert morphed == page.evaluate(places)
