"""Several players on one device."""

import json
from io import BytesIO

import pytest

from app.records.db.models.people import MOST_PLAYERS, PICTURES
from app.records.db.transactions import transaction
from app.records.people import merging, players
from tests.support.circles import make_circle, standings
from tests.support.hands import address, winning_hand
from tests.support.histories import export, run_sql, send
from tests.support.player import Player
from tests.support.sharing_a_device import add_player, on_device, switch_to, who_is_playing
from tests.support.tour import tour

pytestmark = pytest.mark.both_databases


@pytest.fixture
def family(player):
    """Mia is playing."""
    return add_player(add_player(player, "Dad"), "Mia")


def plays_by_nickname(app):
    query = "SELECT nickname, count(*) FROM plays JOIN players ON players.id = player_id GROUP BY 1"
    return dict(run_sql(app, query))


def exported(tab):
    return json.loads(export(as_grown_up(tab)))


def as_grown_up(tab):
    """A young player's other pages ask a question first."""
    return tab.open("/grown-up").submit("/grown-up", answer=56)


def test_somebody_who_plays_alone_sees_only_an_entry_in_settings(player):
    player.play(winning_hand("wish"))
    for path, links in (("/", 0), ("/history", 0), ("/preferences", 1)):
        assert len(player.open(path).page.select('a[href="/players"]')) == links
    assert "open each other’s games" in player.click("#players").read("main")


def test_a_new_player_starts_afresh_and_the_first_keeps_their_history(app, player):
    player.play(winning_hand("wish")).prefer(theme="dark")
    add_player(player, "Mia", young=True)
    assert list(on_device(player)) == ["Cat", "Mia"]
    mia = exported(player)
    assert (mia["plays"], mia["picture"]) == ([], "owl")
    assert (mia["preferences"]["young"], mia["preferences"]["theme"]) == (True, "system")
    first = exported(switch_to(player, "Cat"))
    assert (len(first["plays"]), first["picture"]) == (1, "cat")
    assert (first["preferences"]["young"], first["preferences"]["theme"]) == (False, "dark")


def test_changing_player_is_two_presses_on_pictures_from_home(family):
    family.open("/").click("#who-is-playing").click('[data-picture="cat"]').resend()
    assert family.path == "/"
    assert who_is_playing(family) == "Dad"


def test_each_has_their_own_language_and_a_new_player_begins_with_the_current_one(family):
    family.open("/language").submit("/language", language="ja")
    assert add_player(family, "Ken").page.html["lang"] == "ja"
    assert switch_to(family, "Dad").page.html["lang"] == "en"


def test_a_form_that_comes_twice_adds_one_player(family):
    assert add_player(family, "Tom").resend().news == "player-known"
    assert list(on_device(family)) == ["Dad", "Mia", "Tom"]


@pytest.mark.parametrize("nickname", [" ", "x" * 21])
def test_a_player_needs_a_nickname_that_fits(app, player, nickname):
    assert add_player(player, nickname).response.status_code == 422
    assert run_sql(app, "SELECT id FROM players") == []


def test_a_device_has_room_for_eight_with_a_picture_each(app, player):
    early = player.another_tab().open("/players")
    for number in range(MOST_PLAYERS):
        add_player(player, f"No. {number}")
    assert player.resend().response.status_code == 200
    assert len({button["data-picture"] for button in on_device(player).values()}) == MOST_PLAYERS
    assert not player.page.select("#add-player")
    assert "room for no more" in early.submit("/players", nickname="Late").read("[role=alert]")
    assert run_sql(app, "SELECT count(*) FROM players") == [(MOST_PLAYERS,)]


def test_a_stranger_can_neither_switch_to_a_player_nor_write_as_one(app, family, stranger):
    tag = on_device(family)["Mia"]["value"]
    assert stranger.forge("/players/switch", to=tag).response.status_code == 404
    for named in (tag, "no\0such"):
        stranger.forge("/players/change", player=named, nickname="Eve", picture="bee")
        assert stranger.response.status_code == 422
        assert stranger.forge("/preferences", player=named).response.status_code == 403
    assert run_sql(app, "SELECT nickname FROM players ORDER BY id") == [("Dad",), ("Mia",)]


def test_a_player_changes_their_nickname_picture_and_switch(family):
    offered = {box["value"] for box in family.open("/players").page.select("[name=picture]")}
    assert offered == set(PICTURES) - {"cat"}
    family.submit("/players/change", nickname="<b>Bea", picture="bee").resend()
    family.submit("/players/change", young=True)
    assert not family.page.select("[name=picture]")
    assert on_device(family)["<b>Bea"]["data-picture"] == "bee"
    assert exported(family)["preferences"]["young"]
    family.submit("/players/change", young=False)
    assert not exported(family)["preferences"]["young"]


@pytest.mark.parametrize("wrong", [{"nickname": "dad"}, {"picture": "cat"}, {"picture": "yeti"}])
def test_two_players_never_come_to_look_alike(family, wrong):
    family.forge("/players/change", **{"nickname": "Mia", "picture": "owl"} | wrong)
    assert family.response.status_code == 422
    assert on_device(family)["Mia"]["data-picture"] == "owl"


@pytest.mark.parametrize("htmx", [True, False])
def test_presses_in_an_older_tab_land_in_its_own_players_history(app, htmx):
    hand, tab = winning_hand("wish"), Player(app, htmx)
    tab.sit(hand.deal).make(hand.played[:1])
    add_player(tab.another_tab(), "Mia")
    assert tab.make(hand.played[1:]).status == "won"
    assert plays_by_nickname(app) == {"": 1}
    # Without a script each press leads to a new page, which has to be the same player's.
    assert who_is_playing(tab) == ("Mia" if htmx else "Cat")


def test_a_tab_from_before_anybody_played_writes_to_nobody_who_was_added(app, player):
    player.open(address(winning_hand("wish").deal))
    add_player(player.another_tab(), "Mia")
    assert player.press("wish").response.status_code == 403
    assert plays_by_nickname(app) == {}


def test_settings_and_circles_from_an_older_tab_are_its_own_players(family):
    settings, circles = (family.another_tab().open(path) for path in ("/preferences", "/circles"))
    switch_to(family, "Dad")
    settings.submit("/preferences", theme="dark")
    switch_to(family, "Dad")
    circles.submit("/circles", name="Class")
    mia = exported(family)
    assert (mia["nickname"], mia["circles"]) == ("Mia", ["Class"])
    dad = exported(switch_to(family, "Dad"))
    assert (dad["preferences"]["theme"], mia["preferences"]["theme"]) == ("system", "dark")
    assert dad["circles"] == []


@pytest.mark.sqlite_only
def test_every_form_that_posts_names_its_player_once(app):
    def look(tab):
        for form in tab.page.select('form[method="post"]'):
            assert len(form.select("input[name=player]")) == 1, tab.path

    tour(app, "en", look)


@pytest.mark.parametrize("playing", ["Dad", "Mia"])
def test_deleting_everything_removes_the_pages_player_and_no_other(app, family, playing):
    hand = winning_hand("wish")
    table = family.another_tab().sit(hand.deal)
    deleting = family.another_tab().open("/data/delete")
    switch_to(family, "Dad").play(hand)
    switch_to(family, playing)
    assert deleting.submit("/data/delete").path == "/players"
    deleting.resend()
    first, second = hand.played[0].cards
    assert table.pick(second.code, selected=first.code).response.status_code != 200
    assert list(on_device(family)) == ["Dad"]
    assert plays_by_nickname(app) == {"Dad": 1}


def test_shown_deals_and_handouts_are_each_players_own(app, family):
    family.open("/wish").open("/wish/7/guide")
    switch_to(family, "Dad").open("/")
    for table in ("shown_deals", "handouts"):
        query = f"SELECT DISTINCT nickname FROM {table} JOIN players ON players.id = player_id"
        assert run_sql(app, query) == [("Mia",)]


def test_a_member_brings_a_player_of_the_device_into_a_circle(family, stranger):
    circle = make_circle(switch_to(family, "Dad"), nickname="Dad")
    mia = family.page.select_one("#bring button")["value"]
    add_player(stranger, "Eve").forge(f"{circle}/bring", who=mia)
    assert stranger.response.status_code == 403
    eve = on_device(stranger)["Eve"]["value"]
    assert family.forge(f"{circle}/bring", who=eve).response.status_code == 404
    assert family.open(circle).click("#bring button").resend().news == "player-brought"
    assert list(standings(family, circle)) == ["Dad", "Mia"]
    assert not family.page.select("#bring")
    assert who_is_playing(family) == "Dad"


def test_an_export_carries_the_picture_and_the_switch(family, stranger):
    family.open("/players").submit("/players/change", picture="bee", young=True)
    send(stranger, "/data/import", file=(BytesIO(export(as_grown_up(family))), "mia.json"))
    copy = exported(stranger)
    assert (copy["picture"], copy["preferences"]["young"]) == ("bee", True)


def test_a_merge_keeps_the_hosts_picture_and_the_devices_other_players(app, family):
    add_player(family, "Tom").play(winning_hand("wish"))
    (mia,), (tom,) = run_sql(app, "SELECT id FROM players WHERE nickname <> 'Dad' ORDER BY id")
    with app.app_context(), transaction():
        players.lock(tom, mia)
        merging.merge(tom, mia)
    pictures = {name: button["data-picture"] for name, button in on_device(family).items()}
    assert pictures == {"Dad": "cat", "Mia": "owl"}
    assert who_is_playing(family) == "Mia"


def test_use_is_noted_by_the_days_first_page_and_never_by_a_click(app, player, clock):
    def last_used():
        return str(run_sql(app, "SELECT last_used_at FROM device_players")[0][0])[:16]

    hand = winning_hand("wish")
    clock("2026-03-01T12:00Z")
    player.sit(hand.deal)
    clock("2026-03-02T12:00Z")
    player.make(hand.played[:1])
    assert last_used() == "2026-03-01 12:00"
    player.open("/")
    clock("2026-03-02T18:00Z")
    player.open("/")
    assert last_used() == "2026-03-02 12:00"
