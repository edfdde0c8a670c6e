"""The table fits every screen, and axe finds nothing in any state."""

import pytest

from tests.browser import tab
from tests.hands import address, losing_hand, winning_hand

ZOOMED_200_PERCENT = (640, 360)
PAGES = ["/", "/odds", "/preferences", "/go?deal=x", "/wish/1/share", "/nowhere"]

_BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((e) => ({name: e.id || e.innerText, ...e.getBoundingClientRect().toJSON()}))"""
_TARGETS = "#board button, #board a, .frame-bar a, .frame-bar button"
_PARTS = (
    ".frame-title, .frame-nav, .counters > div, .places, .hand > *, .ceremony, .voice > *, .tools"
)


def assert_fits(page):
    for width, height in (
        tab.PHONE,
        tab.PHONE_SIDEWAYS,
        tab.TABLET,
        tab.DESKTOP,
        ZOOMED_200_PERCENT,
    ):
        tab.resize(page, (width, height))
        size = page.evaluate(
            "(({scrollWidth: w, scrollHeight: h}) => [w, h])(document.documentElement)"
        )
        assert size == [width, height]
        for box in page.evaluate(_BOXES, f"{_TARGETS}, .card, {_PARTS}"):
            assert box["left"] >= 0 <= box["top"], box
            assert (box["right"] <= width, box["bottom"] <= height) == (True, True), box
        parts = page.evaluate(_BOXES, _PARTS)
        for index, one in enumerate(parts):
            for other in parts[:index]:
                across = min(one["right"], other["right"]) - max(one["left"], other["left"])
                down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                assert min(across, down) < 4, (width, one, other)
        if (width, height) in (tab.PHONE, tab.PHONE_SIDEWAYS):
            for box in page.evaluate(_BOXES, _TARGETS):
                assert min(box["width"], box["height"]) >= 44, (width, box)
    tab.resize(page, (320, 568))
    assert not tab.scrolls_sideways(page)
    tab.resize(page, tab.PHONE)


def states(page, app, site, game_id):
    """Put the table in each of its states in turn."""
    deal = winning_hand(game_id).deal
    page.goto(address(deal))
    yield "first sight"
    tab.sit(page, deal)
    tab.click(page, '[data-action="hint"]')
    tab.click(page, "button[data-card] >> nth=0")
    yield "hinted and selected"
    tab.arrive(page, app, site, losing_hand(game_id))
    yield "stuck"
    tab.click(page, '[data-action="hint"]')
    yield "hopeless"
    tab.arrive(page, app, site, winning_hand(game_id))
    yield "won"


@tab.every_game("cunning-draw")
def test_the_whole_table_fits_and_its_targets_are_large(page, app, site, game_id):
    for _ in states(page, app, site, game_id):
        assert_fits(page)


@tab.every_game("wish")
def test_axe_finds_nothing_at_the_table_or_in_its_review(new_device, app, site, game_id):
    page = new_device(tab.PHONE)
    for state in states(page, app, site, game_id):
        assert tab.axe_violations(page) == [], state
    tab.arrive(page, app, site, losing_hand(game_id))
    for path in (page.get_attribute("#review", "href"), f"/{game_id}/1/guide", f"/{game_id}/rules"):
        page.goto(path)
        assert tab.axe_violations(page) == [], path
        tab.resize(page, (320, 568))
        assert not tab.scrolls_sideways(page), path


@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_on_a_page_and_it_fits_a_narrow_phone(new_device, path):
    page = new_device((320, 568), allow_failed_requests=path in ("/go?deal=x", "/nowhere"))
    page.goto(path)
    assert tab.axe_violations(page) == []
    assert not tab.scrolls_sideways(page)


def test_axe_finds_nothing_in_what_opens_over_the_table(page):
    page.goto("/cunning-draw/1")
    for opener in ("[href*=rules]", "[href$=share]", "[data-opens=menu]", None):
        page.click(f".frame-nav {opener}") if opener else page.keyboard.press("?")
        page.wait_for_selector("dialog[open]")
        assert tab.axe_violations(page) == [], opener
        page.keyboard.press("Escape")


def test_a_double_tap_does_not_zoom_but_pinching_does(page):
    page.goto("/monte-carlo/1")
    actions = page.locator("body, .card, .tool").evaluate_all(
        "all => all.map((element) => getComputedStyle(element).touchAction)"
    )
    assert set(actions) == {"manipulation"}
    viewport = page.get_attribute("meta[name=viewport]", "content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_selection_and_hints_show_under_forced_colours(new_device):
    page = new_device(forced_colors="active")
    page.goto("/fourteen-out/1")
    tab.click(page, '[data-action="hint"]')
    tab.click(page, "[data-hinted] >> nth=0")
    face = page.locator("[aria-pressed=true] .face")
    assert face.evaluate("face => getComputedStyle(face).outlineStyle") == "solid"
    hinted = page.locator("[data-hinted][aria-pressed=false]")
    assert hinted.evaluate("card => getComputedStyle(card, '::before').borderStyle") == "dashed"
