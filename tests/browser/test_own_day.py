"""A first visit to today's game, in a browser that has never told its time zone."""

from datetime import date

import pytest
from playwright.sync_api import expect

from app import coach
from app.engine import GAMES
from tests.support.hands import address

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("has_script", "day"), [(True, 11), (False, 10)])
def test_ten_in_the_morning_in_tokyo(new_device, site, clock, has_script, day):
    clock("2026-06-11T10:00+09:00")
    page = new_device(timezone_id="Asia/Tokyo", java_script_enabled=has_script)
    page.goto("/wish/daily", wait_until="commit")
    deal = coach.daily_deal(GAMES["wish"], date(2026, 6, day))
    expect(page).to_have_url(f"{site}{address(deal)}")
