"""Help makes no figure look better, earns no star, and is never forgotten."""

import pytest

from app import coach
from app.engine import GAMES, Deal, Status
from app.records.play import shown
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import as_visitor, check_all, export, keep, random_hand, upload
from tests.support.player import stored_plays

WISH = GAMES["wish"]


@pytest.mark.slow
def test_undoing_each_loss_improves_neither_luck_nor_progress(player, stranger):
    hands = [hand for n in range(1, 41) if (hand := random_hand(Deal(WISH, n))).moves]
    keep(stranger, *hands)
    for hand in hands:
        is_lost = hand.status is Status.STUCK
        keep(player, hand.undo() if is_lost else hand, give_up=is_lost, undos=int(is_lost))

    def read(who):
        trials = check_all(who).page.select_one("[data-trials]")
        bars = who.page.select("[data-period] b")
        return (trials["data-won"], trials["data-played"]), [int(b.text[:-1]) for b in bars]

    (trials, bars), (honest_trials, honest_bars) = read(player), read(stranger)
    assert trials == honest_trials
    assert bars and all(bar <= honest for bar, honest in zip(bars, honest_bars, strict=True))


def test_a_loss_that_is_undone_and_left_stays_in_the_comparison(player):
    keep(player, winning_hand("wish"), lost := random_hand(Deal(WISH, 7)))
    player.open(address(lost.deal)).press("undo")
    trials = check_all(player).page.select_one("[data-trials]")
    assert (trials["data-won"], trials["data-played"]) == ("1", "2")


def test_an_answer_that_a_review_has_shown_earns_no_star(player, stranger):
    hand = losing_hand("fourteen-out")
    better = coach.review(hand).deciding_move.better
    for who in (player, stranger):
        review = f"/review/{keep(who, hand)}"
        if who is player:
            who.open(who.open(review).page.select_one("#answer")["href"])
        who.open(who.open(review).page.select_one("#board")["action"]).make([better])
        assert who.page.select("[data-puzzle=right]")
        assert bool(who.page.select("#cheer .earned")) == (who is stranger)


def test_fourteen_guides_before_a_first_game_all_count(app, player):
    hand = winning_hand("wish")
    for number in (hand.deal.number, *range(1001, 1014)):
        player.open(f"{address(Deal(WISH, number))}/guide")
    assert player.play(hand).status == "won"
    assert not stored_plays(app)[0].unaided


@pytest.mark.slow
def test_a_player_is_shown_any_number_of_deals_and_their_export_still_opens(player, stranger):
    deals = [Deal(GAMES["fourteen-out"], 10**8 + n) for n in range(11_000)]
    with as_visitor(player) as visitor:
        shown.note(visitor, deals)
        assert shown.was_shown(visitor.player_id, deals[0])
    upload(stranger, export(player))
    with as_visitor(stranger) as visitor:
        assert shown.was_shown(visitor.player_id, deals[-1])
