"""Every screen is whole in each language, with text of twice the size, and with longer words."""

import pytest

from app import i18n
from tests.browser import fit, tab
from tests.support import puzzles
from tests.support.hands import address, losing_hand, winning_hand

PAGES = [
    *("/", "/history", "/daily", "/odds", "/preferences", "/wishes", "/data", "/privacy", "/go"),
    *("/wish/rules", "/cunning-draw/rules", "/wish/1/share", "/pyramid/real", "/nowhere"),
    "/monte-carlo/real?layout=" + "a.2.3.4.5.6.7.8.9.10.j.q.k." * 4,
    *("/practice", "/sky"),
    *map(puzzles.address_of, (puzzles.THREE_SHOWING, puzzles.PYRAMID, puzzles.CUNNING_DRAW)),
    *("/key", "/data/delete", "/offline", "/wish/real?taps=j.9.10.j.7.9.k.8"),
]
_OPEN_EVERY_FOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"


def pages(page, app, site):
    tab.arrive(page, app, site, losing_hand("wish"))
    review = page.get_attribute("#review", "href")
    reviews = (review, f"{review}?answer=1", f"{review}/played-on")
    for path in (*reviews, "/monte-carlo/1/guide", "/cunning-draw/1/guide", *PAGES):
        page.goto(path)
        yield path


def tables(page, app, site):
    page.goto("/wish/1")
    yield "the wish"
    for game_id in ("cunning-draw", "pyramid", "monte-carlo"):
        page.goto(address(winning_hand(game_id).deal))
        tab.click(page, '[data-action="hint"]')
        yield f"a hint in {game_id}"
    tab.arrive(page, app, site, losing_hand("nestor"))
    yield "nestor stuck"
    for game_id in ("wish", "cunning-draw"):
        for ending, hand in (("stuck", losing_hand), ("won", winning_hand)):
            tab.arrive(page, app, site, hand(game_id))
            assert tab.status(page) == ending
            yield f"{game_id} {ending}"


def dialogs(page, app, site):
    for opener in ("[data-opens=menu]", "[data-opens=difficulty]", "[href*=rules]", None):
        page.goto("/cunning-draw/1")
        page.click(f".frame-bar {opener}") if opener else page.keyboard.press("?")
        page.wait_for_selector("dialog[open]")
        yield opener or "keys"
    tab.arrive(page, app, site, winning_hand("wish"))
    page.click("#share-win")
    page.wait_for_selector("dialog[open]")
    yield "share"


@pytest.mark.slow
@pytest.mark.parametrize("screens", [pages, tables, dialogs])
@pytest.mark.parametrize("strain", ["large text", "long words"])
def test_every_screen_has_room_for_its_words(new_device, app, site, screens, strain):
    is_large = strain == "large text"
    page = new_device(tab.PHONE if is_large else fit.SMALLEST, allow_failed_requests=True)
    if is_large:
        fit.double_the_text(page)
    found = []
    for screen in screens(page, app, site):
        page.evaluate(_OPEN_EVERY_FOLD)
        if is_large:
            assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        else:
            fit.lengthen_the_words(page)
        found += [f"{screen}: {fault}" for fault in fit.word_faults(page)]
    assert not found, "\n".join(found)


@pytest.mark.slow
@pytest.mark.parametrize("language", i18n.LANGUAGES[1:])
def test_every_screen_fits_the_smallest_phones_in_every_language(new_device, app, site, language):
    tag = language.replace("_", "-")
    page, found = new_device(fit.SMALLEST, allow_failed_requests=True, locale=tag), []
    for screen in (each for kind in (pages, tables, dialogs) for each in kind(page, app, site)):
        assert page.get_attribute("html", "lang") == tag
        page.evaluate(_OPEN_EVERY_FOLD)
        for size in (tab.PHONE, fit.SMALLEST):
            tab.resize(page, size)
            found += [f"{screen} at {size}: {fault}" for fault in fit.word_faults(page)]
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_the_check_of_words_can_fail(new_device):
    page = new_device(fit.SMALLEST, allow_failed_requests=True, bypass_csp=True)
    page.goto("/nestor/rules")
    assert fit.word_faults(page) == []
    for style, fault in (
        ("h1 { margin-bottom: -2rem !important }", '"Nestor" overlaps "'),
        (".lead { white-space: nowrap }", "the page scrolls sideways"),
        (".lead { height: 1em; overflow: hidden }", "does not fit its p"),
        (".lead { background: var(--cloth-stars) }", "lies on stars"),
        (".lead { translate: -3rem }", "is off the screen"),
        (".button { height: 4px; min-height: 0; padding: 0 }", "does not fit its a"),
    ):
        tag = page.add_style_tag(content=style)
        assert any(fault in found for found in fit.word_faults(page)), style
        tag.evaluate("tag => tag.remove()")
