"""The database goes away in the middle of a game."""

from playwright.sync_api import expect

from app.records.db import database
from tests.browser import tab
from tests.support.player import stored_plays


def test_the_table_stays_and_play_resumes_by_itself(new_device, app, site_settings, tmp_path):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    tab.click(page, '[data-action="draw"]')

    database.disconnect(app)
    elsewhere = site_settings.data_dir.rename(tmp_path / "unplugged")
    page.click('[data-action="draw"]')
    page.click('[data-action="draw"]')
    notice = page.get_by_text("Your game is safe").first
    expect(notice).to_be_visible(timeout=20_000)
    table = tab.cards(page)

    elsewhere.rename(site_settings.data_dir)
    tab.settle(page)
    assert (tab.cards(page), tab.counter(page, "stock")) == (table, 13)
    assert [play.moves for play in stored_plays(app)] == ["draw draw draw"]
    expect(notice).to_be_hidden()
