"""A puzzle in the hand: by keys, by quick taps on a slow line, and by dragging."""

import pytest
from playwright.sync_api import expect

from app.coach.reviews.grading import grade
from scripts.driving import selectors, settle
from tests.browser import tab
from tests.support import puzzles

pytestmark = pytest.mark.slow

GRADE = grade(puzzles.NESTOR)
RIGHT, WRONG = ([*selectors(moves[:1])] for moves in (GRADE.good, GRADE.mistakes))


def reaches(page, stage):
    expect(page.locator("#table")).to_have_attribute("data-puzzle", stage, timeout=20_000)
    settle(page)


def test_a_puzzle_can_be_missed_and_solved_with_keys_and_is_spoken(new_device):
    page = new_device(tab.PHONE, bypass_csp=True)
    page.goto("/practice")
    assert tab.axe_violations(page) == []
    page.goto(puzzles.address_of(puzzles.NESTOR))
    for cards, stage, next_button in ((WRONG, "wrong", "#again"), (RIGHT, "right", "#onward")):
        reaches(page, "asking")
        assert tab.axe_violations(page) == []
        for card in cards:
            for _ in range(12):
                if not page.locator(f"{card}:focus").count():
                    page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
            settle(page)
        reaches(page, stage)
        expect(page.locator(next_button)).to_be_focused()
        expect(page.locator("#announcer")).to_contain_text(page.inner_text("#message"))
        assert tab.axe_violations(page) == []
        page.keyboard.press("Enter")
    page.wait_for_url("**/practice/nestor")


def test_two_taps_make_a_move_before_the_first_is_answered_and_so_does_a_drag(page):
    page.goto(puzzles.address_of(puzzles.NESTOR))
    settle(page)
    held = []
    page.route("**/practice/nestor/**", lambda route: held.append(route), times=1)
    for card in WRONG:
        page.click(card)
        expect(page.locator(card)).to_have_attribute("aria-pressed", "true")
    held[0].continue_()
    reaches(page, "wrong")
    tab.click(page, "#again")
    page.drag_and_drop(*RIGHT)
    reaches(page, "right")
