"""A young player's evening, by the pictures alone."""

import pytest
from playwright.sync_api import expect

from app.coach.deals import difficulty
from app.engine import GAMES, Deal
from scripts.driving import click
from tests.browser.tab import axe_violations, centre, make, sit, status
from tests.support.hands import winning_hand
from tests.support.histories import keep
from tests.support.young import make_young

WISH = GAMES["wish"]
DEAL = Deal(WISH, difficulty.listed(WISH, difficulty.SURE)[0])


@pytest.fixture
def page(new_device, player, site):
    page = new_device((360, 640))
    page.context.add_cookies(
        [{"name": "wishdeck", "value": make_young(player).cookie, "url": site}]
    )
    return page


def under_the_hand(page):
    page.clock.run_for(4100)
    expect(page.locator("#hand svg")).to_be_visible()
    return page.evaluate("""() => {
      const { x, y } = document.getElementById("hand").getBoundingClientRect();
      const { card, action } = document.elementFromPoint(x, y).closest("button").dataset;
      return card ? `[data-card="${card}"]` : `[data-action="${action}"]`;
    }""")


def test_pressing_what_the_hand_points_at_wins_a_wish(page):
    page.clock.install()
    page.goto("/")
    assert not axe_violations(page)
    page.get_by_role("link", name="The Wish").click()
    page.wait_for_load_state()
    for _ in range(1 + len(WISH.deck.cards)):
        click(page, under_the_hand(page))
    assert status(page) == "won"
    assert not axe_violations(page)


@pytest.mark.slow
def test_the_hand_shows_that_a_held_win_waits_for_a_tap(page, player):
    hand = winning_hand("wish")
    keep(player, hand.undo())
    page.emulate_media(reduced_motion="no-preference")
    sit(page, hand.deal)
    make(page, hand.played[-1:])
    expect(page.locator("#win-flight")).to_be_visible()
    expect(page.locator("#hand svg")).to_be_in_viewport(ratio=0.8, timeout=9000)
    page.mouse.click(*centre(page, "#hand svg"))
    expect(page.locator("#win-flight")).to_have_count(0)
    assert not page.is_visible("#hand svg") and status(page) == "won"


def test_a_wrong_pair_shakes_and_goes_back(page):
    sit(page, DEAL)
    assert not axe_violations(page)
    first, *others = WISH.playable(DEAL.table)
    wrong = next(card for card in others if card.rank != first.rank)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.shaken = [];
      Element.prototype.animate = function (...how) {
        shaken.push(this.dataset.card);
        return animate.apply(this, how);
      };
    }""")
    for card in (first, wrong):
        click(page, f'[data-card="{card.code}"]')
    assert page.evaluate("shaken") == [first.code, wrong.code]
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_tap_on_the_deck_deals_for_a_grown_up_too(new_device):
    page = new_device()
    page.goto("/wish")
    page.mouse.click(*centre(page, ".fanned"))
    expect(page.locator('[data-status="playing"]')).to_be_visible()
