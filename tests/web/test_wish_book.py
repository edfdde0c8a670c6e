"""The wishes that are stored with a history, as a browser without JavaScript has them."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import insert

from app.records.db.transactions import transaction
from app.records.history import wishes
from app.records.people import merging, players
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import as_visitor, export, keep, send, upload
from tests.support.player import Player, stored_plays

EXPORT = (Path(__file__).parents[1] / "fixtures/export-v1-wishes.json").read_bytes()
FAMILY = "👩‍👩‍👧‍👦"


def book(player):
    return [q.get_text() for q in player.another_tab().open("/wishes").page.select("#stored q")]


def move(player, *texts, day="2027-01-10", path="/wish/9"):
    """As the book's script does."""
    each = {"day": day, "path": path, "play": ""}
    fields = {name: [value] * len(texts) for name, value in each.items()}
    return player.forge("/wishes/move", text=list(texts), **fields).response


def id_of(player):
    with as_visitor(player) as visitor:
        return visitor.player_id


def merge(app, guest, host):
    with app.app_context(), transaction():
        players.lock(guest, host)
        merging.merge(guest, host)


@pytest.fixture
def winner(player):
    return player.play(winning_hand("wish")).click("#wish-book")


def test_a_wish_is_stored_once_as_text_and_only_by_its_winner(winner, stranger):
    path, wish = winner.path, '<b>Snow</b> & "ice"'
    assert stranger.forge(path, text="Mine").response.status_code == 404
    assert winner.click("#write button", text=wish).news == "wish-stored"
    assert (book(winner.resend()), book(stranger)) == ([wish], [])
    assert not winner.open(path).page.select("#write")
    assert winner.click("#stored small a").read("#written-wish") == f"“{wish}”"
    assert "Snow" not in stranger.play(winning_hand("wish")).response.text


def test_only_a_won_wish_grants_one(app, player):
    keep(player, losing_hand("wish"), winning_hand("nestor"))
    for play in stored_plays(app):
        assert player.forge(f"/wishes/won/{play.uid}", text="A").response.status_code == 404
    assert book(player) == []


def test_a_wish_is_counted_in_letters_and_a_refused_one_stays_in_its_field(winner):
    for typed, reason in ((FAMILY * 121, "120 letters"), (" ", "write your wish")):
        assert reason in winner.click("#write button", text=typed).read("#wish-error")
        assert winner.page.select_one("#write [name=text]")["value"] == typed
    assert book(winner.click("#write button", text=FAMILY * 120)) == [FAMILY * 120]


def test_a_move_takes_long_wishes_whole_and_says_which_it_left(player):
    for _ in range(2):
        assert move(player, "x" * 500, "y" * 2001, "a\0b").json == [True, False, True]
    assert move(player, "z", path="//elsewhere.example").json == [False]
    assert move(player, "z", day="never").json == [False]
    assert sorted(book(player)) == ["a b", "x" * 500]


def test_one_wish_or_all_are_deleted_and_only_by_their_player(player, stranger):
    move(player, "A kite", "A pony"), move(stranger, "A kite", "A pony")
    gone, left = book(player)
    assert player.open("/wishes").click("#stored .icon-button").read("q") == gone
    player.click("#delete-for-good").resend()
    assert (book(player), book(stranger)) == ([left], [gone, left])
    player.click("#clear-book").click("#delete-for-good").resend()
    assert (book(player), book(stranger)) == ([], [gone, left])


def test_an_export_with_wishes_imports_once_and_exports_the_same(player):
    upload(upload(player, EXPORT), EXPORT)
    assert book(player) == ["<b>Snow</b> & a sledge 🛷", "Собака"]
    assert json.loads(export(player))["wishes"] == json.loads(EXPORT)["wishes"]


@pytest.mark.parametrize("damage", [(b"/wish/14", b"javascript:1"), (b"Snow", b"Sn\xf6w")])
def test_a_file_with_a_damaged_wish_is_refused_by_name(player, damage):
    upload(player, EXPORT.replace(*damage))
    assert "wishes" in player.read("#import-error")
    assert book(player) == []


def test_a_large_book_is_exported_in_parts(player, stranger, monkeypatch):
    monkeypatch.setattr("app.records.transfer.exports.MAX_HEADER_BYTES", 1000)
    move(player, "x" * 600, "y" * 600)
    for part in (1, 2):
        assert len(book(upload(stranger, export(player, f"?part={part}")))) == part


def test_a_full_book_refuses_more_but_a_merge_and_its_export_lose_nothing(
    app, player, stranger, monkeypatch
):
    monkeypatch.setattr(wishes, "MAX_WISHES", 2)
    move(player, "A", "B"), move(stranger, "B", "C")
    assert "is full" in move(player, "D").text
    assert move(player, "A").json == [True]
    merge(app, id_of(stranger), id_of(player))
    assert sorted(book(player)) == sorted(book(stranger)) == ["A", "B", "C"]
    assert book(upload(Player(app), export(player))) == book(player)


def test_deleting_everything_leaves_no_wish(app, player):
    move(player, "A kite")
    owner = id_of(player)
    send(player, "/data/delete")
    with app.app_context():
        assert wishes.wishes_of(owner) == []


def test_racing_presses_neither_double_a_wish_nor_pass_the_cap(player, monkeypatch):
    monkeypatch.setattr(wishes, "MAX_WISHES", 4)
    move(player, "First")

    def slow_insert(table):  # So that all eight would count the book before any had added to it.
        time.sleep(0.2)
        return insert(table)

    monkeypatch.setattr(wishes, "insert", slow_insert)
    with ThreadPoolExecutor(8) as pool:
        codes = pool.map(lambda n: move(player.another_tab(), "Same", str(n)).status_code, range(8))
        assert sorted(codes) == [200] * 2 + [403] * 6
    assert len(book(player)) == 4


def test_a_wish_that_races_a_merge_or_a_deletion_is_stored_or_refused(app, player, stranger):
    move(player, "Ours"), move(stranger, "Theirs")
    both = id_of(stranger), id_of(player)
    deleting = player.another_tab().open("/wishes").click("#stored .icon-button")
    with ThreadPoolExecutor(8) as pool:
        sent = {n: pool.submit(move, stranger.another_tab(), n) for n in "ABC"}
        merged = pool.submit(merge, app, *both)
        deleted = pool.submit(deleting.click, "#delete-for-good")
        sent |= {n: pool.submit(move, stranger.another_tab(), n) for n in "DEF"}
    merged.result()
    codes = {n: answer.result().status_code for n, answer in sent.items()}
    codes["Ours"] = {200: 409, 409: 200}[deleted.result().response.status_code]
    assert set(codes.values()) <= {200, 409}
    assert set(book(player)) == {"Theirs", *(n for n, code in codes.items() if code == 200)}
