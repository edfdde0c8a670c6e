"""Two players in one browser, whose tabs share its cookies and its storage."""

import pytest

from tests.browser import tab
from tests.support.hands import address, winning_hand
from tests.support.histories import run_sql

pytestmark = pytest.mark.slow

HAS_OUTBOX = "() => Object.keys(localStorage).join().includes('outbox')"
PLAYS = "SELECT nickname, result FROM plays JOIN players ON players.id = player_id"


def add_player(page, nickname):
    page.goto("/players")
    page.eval_on_selector("#add-player", "details => details.open = true")
    page.fill("#add-player [name=nickname]", nickname)
    tab.click(page, "#add-player button")
    page.wait_for_url("/")


def test_older_tabs_go_on_for_their_own_player(app, page):
    hand = winning_hand("wish")
    add_player(page, "Dad")
    tab.sit(page, hand.deal)
    settings, other = page.context.new_page(), page.context.new_page()
    settings.goto("/preferences")
    add_player(other, "Mia")
    with settings.expect_response("**/preferences"):
        settings.check("[name=large_print]")
    tab.make(page, hand.played)
    page.wait_for_selector('[data-status="won"]')
    tab.settle(page)
    assert run_sql(app, PLAYS) == [("Dad", "won")]
    other.reload()
    assert not other.query_selector("html[data-large-print]")
    tab.click(other, "#who-is-playing")
    other.wait_for_url("/players")
    assert tab.axe_violations(other) == []
    tab.click(other, 'button[data-picture="cat"]')
    other.wait_for_selector("html[data-large-print]")


def test_an_outbox_reaches_its_own_player_and_outlasts_anothers_deletion(app, new_device):
    page, hand = new_device(allow_failed_requests=True), winning_hand("fourteen-out")
    add_player(page, "Dad")
    tab.sit(page, hand.deal)
    page.context.set_offline(True)
    for card in hand.played[0].cards:
        page.locator(f'button[data-card="{card.code}"]').dispatch_event("click")
    page.wait_for_function(HAS_OUTBOX)
    page.goto("about:blank")
    page.context.set_offline(False)
    other = page.context.new_page()
    other.route(f"**{address(hand.deal)}", lambda route: route.abort())
    add_player(other, "Mia")
    other.goto("/data/delete")
    tab.click(other, "#forget button")
    other.wait_for_url("/players")
    add_player(other, "Leo")
    assert run_sql(app, PLAYS) == []
    other.unroute_all()
    tab.sit(other, hand.deal)
    other.wait_for_function(f"() => !({HAS_OUTBOX})()")
    assert tab.counter(other, "pairs-cleared") == 0
    assert run_sql(app, PLAYS) == [("Dad", "unfinished")]


@pytest.mark.parametrize("gone", ["Dad", "Mia"])  # A device's first player has keys with no tag.
def test_unsent_moves_and_wishes_outlast_a_joining(app, new_device, gone):
    page, hand = new_device(allow_failed_requests=True), winning_hand("wish")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    tags = {}
    for nickname in ("Dad", "Mia"):
        add_player(page, nickname)
        tags[nickname] = page.get_attribute("html", "data-player")
        page.goto(f"/wish/{len(tags)}")
        page.fill("#wish-text", f"{nickname} hopes")
    if gone == "Dad":
        page.goto("/players")
        tab.click(page, 'button[data-picture="cat"]')
        page.wait_for_url("/")
    page.goto(address(hand.deal))
    page.route(f"**{address(hand.deal)}", lambda route: route.abort())
    page.dispatch_event("#do-wish", "click")
    for card in hand.played[0].cards:
        page.dispatch_event(f'button[data-card="{card.code}"]', "click")
    del tags[gone]
    page.goto(f"/devices/join?guest={tags.popitem()[1]}")
    tab.click(page, "#join button")
    page.wait_for_url("/history")
    page.unroute_all()
    page.wait_for_function(f"() => !({HAS_OUTBOX})()")
    assert run_sql(app, "SELECT cursor FROM plays") == [(1,)]
    page.goto("/wishes")
    assert {"Dad hopes", "Mia hopes"} <= set(page.locator("#written q").all_text_contents())
