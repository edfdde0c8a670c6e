"""The lasting link that brings a history to any browser."""

import pytest

from app.records.people.linking import OFFER_ENDS, PLAYS_WORTH_A_KEY
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import export, keep, link_up, listed, run_sql, send
from tests.support.player import Player

WON, LOST = winning_hand("wish"), losing_hand("wish")


@pytest.fixture
def phone(app):
    return Player(app)


def make_key(player):
    """Returns the key's link as an earlier release would have printed it."""
    link = player.open("/key/replace").submit("/key").page.select_one("#key-link")["value"]
    return link.replace("http://localhost/key/open#", "/key/")


def use(browser, key):
    return browser.open(key).submit("/key/open")


def works(app, key):
    return Player(app).open(key).response.status_code == 200


def test_a_key_asks_first_and_then_brings_the_history_to_any_browser(player, phone, app, clock):
    uids, key = {keep(player, WON)}, make_key(player)
    assert player.page.select_one(".qr svg")
    clock("2046-01-01T12:00Z")
    assert listed(phone.open(key)) == []
    for browser in (phone, Player(app)):
        assert use(browser, key).news == browser.resend().news == "key-used"
        assert set(listed(browser)) == uids


def test_the_saved_file_holds_the_key_and_nothing_else_does(player, app, caplog):
    caplog.set_level("INFO")
    key = make_key(player)
    token, file = (
        key.rsplit("/")[-1],
        player.click("#save-key").response,
    )
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert f'href="http://localhost/key/open#{token}"' in file.text and "<svg" in file.text
    stored = run_sql(app, "SELECT * FROM access_links, devices, players")
    pages = [player.open(path).response.text for path in ("/key", "/data", "/devices")]
    assert stored and token not in f"{stored} {export(player)} {pages} {caplog.text}"


def test_a_key_can_be_replaced_and_revoked_by_its_owner_alone(player, stranger, app):
    old = make_key(player)
    assert old[-32:] in player.resend().response.text
    new = make_key(player)
    shown = player.open("/key/revoke").page.select_one("[name=shown]")["value"]
    make_key(stranger)
    stranger.forge("/key/revoke", shown=shown)
    stranger.forge("/key", shown=shown)
    assert (works(app, old), works(app, new)) == (False, True)
    assert player.submit("/key/revoke").news == player.resend().news == "key-revoked"
    for path in ("/key/open", "/key/file"):
        assert stranger.forge(path, key=new).response.status_code == 410


@pytest.mark.parametrize("page", ["/key/replace", "/key/revoke"])
def test_an_old_question_ends_no_newer_key(player, app, page):
    make_key(player)
    question = player.another_tab().open(page)
    new = make_key(player)
    assert question.click("main form button").news == "asked-again"
    assert works(app, new)


def test_half_a_key_is_called_that(player):
    half = make_key(player)[:-9]
    assert "not a whole spare key" in send(player, "/key/open", key=half).read("[role=alert]")
    assert player.page.select_one("#typed-key")["value"] == half


def test_both_keys_outlive_a_merge_until_one_replaces_them(player, phone, stranger, app):
    uids, keys = {keep(player, WON), keep(phone, LOST)}, [make_key(player), make_key(phone)]
    link_up(player, phone)
    assert len(player.open("/key").page.select("[data-key]")) == 2
    assert set(listed(use(stranger, keys[1]))) == uids
    make_key(player)
    assert not any(works(app, key) for key in keys)


@pytest.mark.parametrize("form", [{}, {"keep_key": "on"}])
def test_unlinking_cancels_the_key_unless_the_player_keeps_it(player, phone, app, form):
    key = make_key(player)
    use(phone, key)
    unlink = player.open("/devices").page.select(".devices a")[1]["href"]
    assert player.open(unlink).page.select_one("[name=keep_key]:not([checked])")
    send(player, unlink, **form)
    assert works(app, key) == bool(form)


def test_deleting_everything_ends_the_key(player, app):
    key = make_key(player)
    send(player, "/data/delete")
    assert not works(app, key)


def test_keys_and_device_links_share_a_ration(make_app):
    client = make_app(new_players_per_hour=3).test_client()
    guesses = [f"{path}/{'0' * 32}" for path in ("/key", "/devices/link") * 2]
    assert [client.get(guess).status_code for guess in guesses] == [410, 410, 410, 429]
    assert client.get("/key").status_code == 200


def test_a_key_is_offered_for_a_while_when_there_is_something_to_lose(player, stranger, clock):
    def is_offered(player):
        return bool(player.open("/").page.select("#key-offer"))

    clock("2026-06-10T20:00Z")
    keep(player, *[LOST] * (PLAYS_WORTH_A_KEY - 1))
    clock("2026-06-11T20:00Z")
    assert not is_offered(player)
    keep(player, LOST)
    assert [is_offered(player), is_offered(player)] == [True, True]
    keep(player, *[LOST] * (OFFER_ENDS - 1))
    assert not is_offered(player)
    assert player.open("/data").page.select_one("#spare-key")["href"] == "/key"

    make_key(stranger)
    keep(stranger, *[LOST] * PLAYS_WORTH_A_KEY)
    clock("2026-06-12T20:00Z")
    assert not is_offered(stranger)


@pytest.mark.parametrize("games", [PLAYS_WORTH_A_KEY, OFFER_ENDS + 1])
def test_the_offer_of_a_key_waits_until_the_first_evening_is_over(player, clock, games):
    clock("2026-06-10T23:00Z")
    keep(player, *[LOST] * games)
    clock("2026-06-11T00:30Z")
    assert not player.open("/").page.select("#key-offer")
    clock("2026-06-11T18:00Z")
    assert player.open("/").page.select("#key-offer")
