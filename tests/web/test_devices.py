"""Linking devices, unlinking them, and deleting everything."""

import pytest

from app.records.db import batching
from tests.hands import losing_hand, winning_hand
from tests.histories import export, figures, keep, listed, run_sql, send, upload
from tests.player import Player

WON, LOST = winning_hand("wish"), losing_hand("wish")


@pytest.fixture
def phone(app):
    return Player(app)


def invite(player):
    return send(player, "/devices/link").path


def unlink_addresses(player):
    return [form["action"] for form in player.open("/devices").page.select(".devices form")]


def test_a_link_asks_first_and_then_merges_both_histories(player, phone, app, monkeypatch):
    monkeypatch.setattr(batching, "BATCH", 2)
    uids = {keep(player, WON), *(keep(phone, LOST) for _ in range(4))}
    link = invite(player)
    assert player.page.select_one(".qr svg")
    assert link.rsplit("/")[-1] not in str(run_sql(app, "SELECT * FROM invitations"))

    assert "bring along its 4 plays" in phone.open(link).read("main")
    assert len(listed(player)) == 1
    send(phone, link)
    assert set(listed(player)) == set(listed(phone)) == uids
    assert len(run_sql(app, "SELECT id FROM players")) == 1


def test_a_game_goes_on_from_the_other_device(player, phone):
    player.sit(WON.deal).make(WON.played[:2])
    send(phone, invite(player))
    assert phone.open("/wish").counter("pairs-cleared") == 2


def test_a_link_works_once(player, phone, stranger):
    keep(player, WON)
    link = invite(player)
    send(phone, link)
    assert send(phone, link).response.status_code == 410
    assert stranger.open(link).response.status_code == 410
    assert send(stranger, link).response.status_code == 410
    assert figures(stranger) == {}


def test_a_link_expires_and_a_new_one_replaces_the_last(player, phone, clock):
    clock("2026-05-01T12:00Z")
    replaced, link = invite(player), invite(player)
    assert send(phone, replaced).response.status_code == 410
    clock("2026-05-01T12:09:59Z")
    assert phone.open(link).response.status_code == 200
    clock("2026-05-01T12:10Z")
    assert send(phone, link).response.status_code == 410


def test_its_maker_cannot_use_a_link_up(player, phone):
    uid = keep(player, WON)
    link = invite(player)
    send(player, link)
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
    [unlink] = unlink_addresses(player)
    assert not any(id in player.response.text for (id,) in run_sql(app, "SELECT id FROM devices"))
    for outsider in (stranger, phone):
        assert send(outsider, unlink).response.status_code == 404

    assert "unlinked" in send(player, unlink).read(".callout")
    assert send(player, unlink).response.status_code == 404
    assert send(phone, spare).response.status_code == 410
    assert (listed(player), listed(phone)) == ([uid], [])
    assert phone.sit(LOST.deal).status == "playing"


def test_deleting_everything_leaves_no_row_of_the_player(player, phone, stranger, app, monkeypatch):
    monkeypatch.setattr(batching, "BATCH", 2)
    send(player, f"/history/{keep(player, LOST, LOST, WON)}/share")
    upload(player, export(player))
    send(phone, invite(player))
    invite(player.prefer(sounds=True))
    assert "3 plays" in player.open("/data/delete").read("main")
    send(stranger, "/data/delete")
    theirs = keep(stranger, WON)
    assert len(listed(player)) == 3

    for _ in range(2):
        assert send(player, "/data/delete").read("h1") == "No games yet"
    assert (listed(phone), listed(stranger)) == ([], [theirs])
    for rows, tables in ((1, "players devices plays"), (0, "shares invitations imports")):
        for table in tables.split():
            assert run_sql(app, f"SELECT count(*) FROM {table}") == [(rows,)]


@pytest.mark.parametrize(("maker_chose", "kept"), [(False, "large-print"), (True, "sounds")])
def test_a_joiners_preferences_stand_unless_the_maker_has_some(player, phone, maker_chose, kept):
    phone.prefer(large_print=True)
    link = invite(player.prefer(sounds=maker_chose))
    send(phone, link)
    assert {"data-large-print", "data-sounds"} & set(phone.page.html.attrs) == {f"data-{kept}"}
    assert "linked to 1 other" in player.open(link).read("main")
