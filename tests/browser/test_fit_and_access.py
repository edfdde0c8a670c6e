"""The table fits every screen, and axe finds nothing in any state."""

from itertools import pairwise

import pytest

from app import i18n
from app.engine import GAMES
from tests.browser import fit, tab
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address, losing_hand, winning_hand

OTHER_PAGES = ["/", "/odds", "/preferences", "/go?deal=x", "/wish/1/share", "/nowhere"]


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
        fit.assert_fits(page, GAMES[game_id])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".spread #p4 { --above: 1 !important }", "p0 overlaps p4"),
        (".spread { translate: 0 -3rem }", "tally overlaps p3"),
        (".spread { translate: 0 6rem }", "overlaps tools"),
        (".spread { --step: 4px !important }", "rank is covered"),
        (".spread { --w: 30px !important }", "is only 30"),
        (".spread { translate: 4rem }", "off the screen"),
    ],
)
def test_the_test_of_fit_can_fail(new_device, style, fault):
    page = new_device(bypass_csp=True)
    page.goto("/nestor/1")
    page.add_style_tag(content=style)
    assert any(fault in found for found in fit.faults(page, GAMES["nestor"], tab.PHONE))


@pytest.mark.slow
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_small_phones_on_their_side_hold_every_table(new_device, language):
    page, found = new_device(has_touch=True, locale=language.replace("_", "-")), []
    for game_id, game in ONE_OF_EACH_LOOK.items():
        tab.sit(page, winning_hand(game_id).deal)
        for size in fit.SMALL_SIDEWAYS:
            faults = fit.faults(page, game, size) + fit.word_faults(page)
            found += [f"{game_id} at {size}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_the_tarot_legend_can_be_read_and_counters_stand_apart(new_device):
    page = new_device(fit.SMALLEST[::-1], has_touch=True)
    page.goto("/cunning-draw/1")
    size = page.locator(".legend").evaluate("legend => getComputedStyle(legend).fontSize")
    assert float(size.removesuffix("px")) >= 11
    page.goto("/pyramid/1")
    edges = page.locator(".counters dd:visible").evaluate_all("""(all) => all.map((value) => {
      const range = new Range();
      range.selectNodeContents(value);
      return range.getBoundingClientRect().toJSON();
    })""")
    assert min(right["left"] - left["right"] for left, right in pairwise(edges)) >= 12


def test_pyramids_hand_is_large_named_and_counted_once_on_a_phone(new_device):
    page = new_device(tab.PHONE)
    page.goto("/pyramid/1")
    tab.click(page, '[data-action="draw"]')
    assert page.locator(".sign").all_inner_texts() == ["Stock 23", "Waste"]
    assert "Stock" not in page.inner_text("#counters")
    card, *hand = (
        page.locator(part).bounding_box()["width"]
        for part in ("#p27 .card", "#stock-place .card", "#waste .card", "#stock")
    )
    assert min(hand) > 1.4 * card


@pytest.mark.parametrize(
    ("size", "least"), [((320, 568), 38), (tab.PHONE, 46), ((375, 667), 49), ((390, 844), 57)]
)
def test_pyramids_rows_are_tall_on_a_phone(new_device, size, least):
    """In b20d99a, with a small stock and waste, they were 37.5, 44, 47.2 and 54.9 px apart."""
    page = new_device(size)
    page.goto("/pyramid/1")
    peak, below = (page.locator(place).bounding_box()["y"] for place in ("#p0", "#p1"))
    assert below - peak >= least


@pytest.mark.slow
def test_a_pyramids_emptied_place_leaves_only_cloth(page):
    page.goto("/pyramid/1")
    outline = "(id) => getComputedStyle(document.getElementById(id), '::before').content"
    assert (page.evaluate(outline, "p27"), page.evaluate(outline, "waste")) == ("none", '""')


@pytest.mark.slow
def test_close_stays_in_reach_and_lies_on_nothing_but_its_own_strip(new_device):
    page = new_device(tab.PHONE)
    page.goto("/wish/1")
    page.click(".frame-nav [href*=rules]")
    sheet = page.locator("dialog[open]")
    sheet.evaluate("sheet => sheet.scrollTo(0, 600)")
    whole, strip = sheet.bounding_box(), sheet.locator(".sheet-close").bounding_box()
    assert strip["y"] == pytest.approx(whole["y"], abs=2)
    assert strip["width"] == pytest.approx(whole["width"], abs=3)


@tab.every_game("monte-carlo")
def test_large_print_and_a_large_font_overlap_nothing(page, game_id):
    game = GAMES[game_id]
    tab.sit(page, winning_hand(game_id).deal)
    page.evaluate("document.documentElement.toggleAttribute('data-large-print')")
    for size in (*fit.PHONES, (640, 280)):
        assert fit.faults(page, game, size, may_scroll=True) == []
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    assert fit.faults(page, game, (390, 700), may_scroll=True) == []


@pytest.mark.slow
def test_the_longest_title_and_tally_fit(page, app, site):
    for game_id in ("monte-carlo", "cunning-draw", "wish-open"):
        page.goto(f"/{game_id}/daily?asked=1")
        page.evaluate("document.querySelectorAll('[data-tally]').forEach(n => n.textContent = 10)")
        fit.assert_fits(page, GAMES[game_id])


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_zoom_enlarges_the_cards_on_the_glass(new_device, game_id):
    widths = []
    for zoom in (1, 2, 3):
        size = (1366 // zoom, 650 // zoom)
        page = new_device(size, device_scale_factor=zoom)
        tab.sit(page, winning_hand(game_id).deal)
        assert fit.faults(page, GAMES[game_id], size, may_scroll=zoom > 1) == []
        widths.append(zoom * page.locator(".card").first.bounding_box()["width"])
    assert 1.2 * widths[0] < widths[1] < widths[2]


def test_fans_use_the_height_of_a_phone(new_device):
    page = new_device((390, 844))
    page.goto("/fourteen-out/1")
    spread, table = (page.locator(id).bounding_box()["height"] for id in ("#spread", "#table"))
    assert spread > 0.75 * table


@pytest.mark.slow
@pytest.mark.parametrize("cloth", ["daylight", "baize"])
def test_contrast_holds_on_every_cloth(new_device, app, site, cloth):
    page = new_device(tab.PHONE, bypass_csp=True)
    for state in states(page, app, site, "cunning-draw"):
        page.evaluate("cloth => document.documentElement.dataset.cloth = cloth", cloth)
        # axe cannot judge text on a gradient, so try each of its ends.
        for end in ("--cloth", "--cloth-glow"):
            page.add_style_tag(content=f"body.cloth {{ background: var({end}) }}")
            assert tab.axe_violations(page) == [], (state, end)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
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


@pytest.mark.parametrize(
    "path", ["/nestor/1", *(pytest.param(path, marks=pytest.mark.slow) for path in OTHER_PAGES)]
)
def test_axe_finds_nothing_on_a_page_and_it_fits_a_narrow_phone(new_device, path):
    page = new_device((320, 568), allow_failed_requests=path in ("/go?deal=x", "/nowhere"))
    page.goto(path)
    assert tab.axe_violations(page) == []
    assert not tab.scrolls_sideways(page)


@pytest.mark.slow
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
    assert set(actions) == {"manipulation", "pinch-zoom"}  # The second, for cards that drag.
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
