"""A browser tab at the table, and the checks that every page must pass."""

from importlib.resources import files

import pytest

from scripts.driving import click, selectors, settle
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address
from tests.support.player import Player

__all__ = ["click", "settle"]

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (360, 640), (667, 375), (820, 1180), (1440, 900)
#: A name for the test's own site. Unlike 127.0.0.1, it gets no service worker over plain http.
PLAIN_HOST = "wishdeck.test"

_AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")


def every_game(quick):
    """The quick run takes the game named, and the full run the others too."""
    slow = [pytest.param(id, marks=pytest.mark.slow) for id in ONE_OF_EACH_LOOK if id != quick]
    return pytest.mark.parametrize("game_id", [quick, *slow])


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def sit(page, deal):
    """Open the deal, and make the wish if it asks for one."""
    page.goto(address(deal))
    if status(page) == "ready":
        click(page, '[data-action="wish"]')


def deafen(page_or_context):
    """It no longer hears of other tabs' presses, as when it is in the background."""
    page_or_context.add_init_script(
        'addEventListener("storage", (event) => event.stopImmediatePropagation())'
    )


def make(page, moves, press=click):
    for selector in selectors(moves):
        press(page, selector)


def play(page, hand, press=click):
    sit(page, hand.deal)
    make(page, hand.played, press)


def arrive(page, app, site, hand):
    """Open the end of a hand that was played without the browser, which is quicker."""
    cookie = Player(app).play(hand).cookie
    page.context.clear_cookies()
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
    page.goto(address(hand.deal))


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def word(page, name):
    """One of the scripts' messages, in the page's own words."""
    return page.text_content(f'[data-word="{name}"]')


def status(page):
    return page.get_attribute("[data-status]", "data-status")


def cards(page):
    return page.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def counter(page, name):
    return int(page.inner_text(f'[data-counter="{name}"]'))


def tally(page):
    return tuple(int(page.inner_text(f'[data-tally="{name}"]')) for name in ("wins", "losses"))


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def axe_violations(page):
    """What axe finds under every rule, WCAG 2.2's target size included, in light and in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations'],"
            " rules: {'target-size': {enabled: true}}})"
        )
        for violation in results["violations"]:
            found += [(scheme, violation["id"], node["html"]) for node in violation["nodes"]]
    return found
