"""Linking devices, unlinking them, and deleting everything."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy.exc import OperationalError

from app.engine import GAMES
from app.records.db import batching
from app.records.people.preferences import Preferences
from app.web.views import pending_jobs
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import export, figures, keep, listed, run_sql, send, upload
from tests.support.player import Player

WON, LOST = winning_hand("wish"), losing_hand("wish")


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


def wait_for_the_background():
    for thread in threading.enumerate():
        if thread.name == "pending jobs":
            thread.join(60)


@contextmanager
def outage_after(monkeypatch, batches):
    """The database goes away after so many batches of two plays."""
    turns, turn = iter(range(batches)), batching.turn

    def failing_turn():
        if next(turns, None) is None:
            raise OperationalError("", None, Exception("disk I/O error"))
        return turn()

    monkeypatch.setattr(batching, "BATCH", 2)
    with monkeypatch.context() as patch:
        patch.setattr(batching, "turn", failing_turn)
        # As after a kill, nothing in this process takes the work up meanwhile.
        patch.setattr(pending_jobs._Resumer, "start", lambda _: None)
        yield


def twice_at_once(player, path):
    player.open("/devices")
    tabs = [Player(player.client.application) for _ in range(2)]
    for tab in tabs:
        tab.client.set_cookie("wishdeck", player.cookie)
        tab.open(path)
    with ThreadPoolExecutor(2) as pool:
        return [tab.news for tab in pool.map(Player.submit, tabs, [path] * 2)]


def test_a_link_asks_first_and_then_merges_both_histories(player, phone, app, monkeypatch):
    monkeypatch.setattr(batching, "BATCH", 2)
    uids = {keep(player, WON), *(keep(phone, LOST) for _ in range(4))}
    link = invite(player)
    assert player.page.select_one(".qr svg")
    assert link.rsplit("/")[-1] not in str(run_sql(app, "SELECT * FROM invitations"))

    assert "The 4 games on this device" in phone.open(link).read("main")
    assert len(listed(player)) == 1
    send(phone, link)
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
    send(phone, invite(player))
    assert listed(phone) == listed(player, "?result=won") == [uid]
    assert stranger.open(shared).response.status_code == 200


def test_the_joining_device_brings_its_own_linked_devices(player, phone, stranger):
    uid = keep(player, WON)
    send(stranger, invite(phone))
    send(phone, invite(player))
    assert listed(stranger) == [uid]


def test_an_unlinked_device_starts_afresh_and_cannot_come_back(player, phone, stranger, app):
    uid = keep(phone, WON)
    send(phone, invite(player))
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
    monkeypatch.setattr(batching, "BATCH", 2)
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
        (0, "shares invitations imports departures"),
    ):
        for table in tables.split():
            assert run_sql(app, f"SELECT count(*) FROM {table}") == [(rows,)]


def test_a_link_keeps_the_preferences_of_both(player, phone):
    phone.prefer(large_print=True, theme="dark")
    player.prefer(sounds=True, theme="light")
    page = send(phone, invite(player)).page.html
    assert {"data-large-print", "data-sounds"} <= set(page.attrs)
    assert page["data-theme"] == "light"


@pytest.mark.parametrize(("makers", "joiners"), [("winnable", "tricky"), ("tricky", "any")])
def test_the_kind_of_deal_that_a_links_maker_chose_stays(player, phone, makers, joiners):
    phone.open("/nestor/1").click(f"[name=kind-nestor][value={joiners}]")
    phone.open("/pyramid/1").click("[name=kind-pyramid][value=gentle]")
    player.open("/nestor/1").click(f"[name=kind-nestor][value={makers}]")
    chosen = Preferences.from_json(json.loads(export(send(phone, invite(player))))["preferences"])
    assert [chosen.deal_kind(GAMES[id]) for id in ("nestor", "pyramid")] == [makers, "gentle"]


@pytest.mark.slow
def test_a_link_keeps_what_either_device_was_shown(player, phone, stranger):
    shared = send(stranger, f"/history/{keep(stranger, WON)}/share").page.select_one("#result-link")
    keep(phone, LOST)
    phone.open(f"{shared['value']}/replay")
    send(phone, invite(player))
    keep(player, WON)
    assert [play["was_shown"] for play in json.loads(export(player))["plays"]] == [False, True]


@pytest.mark.slow
def test_a_double_tap_links_unlinks_and_deletes_once(player, phone):
    uids = {keep(player, WON), keep(phone, LOST)}
    assert twice_at_once(phone, invite(player)) == ["devices-linked"] * 2
    assert set(listed(phone)) == uids
    _, unlink = unlink_addresses(player)
    assert twice_at_once(player, unlink) == ["that-device-unlinked"] * 2
    assert twice_at_once(player, "/data/delete") == ["all-deleted"] * 2


def test_a_borrowed_computer_unlinks_itself_and_leaves_the_owner_alone(player, phone):
    uid = keep(player, WON)
    send(phone, invite(player))
    owners, own = unlink_addresses(phone)
    assert phone.open(own).read("h1") == "Unlink this device?"
    assert send(phone, own).news == phone.resend().news == "this-device-unlinked"
    assert phone.forge(owners).response.status_code == 404
    assert (listed(player), listed(phone)) == ([uid], [])


def test_the_last_device_cannot_unlink_itself(player, phone):
    uid = keep(player, WON)
    send(phone, invite(player))
    own, other = unlink_addresses(player)
    send(player, other)
    assert player.open(own).path == "/devices"
    assert player.forge(own).response.status_code == 404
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


@pytest.mark.parametrize("batches", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (0, 2))])
def test_a_merge_that_was_cut_short_finishes_at_the_next_start(
    player, phone, app, make_app, monkeypatch, batches
):
    uids = {keep(player, WON), *(keep(phone, LOST) for _ in range(5))}
    with outage_after(monkeypatch, batches):
        assert send(phone, invite(player)).response.status_code == 503
        assert len(listed(phone)) == 1 + 2 * batches
        assert "still coming" in player.open("/data").read(".callout")
    make_app()
    wait_for_the_background()
    assert (count(app, "players"), count(app, "departures")) == (1, 0)
    assert set(listed(player)) == set(listed(phone)) == uids


@pytest.mark.slow
def test_after_an_outage_anybodys_next_request_sets_the_work_going(
    player, phone, stranger, app, monkeypatch
):
    keep(phone, LOST, LOST, LOST)
    with outage_after(monkeypatch, 1):
        send(phone, invite(player))
    assert count(app, "departures") == 1
    stranger.open("/privacy")
    wait_for_the_background()
    assert len(listed(player)) == 3


@pytest.mark.slow
def test_the_background_thread_says_why_it_must_wait(player, phone, make_app, monkeypatch, caplog):
    start = pending_jobs._Resumer.start
    with outage_after(monkeypatch, 0):
        send(phone, invite(player))
        start(make_app().extensions["resumer"])
        wait_for_the_background()
    assert "A merge or deletion must wait" in caplog.text


@pytest.mark.slow
def test_plays_on_their_way_follow_a_second_link_and_are_in_an_export(
    player, phone, stranger, monkeypatch
):
    keep(phone, LOST, LOST, LOST)
    with outage_after(monkeypatch, 1):
        send(phone, invite(player))
        send(player, invite(stranger))
        assert listed(stranger) == []
    assert len(json.loads(export(stranger))["plays"]) == 3


def test_a_deletion_that_was_cut_short_shows_nothing_and_finishes(
    player, phone, stranger, app, make_app, monkeypatch
):
    keep(player, WON, WON, WON)
    uid = keep(phone, LOST, LOST, LOST)
    shared = send(phone, f"/history/{uid}/share").page.select_one("#result-link")["value"]
    stamp = player.open("/data/delete").page.select_one("#forget")["data-stamp"]
    with outage_after(monkeypatch, 1):
        send(phone, invite(player))
        assert player.client.get("/data/stamp").text == stamp
        assert send(player, "/data/delete").response.status_code == 503
        assert (listed(player), listed(phone), count(app, "plays")) == ([], [], 6)
        assert stranger.open(shared).response.status_code == 404
        kept = keep(player, WON)
        assert player.client.get("/data/stamp").text not in (stamp, "")
    make_app()
    wait_for_the_background()
    assert (count(app, "players"), count(app, "plays"), listed(player)) == (1, 1, [kept])
