"""A game won in Firefox."""

import pytest

from scripts.driving import selectors
from tests.browser.firefox import running
from tests.browser.webkit import until
from tests.operations.checks import plays_in
from tests.support.hands import address, winning_hand

pytestmark = pytest.mark.slow


def test_a_game_is_won_in_firefox_and_the_server_keeps_it(site, site_settings, tmp_path):
    hand = winning_hand("wish")
    with running(tmp_path) as firefox:
        firefox.ask("Navigate", url=site + address(hand.deal))
        assert firefox.evaluate("'script' in document.documentElement.dataset")
        firefox.evaluate("document.body.dataset.samePage = 'yes'")
        for selector in ("[data-action=wish]", *selectors(hand.played)):
            firefox.press(selector)
        until(lambda: firefox.evaluate("!!document.querySelector('[data-status=won]')"))
        until(lambda: [play.result for play in plays_in(site_settings)] == ["won"])
        assert firefox.evaluate("document.body.dataset.samePage") == "yes"
