"""Playing through the board's form."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import GAMES, LAST_DEAL, Deal, Timeline
from scripts.hands import first_moves
from tests.support.hands import address, dead_deal, losing_hand, winning_hand
from tests.support.player import Player, stored_plays

WISH_1 = Deal(GAMES["wish"], 1)  # Its tops: AD 7S 7C JS 8S 9C 10C AC.
every_game = pytest.mark.parametrize("game_id", GAMES)


@pytest.fixture(params=["htmx", "plain form"])
def anyone(app, request):
    return Player(app, htmx=request.param == "htmx")


@every_game
@pytest.mark.usefixtures("server_speaks")
def test_the_request_that_removes_the_last_pair_records_the_win(player, game_id):
    player.play(winning_hand(game_id))
    assert (player.status, player.tally, player.cards) == ("won", (1, 0), [])
    assert player.counter("cards-left") == 0
    hand = winning_hand(game_id)
    pairs = sum(len(move.cards) == 2 for move in hand.played)
    assert player.counter("pairs-cleared") == pairs + len(hand.deal.game.leftover_pairs(hand.table))
    assert "You won" in player.spoken
    assert [play.unaided for play in stored_plays(player.client.application)] == [True]


@every_game
@pytest.mark.usefixtures("server_speaks")
def test_a_stuck_table_is_a_loss_and_stays_in_view(player, game_id):
    player.play(losing_hand(game_id))
    assert (player.status, player.tally) == ("stuck", (0, 1))
    assert "This game is over." in player.spoken and player.read(".why-stuck") in player.spoken
    assert player.pick(player.page.select_one("button[data-card]")["data-card"]).selected


@every_game
def test_every_card_has_its_drawing(player, game_id):
    cards = player.sit(Deal(GAMES[game_id], 1)).page.select(".card")
    assert {len(card.select("svg.face")) for card in cards} == {1}


def test_the_wish_comes_before_the_cards(anyone):
    anyone.open("/wish/1")
    assert (anyone.status, anyone.cards) == ("ready", [])
    assert "wish first" in anyone.forge(card="AD").message
    assert (anyone.press("wish").status, len(anyone.cards)) == ("playing", 8)
    assert not anyone.can("undo")
    assert not anyone.can("restart")


@pytest.mark.usefixtures("server_speaks")
def test_a_card_is_selected_deselected_and_paired(anyone):
    anyone.sit(WISH_1)
    assert anyone.pick("AD").selected == ["AD"]
    assert not anyone.htmx or anyone.spoken == "Selected the ace of diamonds."
    assert anyone.pick("AD").selected == []
    assert anyone.pick("AD").pick("AC").counter("cards-left") == 30
    assert not anyone.htmx or anyone.spoken == (
        "Removed the ace of diamonds and the ace of clubs. "
        "Now you can see the king of spades in pile 1 and the ten of diamonds in pile 8. "
        "30 cards are left."
    )


def test_an_answer_speaks_only_what_the_script_cannot_know(player):
    player.sit(WISH_1)
    assert player.pick("AD").spoken == player.pick("AC").spoken == player.press("undo").spoken == ""
    assert "pile" in player.press("hint").spoken
    assert player.play(winning_hand("nestor")).spoken == "Your very first win!"


def test_a_wrong_pair_says_why_and_takes_the_selection(anyone):
    anyone.sit(WISH_1).pick("AD").pick("7S")
    assert anyone.message == "An ace and a seven do not match."
    assert (anyone.selected, anyone.counter("cards-left")) == (["7S"], 32)


@pytest.mark.usefixtures("server_speaks")
def test_cards_are_named_with_their_places(player):
    def label(code):
        return player.page.select_one(f'[data-card="{code}"]')["aria-label"]

    player.sit(Deal(GAMES["wish-open"], 1))
    assert label("7C") == "Seven of clubs, pile 3, three cards beneath"
    assert label("QC") == "Queen of clubs, pile 3, under two cards"
    assert player.click("#read").spoken.startswith(
        "8 playable cards: the ace of diamonds in pile 1"
    )
    player.open("/monte-carlo/1")
    assert label("5H") == "Five of hearts, row 2, column 3"


@pytest.mark.usefixtures("server_speaks")
def test_drawing_turning_over_and_undoing_them(anyone):
    anyone.open("/cunning-draw/1").press("draw")
    assert not anyone.htmx or anyone.spoken.startswith("The page of wands is drawn. 15 cards")
    for _ in range(16):
        anyone.press("draw")
    assert (anyone.counter("stock"), anyone.counter("times-cycled")) == (16, 1)
    anyone.press("undo")
    assert (anyone.counter("stock"), anyone.counter("times-cycled")) == (0, 0)
    assert anyone.cards[-1] == "4S"
    assert anyone.press("redo").counter("times-cycled") == 1


def test_drawing_and_undoing_with_two_one_and_no_cards_left_to_draw(player):
    hand = winning_hand("cunning-draw")
    player.sit(hand.deal)
    tried = set()
    for move, table in zip(hand.played, hand.tables(), strict=False):
        to_draw = len(table.stock + table.waste)
        if to_draw <= 2 or len(table.stock) <= 2:
            tried.add(len(table.stock))
            assert player.can("draw") == bool(to_draw)
            before = player.cards, player.counter("stock")
            if to_draw:
                player.press("draw").press("undo")
            assert (player.cards, player.counter("stock")) == before
        player.make([move])
    assert tried >= {0, 1, 2}


@pytest.mark.parametrize("game_id", ["wish", "cunning-draw", "monte-carlo"])
@settings(max_examples=4)
@given(number=st.integers(1, LAST_DEAL), random=st.randoms(use_true_random=True))
def test_only_the_scripts_data_holds_a_hidden_card(app, game_id, number, random):
    game, player = GAMES[game_id], Player(app, htmx=random.random() < 0.5)
    timeline = Timeline.replay(Deal(game, number))
    player.sit(timeline.deal)
    for _ in range(8):
        table = timeline.table
        buried = [card for pile in table.piles for card in pile[:-1]] if game.hides_buried else []
        text = re.sub('<script type="application/json" id="deal-data">.*', "", player.response.text)
        for card in (*buried, *table.stock, *table.waste[:-1]):
            assert not re.search(rf"(?<![A-Za-z0-9])c?{card.code}\b", text)
            assert game.deck.name(card) not in text.lower()
        if not (moves := game.legal_moves(table)):
            break
        timeline = timeline.play(move := random.choice(moves))
        player.make([move])
        if random.random() < 0.3:
            player.press("hint")


def test_deals_that_look_alike_send_the_same_board(app, monkeypatch):
    table = WISH_1.table
    others = iter([card for pile in table.piles for card in pile[:-1]][::-1])
    twin = table._replace(
        piles=tuple((*(next(others) for _ in range(3)), p[-1]) for p in table.piles)
    )
    first = Player(app).sit(WISH_1).press("hint")
    monkeypatch.setattr(Deal, "table", twin)
    second = Player(app).sit(WISH_1).press("hint")
    assert first.page.select("#table, #voice") == second.page.select("#table, #voice")


def test_asking_for_a_hidden_card_reveals_nothing(player):
    player.sit(WISH_1)
    assert player.forge(card="KS").response.status_code == 422
    assert player.message == "The king of spades is not free to play."
    assert player.post(card="AD", selected="AH").selected == ["AD"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"card": "2H"}, "not a card in this deck"),
        ({"card": "<b>"}, "“<b>” is not a card"),
        ({"do": "draw"}, "no “draw” move"),
        ({"do": "fly"}, "no button called “fly”"),
        ({"do": "undo"}, "nothing to undo"),
        ({"back": "7"}, "cannot go back"),
        ({"do": "undo", "revision": "x"}, "not a revision"),
    ],
)
def test_an_illegal_move_names_its_cause_and_keeps_the_table(anyone, values, cause):
    cards = anyone.sit(WISH_1).cards
    assert anyone.forge(**values).response.status_code == 422
    assert cause in anyone.message
    assert anyone.cards == cards


def test_rules_and_reloads_keep_the_table_and_its_undo(anyone):
    cards = anyone.sit(WISH_1).pick("AD").pick("AC").cards
    anyone.open(anyone.open("/wish/1").page.select_one("a[href*=rules]")["href"])
    anyone.open(anyone.page.find("a", string="Back to the game")["href"])
    assert anyone.cards == cards
    assert anyone.press("undo").counter("cards-left") == 32


def test_the_first_lost_wish_explains_the_odds(player):
    hand = losing_hand("wish")
    assert "usually lose this game" in player.play(hand).message
    assert "No two top cards match" in player.press("restart").make(hand.played).message


def test_wish_again_deals_in_one_press(anyone):
    anyone.play(losing_hand("wish"))
    assert anyone.read('[data-action="new"]') == "Wish Again"
    assert (anyone.press("new").status, anyone.tally) == ("playing", (0, 1))


def test_a_deal_with_no_first_move_is_no_loss(app, player):
    for game_id in ("fourteen-out", "monte-carlo"):
        assert player.sit(dead_deal(game_id)).status == "stuck"
        assert "no first move" in player.forge(do="hint").message
        player.press("new")
    assert stored_plays(app) == []
    assert (player.sit(dead_deal("wish")).status, player.tally) == ("stuck", (0, 0))


def test_new_game_never_deals_a_table_with_no_first_move(player, monkeypatch):
    numbers = iter([dead_deal("fourteen-out").number, 1])
    monkeypatch.setattr("app.coach.deals.difficulty.random_numbers", lambda _: numbers)
    assert player.open("/fourteen-out").path == "/fourteen-out/1"


def test_cards_left_over_are_shown_pairing_off(player):
    game = GAMES["cunning-draw"]
    for number in range(1, 200):
        hand = first_moves(Deal(game, number))
        if hand.status == "won" and hand.table.cards:
            break
    player.play(hand)
    assert len(player.page.select(".leftovers svg")) == len(hand.table.cards)
    assert [player.counter(name) for name in ("cards-left", "pairs-cleared", "stock")] == [0, 28, 0]
    assert "sweep" not in player.read("#headline")
    assert player.open(address(hand.deal)).status == "won"
