"""Takes of one and of three cards, and the ways to play with fewer presses."""

import pytest

from app.coach.solving.finishing import sure_win
from app.engine import GAMES, Deal
from tests.games.offering import site_with_trial_games
from tests.support.hands import winning_hand
from tests.support.player import Player, stored_plays

WISH_1 = Deal(GAMES["wish"], 1)  # Its tops: AD 7S 7C JS 8S 9C 10C AC.


def first_with(game, holds):
    """The first deal that has such a take, and the codes of its cards."""
    deals = (Deal(game, number) for number in range(1, 200))
    return next((d, t.presses) for d in deals for t in game.takes(d.table) if holds(t, d.table))


def test_a_king_goes_with_one_press_whatever_is_selected(player):
    deal, (king,) = first_with(GAMES["pyramid"], lambda take, _: len(take.cards) == 1)
    other = next(card for card in deal.game.playable(deal.table) if card.rank != "K")
    player.sit(deal).pick(other.code)
    assert player.message == deal.game.needs(other)
    assert (king in player.pick(king).cards, player.selected) == (False, [])


def test_the_table_says_which_pass_this_is(player):
    player.open("/pyramid/1")
    for _ in range(25):
        player.press("draw")
    assert ("Pass2 of 3" in player.read("#counters"), player.counter("times-cycled")) == (True, 1)


def test_three_cards_are_picked_or_dragged_together(make_app, monkeypatch):
    player = Player(site_with_trial_games(make_app, monkeypatch))
    deal, (a, b, c) = first_with(GAMES["elevens"], lambda take, _: len(take.cards) == 3)
    assert set(player.sit(deal).pick(a).pick(b).selected) == {a, b}
    assert player.pick(a).selected == [b]
    assert player.pick(c).pick(a).counter("cards-left") == 49
    assert set(player.press("undo").post(drag=f"{a}-{b}").selected) == {a, b}
    assert player.post(drag=f"{c}-{a}").counter("stock") == 40


def test_one_tap_takes_a_card_with_its_only_partner_and_is_off_at_first(app):
    def is_ambiguous(take, table):
        return sum(take.cards[0] in other.cards for other in WISH_1.game.takes(table)) > 1

    player = Player(app, htmx=False)
    assert player.sit(WISH_1).pick("AD").selected == ["AD"]
    player.prefer(one_tap=True).sit(WISH_1)
    assert player.pick("JS").selected == ["JS"]
    assert player.pick("AD").counter("cards-left") == 30
    deal, (first, second) = first_with(WISH_1.game, is_ambiguous)
    assert player.sit(deal).pick(first).selected == [first]
    assert player.pick(second).counter("cards-left") == 30


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"drag": "AD-KS"}, "not free to play"),
        ({"drag": "AD"}, "not a card"),
        ({"top": "waste"}, "no place called “waste”"),
        ({"do": "finish"}, "too soon"),
    ],
)
def test_a_shortcut_is_no_way_round_the_rules(player, values, cause):
    assert player.sit(WISH_1).forge(**values).response.status_code == 422
    assert (cause in player.message, player.counter("cards-left")) == (True, 32)


def test_finish_wins_unaided_and_can_be_sent_twice(app, player):
    hand = winning_hand("wish-open")
    sure = next(n for n, table in enumerate(hand.tables()) if sure_win(hand.deal.game, table))
    assert not player.play(hand.rewind(sure - 1)).can("finish")
    again = player.make(hand.moves[sure - 1 : sure]).another_tab()
    assert "Finish" in player.spoken
    assert [tab.press("finish", click="aaaaaaaa").status for tab in (player, again)] == ["won"] * 2
    assert [(play.cursor, play.unaided) for play in stored_plays(app)] == [(16, True)]
