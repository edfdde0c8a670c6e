"""A second tap never acts on what the first has just put under the finger."""

import pytest

from tests.browser import tab
from tests.support.player import stored_plays


@pytest.fixture
def phone(new_device):
    """Its clock stands still, so every tap is a quick one until the test moves it."""
    page = new_device(tab.PHONE, has_touch=True, is_mobile=True)
    page.clock.set_fixed_time(0)
    return page


def tap(page, *spots):
    for spot in spots:
        page.touchscreen.tap(*spot)
        tab.settle(page)


def top_edge(page, code):
    """Where the card beneath will lie too."""
    box = page.locator(f'[data-card="{code}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


def test_the_card_beneath_waits_but_other_cards_and_repeated_buttons_count(app, phone):
    phone.goto("/fourteen-out/1")
    jack = top_edge(phone, "JC")
    tap(phone, top_edge(phone, "3H"), jack, (jack[0] + 5, jack[1] + 5))
    assert not phone.locator('.card[aria-pressed="true"]').count()
    phone.clock.set_fixed_time(1)
    tap(phone, jack, jack)  # It is selected, and let go again.
    tap(phone, top_edge(phone, "4H"), top_edge(phone, "10C"))
    tap(phone, *[tab.centre(phone, '[data-action="undo"]')] * 2)
    assert [(play.moves, play.cursor) for play in stored_plays(app)] == [("3H-JC 4H-10C", 0)]


@pytest.mark.slow
def test_a_double_tap_on_menu_opens_it_and_does_nothing_in_it(phone):
    phone.goto("/fourteen-out/1")
    tap(phone, *[tab.centre(phone, '[data-opens="menu"]')] * 2)
    assert phone.locator("#menu[open]").count()


def test_a_tap_is_timed_by_when_it_was_made_and_not_by_when_the_page_got_to_it(page):
    def click(spot, moment):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": 1, "timestamp": moment}
            mouse.send("Input.dispatchMouseEvent", {**press, "x": spot[0], "y": spot[1]})
        tab.settle(page)

    page.goto("/fourteen-out/1")
    mouse, jack = page.context.new_cdp_session(page), top_edge(page, "JC")
    tab.click(page, '[data-card="3H"]')
    start = page.evaluate("Date.now()") / 1000
    click(jack, start)
    page.evaluate("() => { for (const end = Date.now() + 500; Date.now() < end; ); }")
    click(jack, start + 0.1)
    assert not page.locator('.card[aria-pressed="true"]').count()
