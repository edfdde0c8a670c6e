"""The sky: a star for each win, in History, on its own page and with the win."""

import re
from itertools import pairwise

import pytest

from app.web.render.constellations import FIGURES
from app.web.render.sky import MILKY_WAY_DRAWN, Sky
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import figures, keep, send
from tests.support.young import make_young

WON, LOST = winning_hand("wish"), losing_hand("wish")
#: The players' manual names this number.
IN_CONSTELLATIONS = 2512


def dots(path):
    return re.findall(r"M[^M]+", path)


def lit(sky):
    stars = ((each.number, each.corners + each.small_stars) for each in sky.constellations)
    in_figures = {(number, dot) for number, path in stars for dot in dots(path)}
    return in_figures | set(dots(sky.milky_way))


def drawn(element):
    return sum(len(dots(path["d"])) for path in element.select(".sky-corners, .sky-small-stars"))


@pytest.mark.slow
def test_each_win_lights_one_star_and_none_goes_out_or_moves():
    skies = (lit(Sky(wins)) for wins in range(IN_CONSTELLATIONS + MILKY_WAY_DRAWN + 1))
    for before, after in pairwise(skies):
        assert before < after
        assert len(after) == len(before) + 1


def test_the_small_constellations_come_first_and_the_milky_way_last():
    full = Sky(IN_CONSTELLATIONS)
    sizes = [each.lit for each in full.constellations]
    assert (len(sizes), full.latest.is_whole, full.in_milky_way) == (len(FIGURES), True, 0)
    assert sizes == sorted(sizes)
    assert len({each.place for each in full.constellations}) == len(FIGURES)
    assert lit(Sky(100_000)) == lit(Sky(IN_CONSTELLATIONS + MILKY_WAY_DRAWN))


def test_history_opens_on_the_wins_of_every_game_and_a_long_absence_takes_none(player, clock):
    clock("2026-03-01T12:00Z")
    keep(player, WON, LOST, WON, LOST, *[winning_hand("fourteen-out")] * 3)
    clock("2026-09-01T12:00Z")
    assert drawn(player.open("/history").page.select_one("#sky")) == 5
    assert "The Kite: 2 of 4 stars" in player.read("#sky")
    player.open(player.page.select_one("#sky")["href"])
    assert drawn(player.page) == 5
    assert player.read("[data-stars]") == "Your wins have lit 5 stars."
    assert player.read(".constellations") == "The Tent"


def test_a_win_shows_its_own_star_even_after_later_wins(player):
    keep(player, LOST, *[winning_hand("fourteen-out")] * 2)
    assert player.play(WON).read("#new-star") == "A new constellation: The Tent"
    assert player.play(winning_hand("nestor")).read("#new-star") == "The Kite: 1 of 4 stars"
    assert drawn(player.open(address(WON.deal)).page.select_one("#new-star")) == 3


def test_a_win_after_the_last_constellation_goes_to_the_milky_way(player, monkeypatch):
    monkeypatch.setattr("app.web.views.sky.count_wins", lambda _player: IN_CONSTELLATIONS + 7)
    assert player.open("/sky").read("#newest") == "The Milky Way: 7 stars"
    assert len(player.page.select(".constellations li")) == len(FIGURES)


def test_a_deleted_win_leaves_the_sky(player):
    send(player, f"/history/{keep(player, WON, WON)}/delete")
    assert drawn(player.open("/sky").page) == 1


def test_a_young_player_reaches_the_sky_from_home_and_sees_no_word(player):
    keep(player, *[WON] * 4)
    make_young(player).open("/")
    main = player.open(player.page.select_one("#sky")["href"]).page.main
    assert drawn(main) == 4
    assert "The Tent" in main.text
    for hidden in main.select(".visually-hidden"):
        hidden.decompose()
    assert not main.text.strip()


def test_a_few_games_give_no_percentage(player):
    keep(player, WON, LOST, LOST, LOST)
    assert figures(player)["wish"]["win-rate"] == "–"
    keep(player, LOST)
    assert figures(player)["wish"]["win-rate"] == "20%"
