"""Keys and device links mix nothing unasked, leak nothing, and never lock a player out."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from app.records.people import players
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import keep, listed, run_sql, send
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


def test_delete_asks_again_about_a_history_that_was_joined_since(player, phone):
    uids = {keep(player, WON), keep(phone, LOST)}
    questions = [tab.another_tab().open("/data/delete") for tab in (player, phone)]
    send(phone, invite(player)).click("#join button")
    assert [question.click(PRESS).news for question in questions] == ["asked-again"] * 2
    assert set(listed(player)) == uids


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
    assert player.open("/history").click("#use-key").read("h1") == "Use my spare key"


def test_the_list_says_when_each_device_was_last_used(player, phone, clock):
    clock("2026-05-01T12:00Z")
    link = invite(player)
    clock("2026-05-01T12:01Z")
    send(phone, link)
    clock("2026-05-09T12:00Z")
    keep(phone, WON)
    phone.open("/")
    clock("2026-06-20T12:00Z")
    rows = [row.text for row in player.open("/devices").page.select("[data-last-used]")]
    assert rows == ["Last used on 20 June 2026", "Last used on 9 May 2026"]


def test_a_full_device_is_told_so_and_uses_no_link_up(player, phone, stranger, monkeypatch):
    monkeypatch.setattr(players, "MOST_PLAYERS", 1)
    ours, theirs, link = keep(player, WON), keep(phone, LOST), invite(player)
    assert send(phone, link).read("h1") == "This device is full"
    assert use_key(phone, make_key(player)).read("h1") == "This device is full"
    assert (listed(phone), listed(send(stranger, link))) == ([theirs], [ours])


def test_joining_names_who_will_see_it_and_holds_only_for_that(player, phone, stranger, app):
    ours = keep(player, WON)
    keep(phone, LOST, LOST)
    player.client.environ_base["HTTP_USER_AGENT"] = "Firefox Linux"
    player.open("/circles").submit("/circles", name="Cousins", nickname="Gran")
    key, lenders_link = make_key(player), invite(phone)
    question = use_key(phone, key).another_tab()
    for words in ("Gran", "1 game", "2 games", "Firefox on Linux", "spare key", "Cousins"):
        assert words in question.read("main")

    form = question.page.select_one("#join")
    Player(app).forge(form["action"], shown=form.select_one("[name=shown]")["value"])
    send(stranger, lenders_link)
    assert question.click("#join button").news == "asked-again"
    assert listed(player) == [ours]
    assert question.click("#join button").news == "histories-joined"
    assert len(listed(stranger)) == 3


@pytest.mark.parametrize("form", ["leave", "delete"])
def test_a_second_press_spares_the_next_player(player, phone, form):
    lenders = keep(phone, LOST)
    make_key(phone)
    use_key(phone, make_key(player))
    phone.open({"leave": "/devices/leave", "delete": "/data/delete"}[form]).click(PRESS).resend()
    assert listed(phone) == [lenders]


def at_once(*tabs):
    with ThreadPoolExecutor(len(tabs)) as pool:
        codes = [tab.response.status_code for tab in pool.map(lambda tab: tab.click(PRESS), tabs)]
    assert max(codes) < 500
    return codes


def tab_of(player, path):
    """With a client of its own, for a thread."""
    tab = Player(player.client.application)
    tab.client.set_cookie("wishdeck", player.cookie)
    return tab.open(path)


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["cancel", "unlink"])
def test_racing_presses_leave_a_way_in(app, rival):
    for _ in range(8):
        owner, phone = Player(app), Player(app)
        uid, key = keep(owner, WON), make_key(owner)
        if rival == "cancel":
            at_once(tab_of(owner, "/devices/leave"), tab_of(owner, "/key/revoke"))
        else:
            use_key(phone, key)
            other = ".devices li:not(:has(.badge)) a"
            at_once(*(tab.open("/devices").click(other) for tab in (owner, phone)))
        assert uid in (listed(owner) or listed(phone) or listed(use_key(phone, key)))


@pytest.mark.slow
def test_racing_devices_use_a_link_once_and_a_key_every_time(player, app):
    link, key = invite(player), make_key(player)
    assert sorted(at_once(*(Player(app).open(link) for _ in range(4)))) == [200, 410, 410, 410]
    assert at_once(*(Player(app).open(f"/key/{key[-32:]}") for _ in range(4))) == [200] * 4
    assert run_sql(app, "SELECT count(*) FROM device_players") == [(6,)]
