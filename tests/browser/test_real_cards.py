"""The page for real cards, in the hand."""

import pytest

from app import coach
from app.coach.real_cards.real_game import RealGame
from app.engine import GAMES
from tests.browser import tab
from tests.support.games import ONE_OF_EACH_LOOK

pytestmark = pytest.mark.slow

WISH = GAMES["wish"]
TOPS = ["10", "9", "Q", "7", "8", "A", "8", "J"]
_MEASURE = """() => [...document.querySelectorAll(
  "#real :is(button:enabled, a, .place), #words, .frame-bar a"
)].map((e) => ({
  name: e.id, isTarget: e.matches("button, a"), ...e.getBoundingClientRect().toJSON(),
}))"""


def settle(page):
    page.wait_for_selector("#real:not([aria-busy])", state="attached")


def test_taps_made_while_the_line_is_slow_show_at_once_and_each_counts_once(new_device):
    page, held = new_device(tab.PHONE), []
    page.goto("/wish/real")
    page.route("**/real?*", lambda route: held.append(route))
    for rank in TOPS:
        page.mouse.click(*tab.centre(page, f'[data-rank="{rank}"]'))
    drawn = "cards => cards.map((card) => getComputedStyle(card, '::after').content)"
    assert page.eval_on_selector_all(".sketched", drawn) == [f'"{rank}"' for rank in TOPS]
    (first,) = held
    with page.expect_request("**/real?taps=10&*"):
        first.continue_()
    page.unroute_all()
    settle(page)
    assert tab.cards(page) == TOPS
    assert page.url.endswith("/wish/real?taps=10.9.q.7.8.a.8.j")
    page.reload()
    assert page.get_attribute("[data-chance]", "data-chance") == "0.2666"


@pytest.mark.parametrize("is_answered", [True, False], ids=["quick line", "slow line"])
def test_a_double_tap_does_one_thing(new_device, is_answered):
    page, held = new_device(tab.PHONE, has_touch=True), []
    page.clock.set_fixed_time(0)
    for now, (path, selector) in enumerate(_double_taps()):
        page.clock.set_fixed_time(now * 10)
        page.goto(path)
        spot, added = tab.centre(page, selector), page.get_attribute(selector, "value")
        if not is_answered:
            page.route("**/real?*", lambda route: held.append(route))
        for _ in range(2):
            page.touchscreen.tap(*spot)
            if is_answered:
                settle(page)
        page.unroute_all()
        settle(page)
        assert page.url.endswith(f"{path}.{added}")
        assert not page.locator(".real-refusal").count()


def _double_taps():
    """Taking a pair, the last rank, Draw, and the move that wins."""
    yield "/wish/real?taps=j.9.10.j.7.9.k.8", "#advised"
    yield "/wish/real?taps=j.9.10.j.7.9.k", '[data-rank="9"]'
    yield "/pyramid/real?taps=" + "k.q.j.10.9.8." * 3 + "k.q.j.6.6.6.6.5.5.5.5", "#advised"
    real = RealGame.from_table(WISH, WISH.deal(66))
    *taps, _last = map(real.tap_for, coach.solve(WISH, real.table).moves)
    layout = ".".join(key.code for key in real.layout)
    yield f"/wish/real?layout={layout}&taps={'.'.join(taps)}", "#advised"


def test_a_tap_that_does_not_arrive_is_taken_back_with_a_word(new_device):
    page = new_device(tab.PHONE, allow_failed_requests=True)
    page.goto("/wish/real?taps=q")
    page.route("**/real?*", lambda route: route.fulfill(status=503, body="The coach is busy."))
    page.click('[data-rank="K"]')
    settle(page)
    assert page.inner_text("#notice") and not page.locator(".sketched").count()
    assert page.get_attribute(".asked", "id") == "c8"


def test_the_keyboard_alone_enters_cards_and_moves_and_keeps_its_place(page):
    page.goto("/wish/real")
    page.focus('[data-rank="7"]')
    page.keyboard.type("109q1778a8k")  # "17" is no rank, and no seven.
    page.keyboard.press("Backspace")
    settle(page)
    page.keyboard.type("j")
    settle(page)
    assert tab.cards(page) == TOPS
    assert "Your chance is 26.7%." in page.inner_text("#announcer")
    page.keyboard.press("Enter")
    settle(page)
    lines = page.locator("#words > *").all_text_contents()
    assert "Which card can you see now?" in lines[-1]
    # Each line is spoken apart, so no language gets another's full stop between them.
    assert page.locator("#announcer p").all_text_contents()[-len(lines) :] == lines
    assert page.evaluate("document.activeElement.dataset.rank") == "7"


def test_it_works_with_no_script(new_device):
    page = new_device(tab.PHONE, java_script_enabled=False)
    page.goto("/wish/real")
    for selector in [*(f'[data-rank="{rank}"]' for rank in TOPS), "#c20", "#c28"]:
        with page.expect_navigation():
            page.click(selector)
    assert page.url.endswith("taps=10.9.q.7.8.a.8.j.t20-28")


@pytest.mark.parametrize("game", ONE_OF_EACH_LOOK.values(), ids=repr)
def test_the_table_and_the_keys_are_in_sight_together_and_pass_axe(page, game):
    codes = [key.code for key in RealGame.from_table(game, game.deal(game.showcase or 2)).layout]
    whole = f"layout={'.'.join(codes)}"
    for query in (f"taps={'.'.join(codes[:7])}", whole, f"{whole}&fix=any"):
        page.goto(f"/{game.id}/real?{query}")
        for size in (tab.PHONE_SIDEWAYS, tab.TABLET, tab.DESKTOP, tab.PHONE):
            tab.resize(page, size)
            extent = page.evaluate("(({scrollWidth: w, scrollHeight: h}) => [w, h])(document.body)")
            assert tuple(extent) == size
            boxes = page.evaluate(_MEASURE)
            words = next(box for box in boxes if box["name"] == "words")
            for box in boxes:
                across = min(box["right"], words["right"]) - max(box["left"], words["left"])
                down = min(box["bottom"], words["bottom"]) - max(box["top"], words["top"])
                assert box is words or min(across, down) <= 0, (size, box)
                if box["isTarget"] and size == tab.PHONE:
                    assert min(box["width"], box["height"]) >= 43.5, box
        assert tab.axe_violations(page) == []


@pytest.mark.parametrize("is_quick", [True, False], ids=["quickly", "slowly"])
def test_one_and_nought_are_a_ten_where_the_ace_shows_a_one(new_device, is_quick):
    page = new_device(locale="fr-FR")
    page.goto("/wish/real")
    for key in ["1", "Shift", "0", "1", "1", "0", *"dv78", "1", "0"]:
        page.keyboard.press(key)
        if not is_quick:
            settle(page)
    settle(page)
    assert page.url.endswith("taps=10.a.10.q.j.7.8.10")


@pytest.mark.parametrize(
    ("locale", "keys", "taps"),
    [
        ("fr-FR", "è:Digit7 &:Digit1 à:Digit0 ç:Digit9", "7.10.9"),
        ("en-GB", "й:KeyQ л:KeyK г:KeyU Process:KeyJ", "q.j"),
        ("ru-RU", "т:KeyN к:KeyR д:KeyL г:KeyU", "a.k"),
    ],
)
def test_ranks_can_be_typed_on_any_keyboard(new_device, locale, keys, taps):
    page = new_device(locale=locale)
    page.goto("/wish/real")
    for key, code in (pair.split(":") for pair in keys.split()):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        settle(page)
    assert page.url.endswith(f"taps={taps}")
