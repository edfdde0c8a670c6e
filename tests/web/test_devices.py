"""Linking devices, unlinking them, and deleting everything."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy.exc import OperationalError

from app.engine import GAMES
from app.records.db import batching
from app.records.people import copies, deleting, players
from app.records.people.preferences import Preferences
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import (
    as_visitor,
    export,
    figures,
    keep,
    link_up,
    listed,
    run_sql,
    send,
    upload,
)
from tests.support.player import Player

WON, LOST = winning_hand("wish"), losing_hand("wish")
JOIN = "/devices/join?guest=first"


@pytest.fixture
def phone(app):
    return Player(app)


def invite(player):
    return send(player, "/devices/link").path


def unlink_addresses(player):
    """In the order of joining."""
    return [link["href"] for link in player.open("/devices").page.select(".devices a")]


def count(app, table):
    return run_sql(app, f"SELECT count(*) FROM {table}")[0][0]


def twice_at_once(player, path):
    player.open("/devices")
    tabs = [Player(player.client.application) for _ in range(2)]
    for tab in tabs:
        tab.client.set_cookie("wishdeck", player.cookie)
        tab.open(path)
    with ThreadPoolExecutor(2) as pool:
        return [tab.news for tab in pool.map(Player.submit, tabs, [path] * 2)]


def test_a_link_asks_first_and_asks_again_before_it_joins_two_histories(player, phone, app):
    uids = {keep(player, WON), *(keep(phone, LOST) for _ in range(4))}
    link = invite(player)
    assert player.page.select_one(".qr svg")
    assert link.rsplit("/")[-1] not in str(run_sql(app, "SELECT * FROM access_links"))

    assert "Nothing is mixed" in phone.open(link).read("main")
    question = send(phone, link).another_tab()
    assert "4 games" in question.read("main")
    assert len(listed(player)) == len(listed(phone)) == 1
    assert question.click("#join button").news == question.resend().news == "histories-joined"
    assert set(listed(player)) == set(listed(phone)) == uids
    assert len(run_sql(app, "SELECT id FROM players")) == 1


def test_a_game_goes_on_from_the_other_device(player, phone):
    player.sit(WON.deal).make(WON.played[:2])
    send(phone, invite(player))
    assert phone.open("/wish").counter("pairs-cleared") == 2


def test_a_link_works_for_one_device_however_often_it_is_pressed(player, phone, stranger):
    keep(player, WON)
    link = invite(player)
    assert send(phone, link).news == phone.resend().news == "devices-linked"
    assert "linked to 1 other" in player.open(link).read("main")
    assert stranger.open(link).response.status_code == 410
    assert stranger.forge(link).response.status_code == 410
    assert figures(stranger) == {}


def test_a_link_expires_and_a_new_one_replaces_the_last(player, phone, clock):
    clock("2026-05-01T12:00Z")
    replaced, link = invite(player), invite(player)
    assert phone.forge(replaced).response.status_code == 410
    clock("2026-05-01T12:09:59Z")
    assert phone.open(link).response.status_code == 200
    clock("2026-05-01T12:10Z")
    assert phone.forge(link).response.status_code == 410


def test_its_maker_cannot_use_a_link_up(player, phone):
    uid = keep(player, WON)
    link = invite(player)
    player.forge(link)
    send(phone, link)
    assert listed(phone) == [uid]


@pytest.mark.parametrize("who_won", ["player", "phone"])
def test_two_copies_of_a_play_become_the_one_that_went_further(player, phone, stranger, who_won):
    uid = keep(player, WON.rewind(15), give_up=True)
    upload(phone, export(player))
    winner, other = (player, phone) if who_won == "player" else (phone, player)
    shared = send(other, f"/history/{uid}/share").page.select_one("#result-link")["value"]
    winner.sit(WON.deal).press("redo")
    link_up(player, phone)
    assert listed(phone) == listed(player, "?result=won") == [uid]
    assert stranger.open(shared).response.status_code == 200


def test_the_joining_device_brings_its_own_linked_devices(player, phone, stranger):
    uid = keep(player, WON)
    send(stranger, invite(phone))
    link_up(player, phone)
    assert listed(stranger) == [uid]


def test_an_unlinked_device_starts_afresh_and_cannot_come_back(player, phone, stranger, app):
    uid = keep(phone, WON)
    link_up(player, phone)
    spare = invite(phone)
    _, unlink = unlink_addresses(player)
    assert not any(id in player.response.text for (id,) in run_sql(app, "SELECT id FROM devices"))
    keep(stranger, LOST)
    assert stranger.forge(unlink).response.status_code == 404
    assert player.open(unlink).read("h1") == "Unlink that device?"
    assert listed(phone) == [uid]

    assert send(player, unlink).news == player.resend().news == "that-device-unlinked"
    assert stranger.forge(unlink).response.status_code == 404
    assert phone.forge(spare).response.status_code == 410
    assert (listed(player), listed(phone)) == ([uid], [])
    assert phone.sit(LOST.deal).status == "playing"


def test_deleting_everything_leaves_no_row_of_the_player(player, phone, stranger, app, monkeypatch):
    monkeypatch.setattr(deleting, "BATCH", 2)
    send(player, f"/history/{keep(player, LOST, LOST, WON)}/share")
    upload(player, export(player))
    send(phone, invite(player))
    invite(player.prefer(sounds=True))
    assert "3 games" in player.open("/data/delete").read("main")
    send(stranger, "/data/delete")
    theirs = keep(stranger, WON)
    assert len(listed(player)) == 3

    for _ in range(2):
        assert send(player, "/data/delete").read("h1") == "No games yet"
    assert (listed(phone), listed(stranger)) == ([], [theirs])
    for rows, tables in (
        (1, "players devices plays"),
        (0, "shares access_links"),
    ):
        for table in tables.split():
            assert run_sql(app, f"SELECT count(*) FROM {table}") == [(rows,)]


def test_a_link_keeps_the_preferences_of_both(player, phone):
    phone.prefer(large_print=True, theme="dark")
    player.prefer(sounds=True, theme="light")
    page = link_up(player, phone).page.html
    assert {"data-large-print", "data-sounds"} <= set(page.attrs)
    assert page["data-theme"] == "light"


@pytest.mark.parametrize(("makers", "joiners"), [("winnable", "tricky"), ("tricky", "any")])
def test_the_kind_of_deal_that_a_links_maker_chose_stays(player, phone, makers, joiners):
    phone.open("/nestor/1").click(f"[name=kind-nestor][value={joiners}]")
    phone.open("/pyramid/1").click("[name=kind-pyramid][value=gentle]")
    player.open("/nestor/1").click(f"[name=kind-nestor][value={makers}]")
    chosen = Preferences.from_json(json.loads(export(link_up(player, phone)))["preferences"])
    assert [chosen.deal_kind(GAMES[id]) for id in ("nestor", "pyramid")] == [makers, "gentle"]


@pytest.mark.slow
def test_a_link_keeps_what_either_device_was_shown(player, phone, stranger):
    shared = send(stranger, f"/history/{keep(stranger, WON)}/share").page.select_one("#result-link")
    keep(phone, LOST)
    phone.open(f"{shared['value']}/replay")
    link_up(player, phone)
    keep(player, WON)
    assert [play["was_shown"] for play in json.loads(export(player))["plays"]] == [False, True]


@pytest.mark.slow
def test_a_double_tap_links_unlinks_and_deletes_once(player, phone):
    uids = {keep(player, WON), keep(phone, LOST)}
    assert twice_at_once(phone, invite(player)) == ["devices-linked"] * 2
    assert twice_at_once(phone, JOIN) == ["histories-joined"] * 2
    assert set(listed(phone)) == uids
    _, unlink = unlink_addresses(player)
    assert twice_at_once(player, unlink) == ["that-device-unlinked"] * 2
    assert twice_at_once(player, "/data/delete") == ["all-deleted"] * 2


def test_a_borrowed_computer_unlinks_itself_and_leaves_the_owner_alone(player, phone):
    uid = keep(player, WON)
    send(phone, invite(player))
    owners, own = unlink_addresses(phone)
    phone.open(own).click("#make-key button").click(".spare-key > :last-child a")
    assert phone.submit(own).news == phone.resend().news == "this-device-unlinked"
    assert phone.forge(owners).response.status_code == 404
    assert (listed(player), listed(phone)) == ([uid], [])


def test_the_last_device_cannot_unlink_itself(player, phone):
    uid = keep(player, WON)
    send(phone, invite(player))
    own, other = unlink_addresses(player)
    send(player, other)
    assert player.open(own).page.select_one("#make-key")
    assert player.forge(own).news == "asked-again"
    assert listed(player) == [uid]


def test_devices_can_be_told_apart(app):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) Version/16.0 Safari/604.1"
    agents = {
        "Edge on Windows": "Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0",
        "Safari on iPhone": iphone,
        "Chrome on Android": "Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0 Mobile Safari/537.36",
        "Safari on iPhone (2)": iphone,
        "Device": "<script>",
    }
    first, *others = tabs = [Player(app) for _ in agents]
    for tab, agent in zip(tabs, agents.values(), strict=True):
        tab.client.environ_base["HTTP_USER_AGENT"] = agent
    for tab in others:
        send(tab, invite(first))
    rows = others[0].open("/devices").page.select(".devices li")
    assert [row.b.text for row in rows] == list(agents)
    assert [row.b.text for row in rows if row.select(".badge")] == ["Safari on iPhone"]


@pytest.mark.parametrize("larger", ["player", "phone"])
def test_the_makers_choices_win_whichever_history_moves(player, phone, app, larger):
    for tab, name, theme in ((player, "Gran", "light"), (phone, "Kit", "dark")):
        uid = keep(tab.prefer(theme=theme), LOST, WON)
        send(tab, f"/history/{uid}/share", nickname=name)
    keep({"player": player, "phone": phone}[larger], LOST)
    assert link_up(player, phone).news == "histories-joined"
    assert phone.page.html["data-theme"] == "light"
    assert run_sql(app, "SELECT id FROM players") == [(1 if larger == "player" else 2,)]
    assert run_sql(app, "SELECT nickname FROM shares") == [("Gran",)] * 2
    assert len(listed(player)) == 5


def test_a_merge_that_fails_changes_nothing_and_can_be_tried_again(player, phone, monkeypatch):
    def outage(*_):
        raise OperationalError("", None, Exception("disk I/O error"))

    uids = {keep(player, WON), keep(phone, LOST)}
    send(phone, invite(player))
    with monkeypatch.context() as patch:
        patch.setattr(copies, "move_plays", outage)
        assert send(phone, JOIN).response.status_code == 503
    assert len(listed(player)) == 1
    assert set(listed(send(phone, JOIN))) == uids


def test_a_deletion_spares_a_history_that_is_linked_meanwhile(player, phone, monkeypatch):
    keep(player, *[WON] * 5)
    theirs, turn = keep(phone, LOST), batching.turn
    send(player, invite(phone))
    with as_visitor(player) as visitor:
        players.switch(visitor, "first")
    linking = [player.another_tab().open("/devices").click(".others a")]

    @contextmanager
    def turn_then_link():
        with turn():
            yield
        if linking:
            with ThreadPoolExecutor(1) as elsewhere:
                elsewhere.submit(linking.pop().click, "#join button").result()

    monkeypatch.setattr(deleting, "BATCH", 2)
    monkeypatch.setattr(batching, "turn", turn_then_link)
    send(player, "/data/delete")
    assert theirs in listed(phone)
