"""The database goes away in the middle of a game."""

from playwright.sync_api import expect

from app.records.db import database
from tests.browser import tab


def test_the_table_stays_and_play_resumes_by_itself(new_device, app, site_settings, tmp_path):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    tab.click(page, '[data-action="draw"]')
    table = tab.cards(page)

    database.disconnect(app)
    elsewhere = site_settings.data_dir.rename(tmp_path / "unplugged")
    page.click('[data-action="draw"]')
    page.click('[data-action="draw"]')
    notice = page.get_by_text("Your game is safe").first
    expect(notice).to_be_visible(timeout=20_000)
    assert (tab.cards(page), tab.counter(page, "stock")) == (table, 15)

    elsewhere.rename(site_settings.data_dir)
    tab.settle(page)
    assert tab.counter(page, "stock") == 13
    expect(notice).to_be_hidden()
