"""Tabs of one device that add, switch and delete players at the same moment."""

import pytest

from app.records.db.models.people import MOST_PLAYERS
from tests.operations.checks import at_once
from tests.support.circles import make_circle, standings
from tests.support.histories import run_sql
from tests.support.player import Player
from tests.support.sharing_a_device import add_player, on_device, switch_to, who_is_playing

pytestmark = pytest.mark.both_databases


def tab_at(player, path):
    """With a test client of its own, because one cannot be used by two threads."""
    tab = Player(player.client.application)
    for name, value in player.cookies.items():
        tab.client.set_cookie(name, value)
    return tab.open(path)


def race(*sends):
    return sorted(at_once(lambda send: send().response.status_code, sends))


def adding(player, nickname):
    tab = tab_at(player, "/players")
    return lambda: tab.submit("/players", nickname=nickname)


def test_of_ten_who_are_added_at_once_eight_get_in(app, player):
    player.open("/")
    assert race(*(adding(player, f"No. {n}") for n in range(10))) == [200] * 8 + [422] * 2
    assert run_sql(app, "SELECT count(DISTINCT picture), count(*) FROM players") == [
        (MOST_PLAYERS, MOST_PLAYERS)
    ]


def test_one_form_that_is_sent_four_times_at_once_adds_one_player(app, player):
    player.open("/")
    assert race(*(adding(player, "Mia") for _ in range(4))) == [200] * 4
    assert run_sql(app, "SELECT nickname FROM players") == [("Mia",)]


def test_two_players_who_choose_one_picture_do_not_both_get_it(player):
    tabs = [tab_at(add_player(player, name), "/players") for name in ("Dad", "Mia")]
    sends = (lambda tab=tab: tab.submit("/players/change", picture="bee") for tab in tabs)
    assert race(*sends) == [200, 422]


def test_switching_to_players_who_are_being_deleted_loses_nobody_else(player):
    add_player(player, "Dad")
    for _ in range(3):
        sends = []
        for name in ("Mia", "Tom"):
            deleting = tab_at(add_player(player, name), "/data/delete")
            switching, tag = tab_at(player, "/players"), on_device(player)[name]["value"]
            sends.append(lambda tab=deleting: tab.submit("/data/delete"))
            sends.append(lambda tab=switching, tag=tag: tab.submit("/players/switch", to=tag))
        assert set(race(*sends)) <= {200, 404}
        assert (list(on_device(player)), who_is_playing(player)) == (["Dad"], "Dad")


def test_a_player_who_is_brought_twice_at_once_joins_once(player):
    circle = make_circle(
        switch_to(add_player(add_player(player, "Dad"), "Mia"), "Dad"), "Us", "Dad"
    )
    tabs = [tab_at(player, circle) for _ in range(3)]
    assert race(*(lambda tab=tab: tab.click("#bring button") for tab in tabs)) == [200] * 3
    assert list(standings(player, circle)) == ["Dad", "Mia"]
