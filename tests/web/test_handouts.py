"""How a deal was come by, the game left for it and a friend's link outlast any detour."""

import pytest

from app.records.play import handouts
from app.web.views import handouts as in_session
from tests.support.hands import address, winning_hand
from tests.support.histories import hand_lost_on, keep, link_up, run_sql, send
from tests.support.player import Player, stored_plays

WON = winning_hand("wish")
HARD = "/fourteen-out/tricky"


@pytest.fixture(params=["newcomer", "regular"])
def anybody(request, player):
    if request.param == "regular":
        keep(player, winning_hand("nestor"))
    return player


def back_from_settings(player):
    """In a second tab, which has only the table's address."""
    return player.another_tab().open("/preferences").open(player.path)


def link_from(sender):
    sheet = send(sender, f"/history/{keep(sender, WON)}/share")
    return sheet.page.select_one("#result-link")["value"]


def test_a_hard_deal_stays_hard(anybody, app):
    back_from_settings(anybody.open(HARD)).press("hint")
    assert stored_plays(app)[-1].origin == "tricky"


def test_a_hard_deal_stays_hard_when_settings_make_a_player(player, app):
    table = player.open(HARD).path
    player.prefer(sounds=True).open("/cunning-draw").open(table).press("hint")
    assert stored_plays(app)[-1].origin == "tricky"


def test_the_way_back_lasts_until_the_first_move(player):
    left = player.open("/cunning-draw/1").press("draw").path
    tab = back_from_settings(player.press("new"))
    assert tab.page.select_one("#way-back")["href"] == left
    assert not tab.press("draw").page.select("#way-back")
    table = tab.path
    assert not tab.press("new").open(table).press("restart").page.select("#way-back")


def test_a_friends_link_outlasts_a_review_and_many_other_deals(anybody, stranger, monkeypatch):
    monkeypatch.setattr(handouts, "MAX_KEPT", 2)
    link = link_from(stranger)
    anybody.open(link).click("main .primary").press("wish").make(hand_lost_on(WON.deal).played)
    anybody.click('a[href^="/review/"]')
    for _ in range(3):
        anybody.open("/cunning-draw")
    compare = anybody.open(address(WON.deal)).page.select_one("#compare")
    assert link.endswith(compare["href"])


def test_an_address_says_nothing_of_how_a_deal_was_come_by(anybody, stranger, app):
    dealt = anybody.client.get(HARD).location
    assert "?" not in dealt
    stranger.open(f"{dealt}?origin=tricky").forge(do="hint", origin="tricky")
    assert stored_plays(app)[-1].origin == "link"


def test_a_deal_that_was_only_handed_out_is_no_play_and_makes_no_player(player, app):
    player.open(HARD).open("/wish")
    assert run_sql(app, "SELECT * FROM players") == []
    assert player.prefer(sounds=True).open("/wish").status == "ready"
    assert stored_plays(app) == []


def test_only_the_latest_are_kept(player, app, monkeypatch):
    monkeypatch.setattr(handouts, "MAX_KEPT", 3)
    player.prefer(sounds=True)
    dealt = [player.client.get("/cunning-draw").location for _ in range(5)]
    kept = run_sql(app, "SELECT number FROM handouts ORDER BY handed_at")
    assert [f"/cunning-draw/{number}" for (number,) in kept] == dealt[-3:]


def test_a_newcomers_cookie_stays_small(player):
    for _ in range(3 * in_session.MAX_IN_SESSION):
        player.client.get("/cunning-draw")
    with player.client.session_transaction() as session:
        assert len(session["handouts"]) == in_session.MAX_IN_SESSION


def test_they_follow_a_player_to_a_linked_device_and_go_with_the_history(player, app):
    keep(player, WON)
    phone = Player(app).prefer(sounds=True)
    table = phone.open(HARD).path
    link_up(player, phone)
    player.open(table).press("hint")
    assert stored_plays(app)[-1].origin == "tricky"
    send(player, "/data/delete")
    assert run_sql(app, "SELECT * FROM handouts") == []
