"""The Wish's chance is shown where it is true, and nowhere else."""

import re

import pytest

from app.engine import GAMES, Deal
from app.records.db.models.plays import Origin
from tests.support import puzzles
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import keep, random_hand
from tests.support.player import stored_plays

WISH = GAMES["wish"]
WON, LOST = winning_hand("wish"), losing_hand("wish")
#: Nobody can win it, although its first cards give a chance of 32%.
HOPELESS = Deal(WISH, 7)


def percentages(player):
    spoken = [voice["data-spoken"] for voice in player.page.select("[data-spoken]")]
    return re.findall(r"[\d.]+%", " ".join([player.page.get_text(" "), *spoken]))


def told_at_the_table(player):
    """By the counter, the answer to "Can I still win?" and the hint."""
    told, path = [bool(percentages(player))], player.path
    for button in ("[value=nudge]", "[data-action=hint]"):
        told.append("%" in player.open(path).click(button).message)
    return told


def test_a_first_try_at_random_cards_has_its_chance(player):
    player.prefer(live_odds=True).sit(HOPELESS)
    assert told_at_the_table(player)[:2] == [True, True]


def test_a_first_wish_that_cannot_be_lost_has_none_and_counts_no_help(app, player):
    player.prefer(live_odds=True).open("/wish").press("wish")
    assert not stored_plays(app)[0].saw_odds
    assert not player.page.select("#show-odds")
    assert not any(told_at_the_table(player))


def test_a_daily_deal_has_none(player):
    player.prefer(live_odds=True).open("/wish/daily").press("wish")
    assert not any(told_at_the_table(player))


@pytest.mark.parametrize("seen_by", ["restart", "undo", "guide", "open deal"])
def test_there_is_none_once_hidden_cards_have_been_seen(player, seen_by):
    hand = random_hand(HOPELESS)
    player.prefer(live_odds=True).play(hand if seen_by in ("restart", "undo") else hand.rewind(1))
    if seen_by == "guide":
        player.open(f"{address(HOPELESS)}/guide").open(address(HOPELESS))
    elif seen_by == "open deal":
        player.sit(Deal(GAMES["wish-open"], HOPELESS.number)).open(address(HOPELESS))
    else:
        player.press(seen_by)
    assert not any(told_at_the_table(player))


@pytest.mark.parametrize("deal", [HOPELESS, WON.deal], ids=str)
def test_a_guide_has_none(player, deal):
    for step in (0, 1):
        assert not percentages(player.open(f"{address(deal)}/guide?step={step}"))


def test_a_review_has_it_only_for_a_first_try_at_random_cards_that_had_a_win(player, stranger):
    def told(who, hand, **how):
        return bool(percentages(who.open(f"/review/{keep(who, hand, **how)}?answer=1")))

    assert told(player, LOST)
    assert not told(player, LOST)
    assert not told(player, random_hand(HOPELESS))
    assert not told(stranger, LOST, origin=Origin.GENTLE)


@pytest.mark.parametrize("origin", [Origin.FRESH, Origin.DAILY])
def test_a_puzzle_has_it_only_if_its_game_had(player, origin):
    table = puzzles.THREE_SHOWING
    uid = keep(player, table.play(WISH.legal_moves(table.table)[0]), origin=origin, give_up=True)
    told = []
    for move in WISH.legal_moves(table.table):
        player.open(f"/practice/{uid}/{table.cursor}").make([move])
        assert player.page.select("[data-puzzle=right], [data-puzzle=wrong]")
        told.append(bool(percentages(player)))
    assert any(told) == (origin is Origin.FRESH)
