"""The warning of a loss in the hand: by keys, spoken once, and silent with no connection."""

import pytest
from playwright.sync_api import expect

from scripts.driving import selectors, settle
from tests.browser import tab
from tests.support.hands import address
from tests.web.test_warning import HAND, LAST_HOPE, LOST

pytestmark = pytest.mark.slow


def make(page, moves):
    for selector in selectors(moves):
        page.locator(selector).press("Enter")


def test_the_table_tells_once_and_goes_back(new_device):
    page = new_device(tab.PHONE, allow_failed_requests=True, bypass_csp=True)
    page.goto("/preferences")
    with page.expect_response("**/preferences"):
        page.check("[name=tell_lost]")
    page.goto(address(HAND.deal))
    make(page, LOST.played)
    expect(page.locator("#rewind")).to_be_visible()
    settle(page)
    assert tab.axe_violations(page) == []
    told = page.locator("#announcer p", has_text="cannot be won")
    expect(told).to_have_count(1)
    told.evaluate("line => line.remove()")
    make(page, [HAND.moves[LOST.cursor]])
    settle(page)
    expect(page.locator("#rewind")).to_be_visible()
    expect(told).to_have_count(0)

    page.context.set_offline(True)
    page.locator("#rewind").press("Enter")
    expect(page.locator("#table")).to_have_attribute("data-cursor", str(LAST_HOPE))
    expect(page.locator("#warning")).to_have_count(0)
    page.context.set_offline(False)
    expect(page.locator("#warning")).to_have_attribute("data-lost", "false", timeout=10_000)


def test_the_review_offers_it_and_one_press_deals_a_game(new_device):
    page = new_device(tab.PHONE, bypass_csp=True)
    page.goto(address(HAND.deal))
    make(page, HAND.played)
    page.goto(page.get_attribute("a#review", "href") + "?answer=1")
    assert tab.axe_violations(page) == []
    page.click("#offer-warning button")
    expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    page.goto("/preferences")
    expect(page.locator("[name=tell_lost]")).to_be_checked()
