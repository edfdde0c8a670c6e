"""The home page, a day's deals and the history, as a phone shows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import axe_violations, click, scrolls_sideways
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import keep

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(new_device, player, site):
    """It has played ten games."""
    keep(player, *[winning_hand("wish"), losing_hand("wish")] * 4, losing_hand("fourteen-out"))
    keep(player, winning_hand("cunning-draw").rewind(3))
    player.open("/key").submit("/key")  # The offer of a spare key comes before other news.
    page = new_device((360, 640), has_touch=True)
    cookie = player.cookie
    page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
    return page


def is_in_view(locator):
    box = locator.bounding_box()
    return 0 <= box["y"] <= 640 - box["height"]


def test_your_game_and_todays_are_in_sight_and_the_home_screen_is_mentioned_once(phone):
    phone.goto("/")
    assert is_in_view(phone.locator(".your-game a"))
    assert is_in_view(phone.locator('[href="/today"]'))
    expect(phone.locator("#home-screen")).to_be_visible()
    phone.reload()
    expect(phone.locator("#home-screen")).to_be_hidden()
    phone.evaluate("localStorage.clear()")
    phone.add_init_script("navigator.standalone = false")  # As on an iPhone.
    phone.reload()
    expect(phone.locator("#home-screen")).to_be_hidden()


def test_a_page_that_wakes_on_a_new_day_shows_that_day(phone, clock):
    def wake_at(moment):
        clock(moment)
        phone.clock.set_fixed_time(moment)
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    wake_at("2031-06-10T22:00Z")
    phone.goto("/")
    phone.evaluate("window.isSamePage = true")
    wake_at("2031-06-11T03:59Z")
    expect(phone.locator(".day-leaf")).to_have_text("Jun10")
    assert phone.evaluate("window.isSamePage")
    wake_at("2031-06-11T08:00Z")
    expect(phone.locator(".day-leaf")).to_have_text("Jun11")


def test_open_folds_stay_open_when_the_luck_check_answers(phone):
    held = []
    phone.route("**/history/verdicts*", lambda route: held.append(route))
    with phone.expect_request("**/history/verdicts*"):
        phone.goto("/history")
    for fold in (".plays summary", ".luck summary"):
        phone.locator(fold).first.click()
    held[0].continue_()
    phone.unroute("**/history/verdicts*")
    expect(phone.locator("[data-trials]")).to_be_visible()
    expect(phone.locator("[data-unchecked]")).to_have_count(0)
    expect(phone.locator("details[open]")).to_have_count(2)


@pytest.mark.parametrize("path", ["/", "/daily", "/history"])
def test_the_pages_fit_a_narrow_phone_and_pass_axe_with_every_fold_open(phone, path):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto(path)
    phone.wait_for_selector("[data-unchecked]", state="detached")
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert not scrolls_sideways(phone)
    assert axe_violations(phone) == []


def test_the_history_is_short_and_a_delete_returns_to_the_same_place(phone):
    phone.goto("/history")
    phone.wait_for_selector("[data-unchecked]", state="detached")
    assert phone.evaluate("document.documentElement.scrollHeight") < 1400
    phone.goto("/history?game=wish")
    rows = phone.locator(".plays li")
    neighbour = rows.nth(7).get_attribute("id")
    rows.nth(6).locator("summary").click()
    rows.nth(6).get_by_text("Delete").click()
    click(phone, "main form button")
    phone.wait_for_url(f"**/history?game=wish#{neighbour}")
    assert rows.count() == 7
    assert is_in_view(phone.locator(f"#{neighbour}"))
    assert is_in_view(phone.locator("[data-news]"))
