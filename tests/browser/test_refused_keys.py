"""A key whose button is disabled says why."""

import pytest
from playwright.sync_api import expect

from app.engine import GAMES, Deal, Step, Timeline
from tests.browser import tab


@pytest.mark.slow
def test_the_draw_key_says_when_no_pass_is_left(page, app, site):
    deal = Deal(GAMES["pyramid"], 11)
    tab.arrive(page, app, site, Timeline.replay(deal, [Step.DRAW] * (3 * 24 + 2)))
    page.keyboard.press("d")
    expect(page.locator("#notice")).to_have_text("That was the last pass through the stock.")
