"""The way to the sky, from History and from a young player's home."""

import pytest
from playwright.sync_api import expect

from app.web.render.sky import Sky
from tests.browser import fit
from tests.browser.tab import axe_violations
from tests.support.hands import winning_hand
from tests.support.histories import keep
from tests.support.young import make_young


@pytest.mark.slow
@pytest.mark.parametrize("start", ["/history", "/"])
def test_one_press_opens_the_sky(new_device, player, site, start):
    keep(player, *[winning_hand("wish")] * 9)
    if start == "/":
        make_young(player)
    page = new_device(fit.SMALLEST)
    page.context.add_cookies([{"name": "wishdeck", "value": player.cookie, "url": site}])
    page.goto(start)
    assert not axe_violations(page)
    page.get_by_role("link", name="Your sky").click()
    expect(page.locator(".constellations svg")).to_have_count(2)
    assert not axe_violations(page)
    assert not fit.word_faults(page)


@pytest.mark.slow
def test_a_sky_of_years_fits_the_smallest_phone(new_device, player, site, monkeypatch):
    keep(player, winning_hand("wish"))
    page = new_device(fit.SMALLEST, locale="ru")
    page.context.add_cookies([{"name": "wishdeck", "value": player.cookie, "url": site}])
    for view in ("history", "sky"):
        monkeypatch.setattr(f"app.web.views.{view}.Sky", lambda _wins: Sky(2300))
        page.goto(f"/{view}")
        assert not fit.word_faults(page)
