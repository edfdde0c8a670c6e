"""Choosing a kind of deal, and what the table then says and offers."""

import pytest

from app import coach
from app.coach.deals import difficulty
from app.coach.hints.hint import Nudge
from app.engine import GAMES, Deal, Status
from scripts.hands import first_moves
from tests.support.hands import losing_hand
from tests.support.player import stored_plays

WISH = GAMES["wish"]


def choose(player, kind, game_id="wish"):
    return player.open(f"/{game_id}/1").click(f'[name="kind-{game_id}"][value="{kind}"]')


def badge(player):
    return [badge.text for badge in player.page.select(".frame-title button .badge")]


@pytest.mark.parametrize(("kind", "name"), [("gentle", "Easy"), ("tricky", "Hard")])
def test_an_address_deals_one_of_a_kind_and_chooses_nothing(app, player, kind, name):
    player.play(losing_hand("wish"))
    player.open(f"/wish/{kind}")
    assert (badge(player), stored_plays(app)[1:]) == ([name], [])
    assert badge(player.press("wish").open(player.path)) == [name]
    assert [play.origin for play in stored_plays(app)[1:]] == [kind]
    assert badge(player.press("new")) == ["Random"]


def test_a_kind_is_remembered_for_its_own_game(player):
    choose(player, "gentle")
    assert badge(player.open("/wish")) == badge(player.press("new")) == ["Easy"]
    assert player.page.select_one("[name=kind-wish][aria-current]")["value"] == "gentle"
    assert badge(player.open("/cunning-draw")) == ["Random"]
    assert badge(choose(player, "any").open("/wish")) == ["Random"]


def test_a_choice_at_the_table_deals_at_once(player):
    assert badge(choose(player, "tricky")) == ["Hard"]


def test_a_listed_deal_is_not_dealt_to_one_player_twice(player, monkeypatch):
    two = difficulty.listed(WISH, difficulty.TRICKY)[:2]
    monkeypatch.setattr(difficulty, "listed", lambda game, kind: two)
    first = player.open("/wish/tricky").press("wish").path
    assert first not in {player.open("/wish/tricky").path for _ in range(5)}


def test_a_kind_that_does_not_turn_up_is_owned_up_to(player, monkeypatch):
    monkeypatch.setattr(difficulty, "find_deal", lambda *_: None)
    player.open("/cunning-draw/gentle")
    assert badge(player) == ["Medium"]
    assert player.message.endswith("but these can be won.")
    monkeypatch.setattr(coach, "first_winnable", lambda *_: None)
    choose(player, "tricky").play(losing_hand("wish")).press("new")
    assert badge(player) == ["Random"]
    assert player.message.endswith("are random.")


def test_a_first_wish_is_easy_and_varied_until_one_has_been_played(app, player):
    assert len({player.open("/wish").path for _ in range(8)}) > 1
    player.press("wish").press("new")
    assert (badge(player), player.message) == (["Easy"], "")
    deal = Deal(WISH, int(player.path.rpartition("/")[2]))
    assert player.press("wish").make(first_moves(deal).played).status == "won"
    assert badge(player.press("new")) == ["Random"]


def test_a_newcomer_who_has_chosen_gets_that_kind(player):
    assert badge(choose(player, "any").open("/wish")) == ["Random"]


def test_pyramid_starts_on_winnable_deals_unless_another_kind_is_stored(player):
    assert badge(player.open("/pyramid")) == ["Medium"]
    assert badge(choose(player, "any", "pyramid").open("/pyramid")) == ["Random"]


def test_a_third_loss_in_a_row_offers_easy_cards_which_stay_chosen(player):
    hand, offers = losing_hand("wish"), []
    player.sit(hand.deal)
    for _ in range(3):
        if offers:
            player.press("restart")
        offers.append(player.play(hand).page.select_one("#try-gentle"))
    assert offers[:2] == [None, None]
    assert badge(player.click("#try-gentle")) == ["Easy"]
    assert badge(player.press("wish").press("new")) == ["Easy"]


def test_a_first_loss_at_random_cards_offers_easy_ones(player):
    offers = []
    while len(offers) < 2:
        deal = Deal(GAMES["fourteen-out"], int(player.open("/fourteen-out").path.split("/")[2]))
        if (hand := first_moves(deal)).status is Status.STUCK:
            offers.append(bool(player.make(hand.played).page.select_one("#try-gentle")))
    assert offers == [True, False]


@pytest.mark.parametrize("address", ["/wish", "/wish/gentle", "/wish/tricky"])
def test_a_chosen_deal_is_not_given_the_odds_of_any_shuffle(player, address):
    """The first is a newcomer's Wish, which cannot be lost."""
    assert player.open(address).press("wish").post(do="nudge").message == Nudge.YES.value
    while player.status == "playing":
        assert "%" not in player.post(do="nudge").message + player.press("hint").message
        for card in player.page.select("[data-hinted]"):
            player.pick(card["data-card"])
    assert player.status == "won"
