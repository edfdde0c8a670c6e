"""Keys and device links mix nothing unasked, leak nothing, and never lock a player out."""

import re
from urllib.parse import urlsplit

import pytest

from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import keep, listed, send
from tests.support.player import Player

WON, LOST = winning_hand("wish"), losing_hand("wish")
PRESS = "main form button"


@pytest.fixture
def phone(app):
    return Player(app)


def make_key(player):
    return send(player, "/key").page.select_one("#key-link")["value"]


def use_key(player, key):
    return player.open(f"/key/{key[-32:]}").click(PRESS)


def invite(player):
    return send(player, "/devices/link").path


def leaving_page(player):
    return player.open("/devices").click(".devices li:has(.badge) a")


def test_leaving_beside_a_dead_cookie_keeps_the_key(player, phone, app):
    uid, key = keep(player, WON), make_key(player)
    leaving_page(use_key(phone, key)).click(PRESS)
    assert listed(phone) == []
    assert Player(app).open(f"/key/{key[-32:]}").response.status_code == 200
    assert listed(use_key(phone, key)) == [uid]


def test_a_listed_device_is_no_reason_to_close_the_last_way_in(player, phone):
    uid = keep(player, WON)
    use_key(phone, make_key(player))
    leaving = leaving_page(phone.another_tab())
    send(phone, "/key/revoke")
    leaving.click(PRESS)
    assert listed(phone) == [uid]
    assert leaving.page.select_one("#make-key")


@pytest.mark.parametrize("by", ["key", "link"])
def test_a_borrowed_browser_mixes_nothing_and_keeps_nothing(player, phone, stranger, by):
    ours, key = keep(player, WON), make_key(player)
    send(stranger, invite(phone))
    lenders = keep(phone, LOST)
    use_key(phone, key) if by == "key" else send(phone, invite(player))
    assert (listed(phone), listed(player), listed(stranger)) == ([ours], [ours], [lenders])
    left_open = invite(phone)
    leaving_page(phone).click(PRESS)
    assert (listed(phone), listed(player), listed(stranger)) == ([lenders], [ours], [lenders])
    assert phone.open(left_open).response.status_code == 410


def test_delete_asks_again_about_a_history_that_it_did_not_show(player, phone):
    uid, key = keep(player, WON), make_key(player)
    question = phone.another_tab().open("/data/delete")
    use_key(phone, key)
    question.submit("/data/delete")
    assert listed(player) == [uid]
    assert "Your game and" in question.read("main")
    assert question.submit("/data/delete").news == "all-deleted"


def test_replacing_or_cancelling_a_key_asks(player):
    make_key(player)
    links = player.open("/key").page.select("main .actions a")
    assert not player.page.select("main form")
    titles = [player.open(link["href"]).read("h1") for link in links[:2]]
    assert titles == ["Replace your spare key?", "Cancel your spare key?"]


def test_a_key_is_in_no_address_that_a_server_sees(player, phone, stranger):
    uid, key = keep(player, WON), make_key(player)
    token = key[-32:]
    assert urlsplit(key).fragment == token
    seen = [player.path, *re.findall(r'(?:href|action)="([^"#]*)', player.response.text)]
    phone.open(urlsplit(key).path).click(PRESS, key=f" {key}\n")
    stranger.open("/go").submit("/go", deal=key)
    seen += [
        r.request.url for tab in (phone, stranger) for r in (*tab.response.history, tab.response)
    ]
    assert token not in str(seen)
    assert listed(phone) == listed(stranger.click(PRESS)) == [uid]


def test_an_empty_history_mentions_the_key(player):
    assert player.open("/history").click("#use-key").read("h1") == "Use your spare key"


def test_the_list_says_when_each_device_was_last_used(player, phone, clock):
    clock("2026-05-01T12:00Z")
    send(phone, invite(player))
    clock("2026-05-09T12:00Z")
    keep(phone, WON)
    phone.open("/")
    clock("2026-06-20T12:00Z")
    rows = [row.text for row in player.open("/devices").page.select("[data-last-used]")]
    assert rows == ["Last used on June 20, 2026", "Last used on May 9, 2026"]
