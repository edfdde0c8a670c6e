"""The tutorial in the hand, and its offer on the smallest phone."""

import pytest
from playwright.sync_api import expect

from app.i18n import LANGUAGES
from scripts.driving import settle
from tests.browser import tab

pytestmark = pytest.mark.slow

NEXT_STAR = "[data-hinted]:not([aria-pressed=true])"


def test_a_newcomer_learns_by_keys_and_comes_back(new_device):
    page = new_device((320, 568), bypass_csp=True)
    page.goto("/pyramid-relaxed/7")
    page.click("#show-me")
    page.wait_for_url("**/tutorial?from=7")
    assert tab.axe_violations(page) == []
    spread = page.locator("#spread").bounding_box()
    while page.locator(NEXT_STAR).count():
        assert page.locator("#spread").bounding_box() == spread
        page.locator(NEXT_STAR).first.press("Enter")
        settle(page)
    expect(page.locator("#announcer")).to_contain_text("Well done!")
    expect(page.locator("#leave")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/pyramid-relaxed/7")
    expect(page.locator("#tutorial-offer")).to_have_count(0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_offer_fits_and_no_card_moves_when_it_goes(new_device, language):
    page = new_device((320, 568), locale=language.replace("_", "-"))
    page.goto("/pyramid/7")
    settle(page)
    spread = page.locator("#spread").bounding_box()
    for part in page.locator("#tutorial-offer > *").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= 320 - box["width"]
        assert spread["y"] + spread["height"] <= box["y"]
        assert box["y"] + box["height"] <= page.locator("#tools").bounding_box()["y"]
    page.click("#no-tutorial")
    expect(page.locator("#tutorial-offer")).to_have_count(0)
    settle(page)
    assert page.locator("#spread").bounding_box() == spread
