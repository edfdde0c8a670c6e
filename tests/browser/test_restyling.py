"""A move restyles the cards that it changes. One careless selector would restyle them all."""

import json

import pytest

from tests.browser import tab
from tests.support.hands import winning_hand

pytestmark = pytest.mark.slow

#: With the lines of their drawings, two cards are about 200 elements and a table is 2,000 or more.
FEW_CARDS = 700


@pytest.mark.parametrize("game_id", ["wish", "nestor"])
def test_a_move_restyles_only_a_few_cards(browser, page, game_id):
    hand = winning_hand(game_id)
    tab.sit(page, hand.deal)
    tab.make(page, hand.played[:1])
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    tab.make(page, hand.played[1:3])
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [each["args"]["elementCount"] for each in events if "elementCount" in each["args"]]
    assert 0 < max(counts) < FEW_CARDS


ZOOMED_HEIGHTS = """(document.documentElement.style.zoom = 1.5) &&
  ["spread", "table"].map((id) => document.getElementById(id).offsetHeight)"""


def test_zoomed_cards_fit_their_table_in_both_engines(page, webkit, site):
    """They need not, where their width is a registered property."""
    page.goto("/nestor/1")
    webkit.ask("/url", url=f"{site}/nestor/1")
    for engine in (page, webkit):
        cards, table = engine.evaluate(ZOOMED_HEIGHTS)
        assert cards <= table
