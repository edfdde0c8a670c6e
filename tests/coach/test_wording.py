"""A move is worded so that it can mean only one thing."""

import pytest

from app.coach import advise, guide
from app.coach.wording import Effect, Naming, announce_move, instruction
from app.engine import GAMES, Deal, IllegalMove, Step, Timeline, parse_move, pick
from tests.coach.plays import CUNNING, FOURTEEN, MONTE, by_hint, played
from tests.support.tables import piles


@pytest.mark.parametrize(
    ("table", "move", "naming", "cards"),
    [
        ("7C | 7D | 9C", "7C-7D", Naming.BY_SUIT, "the two sevens"),
        ("7C | 7D | 7H", "7C-7D", Naming.BY_SUIT, "the sevens of clubs and diamonds"),
        ("7C | 7D | 7H", "7C-7H", Naming.BY_PLACE, "the seven in pile 1 and the seven in pile 3"),
        ("JH | 3S | 9C", "JH-3S", Naming.BY_SUIT, "the jack and the three"),
        ("JH | 3S | 3C", "JH-3S", Naming.BY_SUIT, "the jack of hearts and the three of spades"),
        ("JH | 3S | 3C", "JH-3S", Naming.BY_PLACE, "the jack in pile 1 and the three in pile 2"),
        (
            "JH | 3S",
            "JH-3S",
            Naming.IN_FULL,
            "the jack of hearts in pile 1 and the three of spades in pile 2",
        ),
    ],
)
def test_cards_are_told_apart_only_as_far_as_needed(table, move, naming, cards):
    move = parse_move(FOURTEEN.deck, move)
    assert cards in instruction(FOURTEEN, piles("fourteen-out", table), move, naming)


@pytest.mark.parametrize(
    ("ranks", "words"),
    [
        ("6 7", "a six and a seven"),
        ("6 6", "two sixes"),
        ("6 7 6", "two sixes and a seven"),
        ("6 6 6", "several sixes"),
    ],
)
def test_a_list_names_no_rank_twice(ranks, words):
    table = piles("fourteen-out", "7C | 7D")
    told = Effect.UNCOVERS(FOURTEEN, table, move=FOURTEEN.takes(table)[0], ranks=ranks.split())
    assert told == f"Taking the two sevens uncovers {words}."


def test_a_rank_that_is_its_own_partner_needs_another():
    pyramid, seven, other = GAMES["pyramid"], *map(FOURTEEN.deck.card, ("7C", "7D"))
    assert FOURTEEN.needs(seven) == "A seven needs another seven to make 14."
    assert pyramid.why_apart([seven, other]) == "Two sevens make 14, not 13."


@pytest.mark.parametrize(("game_id", "number"), [("monte-carlo", 2), ("pyramid-strict", 17)])
def test_no_reason_for_a_step_repeats_its_instruction(game_id, number):
    frames = guide(Deal(GAMES[game_id], number)).frames
    steps = [frame.sentence for frame in frames if isinstance(frame.move, Step)]
    assert steps
    assert [told for told in steps if told.count("Clos") + told.count("Draw") > 1] == []


def test_a_hint_says_that_no_card_is_hidden_only_when_the_stock_is_empty():
    play = played(MONTE, 2, by_hint)
    said = {table: advise(MONTE, table).reason for table in play.tables()[24:]}
    assert any(len(table.stock) == 1 for table in said)
    assert {table.stock for table, told in said.items() if "No card is hidden" in told} == {()}


def test_an_announced_draw_names_the_drawn_card_once():
    told = announce_move(CUNNING, piles("cunning-draw", "2W", stock="3C 2C"), Step.DRAW)
    assert told.count("three of cups") == 1 and "two of cups" not in told


@pytest.mark.parametrize(("game_id", "number"), [("pyramid", 105), ("fourteen-out", 104)])
def test_for_real_cards_no_name_stands_for_two_cards_or_says_its_place_twice(game_id, number):
    game = GAMES[game_id]
    for frame in guide(Deal(game, number)).frames[:-1]:
        told = advise(game, frame.table, suits=False)
        named = [fact for fact in told.reason.facts.values() if fact in frame.table.cards]
        taken = {(card.rank, game.place_of(frame.table, card)) for card in told.move.cards}
        for card in set(named) - set(told.move.cards):
            assert (card.rank, game.place_of(frame.table, card)) not in taken
        assert "on the waste is" not in told.reason


def test_picking_a_card_that_lies_under_its_partner_says_that_it_is_covered():
    game = GAMES["pyramid"]
    table = Timeline.parse(Deal(game, 12), "KH").table
    three, ten = map(game.deck.card, ("3D", "10S"))
    with pytest.raises(IllegalMove, match=r"ten of spades .* covered"):
        pick(game, table, [three], ten)
