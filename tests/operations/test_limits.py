"""Limits on size, on moves and on rates."""

import io

import pytest
from werkzeug.exceptions import BadRequestKeyError, ClientDisconnected, Locked

from app.web.http.limits import Buckets
from app.web.http.network import subscriber_of
from tests.support.player import Player, stored_plays


def at(app, address):
    player = Player(app)
    player.client.environ_base["REMOTE_ADDR"] = address
    return player.open("/cunning-draw/1")


def test_a_bucket_empties_and_refills_but_never_beyond_its_size():
    buckets = Buckets(2, seconds=60)
    assert [buckets.take("a", now) for now in (0, 0, 0, 15, 30, 30)] == [0, 0, 30, 15, 0, 30]
    assert [buckets.take("a", 9000) for _ in range(3)] == [0, 0, 30]


def test_beyond_their_bound_the_buckets_forget_whoever_has_been_idle_longest():
    buckets = Buckets(1, seconds=60, max_keys=2)
    assert [buckets.take(key, 0) for key in "abacab"] == [0, 0, 60, 0, 60, 0]


def test_an_ipv6_network_counts_as_one_address():
    assert subscriber_of("2001:db8::1") == subscriber_of("2001:db8::ffff:2") == "2001:db8::/64"
    assert subscriber_of("2001:db8:0:1::1") == "2001:db8:0:1::/64"
    assert subscriber_of("::ffff:192.0.2.1") == subscriber_of("192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize(
    ("setting", "action", "words"),
    [
        ("clicks_per_minute", "draw", "too many clicks"),
        ("searches_per_minute", "hint", "too many hints"),
        ("new_players_per_hour", "draw", "too many new players"),
    ],
)
def test_a_rate_refuses_one_address_and_spares_the_others(make_app, setting, action, words):
    app = make_app(**{setting: 1})
    first, second, elsewhere = at(app, "192.0.2.1"), at(app, "192.0.2.1"), at(app, "192.0.2.2")
    assert first.press(action).response.status_code == 200
    refusal = second.press(action).response
    assert (refusal.status_code, refusal.mimetype) == (429, "text/plain")
    assert words in refusal.text
    assert 0 < int(refusal.headers["Retry-After"]) <= 3600
    assert len(stored_plays(app)) == 1
    assert elsewhere.press(action).response.status_code == 200


def test_a_winnable_deal_and_a_guide_count_as_searches(make_app):
    player = Player(make_app(searches_per_minute=1))
    paths = ("/wish-open", "/wish", "/wish-open", "/fourteen-out/86420/guide")
    assert [player.open(path).response.status_code for path in paths] == [200, 200, 429, 429]
    assert player.read("h1") == "Please wait"


def test_imports_have_a_size_and_a_rate_of_their_own(make_app):
    player = Player(make_app(max_import_bytes=200_000, imports_per_hour=2))

    def upload(size):
        export = player.client.get("/data/export.json").data + b" " * size
        return player.open("/data").submit("/data/import", file=(io.BytesIO(export), "a.json"))

    assert upload(100_000).response.status_code == 200
    assert upload(200_000).response.status_code == 413
    assert "larger than 0.2 MB" in player.read("main")
    assert upload(0).response.status_code == 429


def test_a_request_that_is_too_large_is_refused_clearly(player):
    refusal = player.open("/cunning-draw/1").forge(do="draw", hinted="x" * 70_000).response
    assert refusal.status_code == 413
    assert "cannot take so much" in refusal.text


@pytest.mark.parametrize("error", [ClientDisconnected(), BadRequestKeyError("key"), Locked()])
def test_a_librarys_own_english_never_reaches_a_player(app, player, monkeypatch, error):
    def refuse():
        raise error

    monkeypatch.setitem(app.view_functions, "home.show", refuse)
    assert player.open("/").response.status_code == error.code
    assert error.description not in player.read("main")
    assert player.read("h1") == "We did not understand that"


def test_a_full_play_takes_no_more_moves_but_can_be_undone(make_app):
    player = at(make_app(max_moves=2), "192.0.2.1").press("draw").press("draw")
    refusal = player.another_tab().press("draw").response
    assert refusal.status_code == 413
    assert "at most 2 moves" in refusal.text
    assert player.press("undo").counter("stock") == 15
