"""What a review marks, and that it tells the same story as the table."""

import pytest

from app.coach.reviews.review import _CAUSES, _LOSSES, Cause
from app.engine import GAMES, Deal, Timeline
from tests.coach.test_locks import taken_by_plain_search
from tests.support.hands import losing_hand


def hand_of(game_id, number, moves):
    return Timeline.parse(Deal(GAMES[game_id], number), moves)


def told_review(player, hand):
    return player.open(player.play(hand).page.select_one("#review")["href"] + "?answer=1")


def cards(player, selector):
    return {card["data-card"] for card in player.page.select(selector)}


def marks(player):
    """The locked cards and the other marked ones, which the reason and the table both give."""
    (reason,) = player.page.select("[data-trapped]")
    trapped, blocking = set(reason["data-trapped"].split()), set(reason["data-blocking"].split())
    assert (trapped, blocking) == (cards(player, ".card:has(.lock)"), cards(player, ".blocking"))
    return trapped, blocking


def test_a_card_that_the_player_cleared_has_no_lock(player):
    moves = (
        "JS-JH 10C-10D QC-QD 8D-8H JC-JD AS-AD AC-AH KS-KD QH-QS 7H-7D 9S-9H KH-KC 7S-7C 10S-10H"
    )
    hand = hand_of("wish", 17, moves)
    locked = cards(told_review(player, hand), ".card:has(.lock)")
    assert locked and locked <= set(map(str, hand.table.cards))
    assert locked.isdisjoint(map(str, taken_by_plain_search(hand.deal.game, hand.deal.table)))
    assert len(set.union(*marks(player))) == 8


def test_no_reason_marks_more_than_eight_cards(player):
    moves = "2D-QD AS-KS 4C-10S AD-KD 10D-4S AH-KH 3S-JS 10C-4D 5S-9H"
    told_review(player, hand_of("fourteen-out", 10, moves))
    assert len(cards(player, ".trapped, .blocking")) <= 8 and len(set.union(*marks(player))) <= 8
    for link in player.page.select("#played-on"):
        assert 0 < len(set.union(*marks(player.open(link["href"])))) <= 8


def test_a_review_speaks_only_of_the_move_that_it_shows(player):
    moves = "AS-AH 9H-9S KH-KC 8H-8D AC-AD 7H-7C QC-QH 10D-10H JS-JH 9C-9D 8C-8S"
    path = told_review(player, hand_of("wish", 340, moves)).path.partition("?")[0]
    assert player.read("#verdict") == "Move 8 made winning less likely"
    assert "move 9" not in player.read("main").lower() and not cards(player, ".trapped")
    player.open(f"{path}?step=8&reveal=on")
    assert player.read(".viewer-bar b") == "Move 9 of 11" and "after move 9" in player.message
    assert marks(player)[0]


def test_the_box_of_the_deciding_move_says_which_move_was_better(player):
    told_review(player, losing_hand("nestor"))
    assert "uncovers" in player.read("#frees")
    assert "The better move was" in player.read(".deciding-move")


def test_the_table_can_tell_what_the_review_can(player):
    hand = hand_of("wish", 272, "JC-JD 8D-8S 10S-10C QD-QH 9H-9S KC-KD 7D-7C")
    table = player.open(player.play(hand).path)
    assert table.read("#verdict") == "You had bad luck with the hidden cards."
    player.open(table.page.select_one("#review")["href"])
    assert player.read("#verdict") == "The hidden cards decided this game"


@pytest.mark.parametrize("why", _LOSSES, ids=str)
def test_a_loss_that_is_placed_at_a_move_has_a_known_cause(why):
    assert _CAUSES.get(_LOSSES[why][0], Cause.UNKNOWN) is not Cause.UNKNOWN


def test_a_puzzle_recalls_the_move_with_a_verb(player):
    player.open(player.play(losing_hand("fourteen-out")).page.select_one("#review")["href"])
    assert player.message.startswith("Last time, you took the ")
