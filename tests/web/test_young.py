"""A young player needs no reading, never loses a Wish, and cannot stray."""

from math import inf
from random import Random

import pytest

from app.coach.deals import difficulty
from app.engine import GAMES, Deal, take
from app.records.play import dealing
from tests.support.hands import address, losing_hand
from tests.support.player import stored_plays
from tests.support.young import make_young

WISH = GAMES["wish"]
SURE = difficulty.listed(WISH, difficulty.SURE)


@pytest.fixture
def child(player):
    return make_young(player)


def number_of(player):
    return int(player.path.rsplit("/", 1)[1])


def pointed(player):
    return player.page.select_one("[data-pointed]")["data-pointed"].split()


def follow_the_hand(player):
    while player.status in ("ready", "playing"):
        for name in pointed(player):
            (player.press if name.islower() else player.pick)(name)
    return player


def links(player):
    return {link["href"] for link in player.page.select("a[href]")}


@pytest.mark.slow
@pytest.mark.parametrize("game", [WISH, GAMES["wish-open"]], ids=lambda game: game.id)
def test_every_choice_wins_each_of_thousands_of_wishes(game):
    assert len(SURE) >= 3000
    assert list(SURE) == sorted(set(SURE))
    for number in SURE:
        assert difficulty.RandomPlay(game, game.deal(number)).chance(inf) == 1


@pytest.mark.parametrize("game_id", ["wish", "wish-open"])
def test_no_wish_comes_twice_until_all_have_been_played(child, monkeypatch, game_id):
    monkeypatch.setattr(dealing, "_sure_in_family", lambda _game: SURE[:4])
    numbers = [number_of(child.open(f"/{game_id}"))]
    for _ in range(4):
        numbers.append(number_of(follow_the_hand(child).press("new")))
        assert child.status == "playing"
    assert sorted(numbers[:4]) == list(SURE[:4])
    assert numbers[4] in SURE[:4]


def test_a_wish_that_was_begun_as_a_grown_up_is_not_taken_up_again(player):
    hand = losing_hand("wish")
    player.sit(hand.deal).make(hand.played[:1])
    assert player.open("/wish").path == address(hand.deal)
    assert number_of(make_young(player).open("/wish")) in SURE


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["cunning-draw", "monte-carlo", "nestor", "pyramid"])
def test_other_games_are_easy_and_the_hand_leads_to_their_end(app, child, game_id):
    assert follow_the_hand(child.open(f"/{game_id}")).can("new")
    assert [play.origin for play in stored_plays(app)] == ["gentle"]


def test_a_loss_has_no_verdict_no_figures_and_no_way_out_but_home(child):
    hand = losing_hand("wish")
    page = child.play(hand).open(address(hand.deal)).page
    assert (child.status, child.message) == ("stuck", "Shall we play again?")
    assert not page.select("#verdict, [data-tally], .chance, #menu")
    assert links(child) == {"/"}
    assert number_of(child.press("new")) in SURE


def test_both_cards_of_a_wrong_pair_go_back(child):
    deal = Deal(WISH, SURE[0])
    first, *others = WISH.playable(deal.table)
    wrong = next(card for card in others if card.rank != first.rank)
    assert not child.sit(deal).pick(first.code).pick(wrong.code).selected


def test_the_hand_points_at_the_partner_of_the_chosen_card(child):
    deal = next(d for d in (Deal(WISH, n) for n in SURE) if len(WISH.takes(d.table)) > 1)
    card = WISH.takes(deal.table)[-1].cards[-1]
    assert card.code in pointed(child.sit(deal).pick(card.code))
    assert take(*map(WISH.deck.card, pointed(child))) in WISH.takes(deal.table)


def test_without_a_script_the_partner_has_a_star(child):
    child.htmx = False
    pair = pointed(child.sit(Deal(WISH, Random(1).choice(SURE))))
    marked = child.pick(pair[0]).page.select("[data-hinted]")
    assert {card["data-card"] for card in marked} == set(pair)


@pytest.mark.parametrize("path", ["/history", "/preferences", "/data", "/odds", "/wish/rules"])
def test_other_pages_wait_for_a_grown_up(child, path):
    assert child.open(path).read("h1") == "For grown-ups"
    assert links(child) == {"/"}
    assert child.submit("/grown-up", answer="54").response.status_code == 422
    assert child.submit("/grown-up", answer="56").path == path
    assert child.read("h1") != "For grown-ups"
    assert child.open("/").open(path).read("h1") == "For grown-ups"


def test_a_grown_up_turns_the_switch_off_and_a_child_cannot(player):
    player.open("/players").submit("/players", nickname="Mia", young=True)
    assert links(player.click("#who-is-playing")) == {"/", "#main", "/grown-up"}
    assert not player.page.select("#change-player form")
    assert player.forge("/players/change", nickname="Mia").response.status_code == 403
    player.open("/").click("#settings").submit("/grown-up", answer="56")
    player.submit("/players/change", young=False)
    assert player.open("/").open("/history").read("h1") != "For grown-ups"


def test_a_form_that_a_grown_up_left_open_does_nothing(child):
    child.open("/preferences").submit("/grown-up", answer="56")
    child.another_tab().open("/")
    assert child.submit("/preferences", large_print=True).response.status_code == 403
    assert not child.open("/").page.html.has_attr("data-large-print")


@pytest.mark.parametrize("onward", ["//example.org", "/\\example.org", "https://example.org", ""])
def test_the_answer_leads_only_to_our_own_pages(child, onward):
    assert child.forge("/grown-up", answer="56", onward=onward).path == "/preferences"


def test_the_deck_deals_for_everybody(player):
    assert player.open("/wish").click(".fanned").status == "playing"
