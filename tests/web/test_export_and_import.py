"""Export and import."""

import csv
import errno
import gzip
import io
import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine import GAMES, MAX_MOVES, Deal, Step, Timeline
from app.records import transfer
from app.records.db.transactions import transaction
from app.records.errors import BadExport
from app.records.play import shown
from app.records.transfer import entries, imports
from app.records.transfer.reader import read_export
from app.records.transfer.replay import replay_all
from app.web.http import limits
from app.web.views import data
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import as_visitor, export, figures, keep, listed, run_sql, send, upload
from tests.support.player import Player, stored_plays

WON, LOST = winning_hand("wish"), losing_hand("wish")
FILE = (Path(__file__).parents[1] / "fixtures" / "export-v1.json").read_bytes()
TEXT, PLAYS = FILE.decode(), json.loads(FILE)["plays"]


def changed(**changes):
    return json.dumps(json.loads(FILE) | changes).encode()


def read(content):
    return [json.loads(bytes(play)) for play in read_export(io.BytesIO(content)).plays]


def row_of(play):
    entry = entries.read_entry(msgspec.Raw(json.dumps(play)))
    [reached] = replay_all([(entry.game, entry.number, entry.moves, entry.cursor)])
    return entries.columns_of(entry, reached)


def test_export_then_import_gives_equal_figures_and_a_second_import_adds_nothing(player, stranger):
    keep(player, *map(winning_hand, GAMES), *map(losing_hand, GAMES))
    plays = 2 * len(GAMES) + 2
    keep(player, WON.rewind(4), undos=12, saw_odds=True)
    keep(player, LOST.rewind(1), give_up=True, hints=1, restarts=1)
    file = export(player.prefer(large_print=True))

    assert upload(stranger, file).read("[data-imported]") == f"{plays} games added."
    assert figures(stranger) == figures(player)
    assert stranger.read(".plays") == player.read(".plays")
    assert stranger.page.html.has_attr("data-large-print")
    assert upload(stranger, file).read("[data-imported]") == (
        f"No games were added. {plays} games were here already."
    )
    assert export(stranger).splitlines()[1:] == file.splitlines()[1:]
    assert stranger.sit(WON.deal).press("redo").counter("pairs-cleared") == 5


def test_an_export_holds_no_identity_or_token(player, stranger, app):
    send(player, f"/history/{keep(player, WON)}/share")
    player.client.set_cookie("wishdeck-zone", "Europe/Oslo")
    invitation = send(player, "/devices/link").path.rsplit("/")[-1]
    [secrets] = run_sql(app, "SELECT devices.id, token FROM devices, shares")
    files = export(player).decode() + player.client.get("/data/export.csv").text
    assert not any(secret in files for secret in (*secrets, invitation, "Oslo", "player"))
    assert json.loads(export(stranger))["plays"] == []


def test_an_empty_history_imports_too(player):
    assert upload(player, export(player)).read("[data-imported]") == "No games were added."


def test_plays_are_counted_alike_on_their_way_out_and_in(player):
    keep(player, WON, LOST)
    player.open("/wish/11").press("wish").open("/wish/12").press("wish")
    saved, file = player.open("/data").page.select_one("[data-plays]"), export(player)
    send(player, "/data/delete")
    for count in ("data-added", "data-known"):
        report = upload(player, file).page.select_one("[data-imported]")
        assert report[count] == saved["data-plays"] == "2"
    assert player.open("/wish/11").status == "playing"


@pytest.mark.parametrize("moment", ["2999-12-31T23:59:59.999999Z", "1970-01-01T00:00:00Z"])
def test_a_play_from_the_edge_of_time_damages_no_other(player, moment):
    keep(player, LOST)
    (lost,) = json.loads(export(player))["plays"]
    lost["opened_at"] = moment
    other = LOST.deal.game.legal_moves(LOST.rewind(0).table)
    begun = {"result": "unfinished", "day": None, "finished_at": None, "cursor": 1}
    rival = lost | begun | {"moves": str(next(move for move in other if move != LOST.moves[0]))}
    send(player, "/data/delete")
    for play in (lost, rival):
        upload(player, changed(plays=[play]))
    player.open(address(LOST.deal)).press("restart")
    assert len(json.loads(export(player))["plays"]) == 3


def test_the_csv_has_a_row_a_play(player, clock):
    clock("2026-04-05T06:07:08Z")
    keep(player, WON, hints=1)
    keep(player, Timeline.replay(LOST.deal))
    response = player.client.get("/data/export.csv")
    assert response.headers["Content-Disposition"] == "attachment; filename=wishdeck-2026-04-05.csv"
    [won] = csv.DictReader(io.StringIO(response.data.decode("utf-8-sig")))
    assert list(won.values()) == [
        *("2026-04-05", "wish", str(WON.deal.number), "won", "FALSE", "0", "FALSE", "FALSE"),
        *("0", "0", "1", "FALSE", "FALSE", "fresh", "2026-04-05 06:07:08", "2026-04-05 06:07:08"),
        *("16", WON.notation, "FALSE", ""),
    ]


def test_a_sound_copy_mends_a_damaged_play(player, app):
    keep(player, WON)
    file = export(player)
    run_sql(app, "UPDATE plays SET moves = '??'")
    assert "1 game updated" in upload(player, file).read("[data-imported]")
    assert [play.moves for play in stored_plays(app)] == [WON.notation]


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        changed(note="Zoë").replace(b"\\u00eb", "ë".encode("cp1252")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        b"\n\n" + json.dumps(json.loads(FILE), indent="\t", sort_keys=True).encode() + b"\n\n",
        changed(note={"from": ["Zoë"]}, version=1.0),
    ],
    ids=[
        "bom",
        "utf-16",
        "utf-16-be",
        "utf-32",
        "ansi",
        "crlf",
        "cr",
        "sorted-and-indented",
        "more-keys",
    ],
)
def test_a_file_that_an_editor_saved_again_reads_the_same(content):
    assert read(content) == PLAYS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Wishdeck history"),
        (b"[1, 2]", "not a Wishdeck history"),
        (b'{"name": "something else"}', "not a Wishdeck history"),
        ("\ufeffday,game,deal\r\n".encode(), "spreadsheet"),
        (gzip.compress(FILE), "compressed"),
        (FILE.replace(b"},\n", b"}\n", 1), "damaged"),
        (FILE + FILE, "damaged"),
        (changed(version=2), "newer Wishdeck"),
        (b'{"plays": [{"x": 1}], "format": "wishdeck-history", "version": 7}', "newer Wishdeck"),
        (changed(version="one"), "“version”"),
        (changed(plays=None), "no list of games"),
        (b'{"plays": ' + b"[" * 100_000, "not a Wishdeck history"),
        (b'{"version": ' + b"9" * 9000 + b"}", "not a Wishdeck history"),
        (b'{"plays": [' + b"0," * 300_000 + b"0]}", "far too large"),
        (b'{"plays": ["\\q"]}', "damaged"),
        (b'{"format": "wishdeck-history", "version": NaN}', "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_by_its_cause(content, cause):
    with pytest.raises(BadExport, match=cause):
        read(content)


def test_a_file_cut_anywhere_is_called_cut_off():
    for length in range(1, len(FILE.rstrip()), 7):
        with pytest.raises(BadExport, match="its end is missing"):
            read(FILE[:length])


def test_a_refused_file_is_explained_and_leaves_nothing_behind(player, app):
    assert upload(player, FILE[:-20]).response.status_code == 400
    assert "its end is missing" in player.read("[role=alert]")
    assert "Choose a file" in player.forge("/data/import").read("[role=alert]")
    for table in ("plays", "players"):
        assert run_sql(app, f"SELECT count(*) FROM {table}") == [(0,)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": "7C-AS", "cursor": 1}, "cannot be played"),
        ({"moves": WON.notation + " draw"}, "cannot be played"),
        ({"moves": "draw " * (MAX_MOVES + 1)}, "limit of 5,000"),
        ({"cursor": 3}, "“result” does not agree"),
        ({"cursor": 17}, "no move 17"),
        ({"given_up": True}, "“given_up” does not agree"),
        ({"game": "chess"}, "“game”"),
        ({"deal": 10**30}, "“deal”"),
        ({"hints": -1}, "“hints”"),
        ({"id": "\0" * 32}, "“id”"),
        ({"started_at": "0001-01-01T00:00:00+14:00"}, "“started_at”"),
        ({"started_at": "2026-01-01T00:00:00"}, "“started_at”"),
        ({"day": "01/11/2026"}, "“day” is missing or not valid"),
        ({"daily_on": "9999-12-31"}, "“daily_on”"),
        ({"day": "9999-12-31"}, "dates do not agree"),
        ({"finished_at": None}, "dates do not agree"),
    ],
)
def test_a_play_is_replayed_and_not_believed(changes, cause):
    won = PLAYS[0] | {"deal": WON.deal.number, "moves": WON.notation}
    assert row_of(won)["cards_left"] == 0
    with pytest.raises(BadExport, match=cause):
        row_of(won | changes)


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(st.characters() | st.sampled_from("\0\ud800")),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


@given(junk=JUNK)
def test_junk_in_any_field_costs_that_play_at_most(junk):
    for key in entries.COLUMNS:
        try:
            assert row_of(PLAYS[0] | {key: junk})["result"] == "won"
        except BadExport as error:
            assert str(error).isprintable()


def test_a_damaged_play_is_named_and_spares_the_rest(player):
    junk = [PLAYS[0] | {"id": "f" * 32, "moves": "\0-QH"}, 7, {"id": []}]
    upload(player, changed(plays=[*PLAYS[:3], *junk, *PLAYS], preferences={"theme": [{}]}))
    assert player.read(".warning").startswith("3 damaged games were left out. The first is game 4")
    assert len(listed(player)) == len(PLAYS)


@pytest.mark.parametrize("half", ["\ud800", "\udc00", "\ud83d\ud83d\ude00\ude00"])
def test_half_of_a_character_costs_only_its_play(player, half):
    junk = PLAYS[0] | {"id": "f" * 32, "moves": half}
    upload(player, changed(plays=[junk, *PLAYS], nickname="Ann \U0001f600"))
    assert player.read(".warning").startswith("1 damaged game")
    assert len(listed(player)) == len(PLAYS)
    assert json.loads(export(player))["nickname"] == "Ann \U0001f600"


def test_a_play_that_went_further_elsewhere_is_brought_up_to_date(player, stranger):
    keep(player, WON.rewind(15))
    older = export(player)
    upload(stranger, older)
    player.sit(WON.deal).press("redo")
    assert "1 game updated" in upload(stranger, export(player)).read("main")
    assert "1 game was here already" in upload(stranger, older).read("main")
    assert figures(stranger) == figures(player)


def test_an_import_keeps_the_preferences_of_both(player):
    upload(player.prefer(sounds=True), FILE)
    assert {"data-sounds", "data-four-colours"} <= set(player.page.html.attrs)


def test_the_import_takes_a_large_request_and_names_its_limit(make_app):
    player = Player(make_app(max_request_bytes=100_000, max_import_bytes=1_000_000))
    large, too_large = (FILE.replace(b"},\n", b"}," + b" " * pad) for pad in (140_000, 170_000))
    assert upload(player, large).read("[data-imported]") == f"{len(PLAYS)} games added."
    assert upload(player, too_large).response.status_code == 413
    assert "larger than 1 MB" in player.read("[role=alert]")


@pytest.mark.slow
def test_only_two_long_exports_run_at_once(player, stranger, monkeypatch):
    monkeypatch.setattr(data, "LONG_EXPORT", 1)
    keep(player, WON, LOST)
    keep(stranger, WON)
    get = partial(player.client.get, "/data/export.csv")
    with get(), get(), ThreadPoolExecutor(1) as elsewhere:
        refused = elsewhere.submit(player.open, "/data/export.json").result()
        assert "try again in a minute" in refused.read("main")
        assert len(json.loads(elsewhere.submit(export, stranger).result())["plays"]) == 1
    with get() as response:
        assert response.status_code == 200


def test_the_page_warns_when_the_site_has_no_room_for_an_upload(player, monkeypatch):
    for room, warns in ((10**12, False), (100_000, True)):
        monkeypatch.setattr(limits, "room_for_upload", lambda room=room: room)
        page = player.open("/data").page
        assert (bool(page.select("#no-room")), page.select_one("#import")["data-room"]) == (
            warns,
            str(room),
        )


def test_a_file_that_the_disk_has_no_room_for_is_explained(player, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("werkzeug.formparser.SpooledTemporaryFile", full_disk)
    assert upload(player, FILE).response.status_code == 507
    assert "no room" in player.read("[role=alert]")


def test_uploads_are_rationed(make_app):
    player = Player(make_app(imports_per_hour=1))
    assert [upload(player, FILE).response.status_code for _ in range(2)] == [200, 429]


def test_the_largest_play_fits_the_sizes_that_exports_count_on(player, stranger):
    longest = Timeline.replay(Deal(GAMES["cunning-draw"], 999_999_999), [Step.DRAW] * MAX_MOVES)
    most = dict.fromkeys(("undos", "restarts", "hints"), 999_999_999)
    days = dict.fromkeys(("daily_on", "done_on"), date(2026, 1, 1))
    keep(player, longest, give_up=True, origin="winnable", **most, **days)
    file = export(player)
    assert len(file.splitlines()[1]) + 2 <= transfer.BYTES_PER_PLAY + len(longest.notation)
    assert upload(stranger, file).read("[data-imported]") == "1 game added."


def test_a_history_too_long_for_one_file_is_exported_in_parts(make_app):
    app = make_app(max_import_bytes=2400)
    player, stranger = Player(app), Player(app)
    keep(player, *[WON] * 5)
    links = [link["href"] for link in player.open("/data").page.select("a[href*='export.json']")]
    assert len(links) == 3
    for link in links:
        upload(stranger, player.client.get(link).data)
    assert listed(stranger) == listed(player)
    assert player.open("/data/export.json?part=4").response.status_code == 404


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("damage", "key", "value"),
    [
        ("moves = '??'", "moves", "??"),
        ("result = 'maybe'", "result", "maybe"),
        ("started_at = 'noon'", "started_at", "noon"),
        ("moves = CAST(x'ff' AS TEXT)", "moves", "\ufffd"),
    ],
)
def test_a_damaged_play_is_exported_as_it_is(player, stranger, app, damage, key, value):
    keep(player, LOST)
    run_sql(app, f"UPDATE plays SET {damage} WHERE uid = :uid", uid=keep(player, WON))
    file = export(player)
    assert value in [play[key] for play in json.loads(file)["plays"]]
    assert len(player.client.get("/data/export.csv").text.splitlines()) == 3
    assert upload(stranger, file).read(".warning").startswith("1 damaged game")
    assert len(listed(stranger)) == 1


def test_every_shown_deal_travels(make_app):
    app = make_app(max_import_bytes=400_000)
    player, stranger = Player(app), Player(app)
    layouts = [("wish", number) for number in range(1, 9002)]
    with as_visitor(player) as visitor, transaction():
        shown.add(visitor.lock(), layouts)
    for link in player.open("/data").page.select("a[href*='export.json']"):
        upload(stranger, player.client.get(link["href"]).data)
    with as_visitor(stranger) as visitor:
        assert sorted(shown.layouts_of(visitor.player_id)) == layouts


def test_imports_cannot_add_shown_deals_without_end(player, monkeypatch):
    monkeypatch.setattr("app.records.play.room.MAX_SHOWN", 3)
    upload(player, changed(shown=[["wish", 1], ["wish", 2]]))
    assert "no room" in upload(player, changed(shown=[["wish", 3], ["wish", 4]])).read(
        "[role=alert]"
    )
    assert len(json.loads(export(player))["shown"]) == 2


@pytest.mark.parametrize("key", ["plays", "shown", "unknown"])
@pytest.mark.parametrize("item", ["0", "[[{}]]", '{"note": "😀' + "a" * 250_000 + '"}'], ids=len)
def test_no_shape_of_file_takes_many_times_its_size_in_memory(player, key, item):
    items = ",".join([item] * (4_000_000 // (len(item) + 1)))
    file = io.BytesIO(changed(**{key: "HERE"}).replace(b'"HERE"', f"[{items}]".encode()))
    with as_visitor(player) as visitor:
        tracemalloc.start()
        try:
            with suppress(BadExport):
                imports.import_history(visitor, file)
            assert tracemalloc.get_traced_memory()[1] < 6 * len(items)
        finally:
            tracemalloc.stop()
