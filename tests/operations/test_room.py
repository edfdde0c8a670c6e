"""One player cannot fill the disk."""

import json

import pytest

from app.records.play import room
from tests.support.histories import export, send, upload
from tests.support.player import Player, stored_plays

pytestmark = pytest.mark.both_databases

FULL = "There is no room for more in your history."


def test_a_full_history_takes_no_new_game_until_one_is_deleted(app, player, stranger, monkeypatch):
    monkeypatch.setattr(room, "MAX_PLAYS", 2)
    for number in (1, 2):
        player.open(f"/cunning-draw/{number}").press("draw")
    refusal = player.another_tab().open("/cunning-draw/3").press("draw").response
    assert refusal.status_code == 403
    assert FULL in refusal.text
    assert player.press("draw").counter("stock") == 14
    assert stranger.open("/cunning-draw/3").press("draw").counter("stock") == 15

    send(player, f"/history/{stored_plays(app)[0].uid}/delete")
    assert player.open("/cunning-draw/3").press("draw").counter("stock") == 15


@pytest.mark.parametrize(("limit", "value"), [("MAX_PLAYS", 1), ("MAX_LETTERS", len("draw"))])
def test_an_import_that_does_not_fit_adds_nothing(app, player, monkeypatch, limit, value):
    files = [export(Player(app).open(f"/cunning-draw/{n}").press("draw")) for n in (1, 2)]
    monkeypatch.setattr(room, limit, value)
    assert FULL not in upload(player, files[0]).read("main")
    assert FULL in upload(player, files[1]).read("main")
    assert [play["deal"] for play in json.loads(export(player))["plays"]] == [1]
