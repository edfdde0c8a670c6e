"""What the table says when a game ends."""

import pytest

from app import coach, searches
from app.coach.reviews.review import cause_of_loss
from app.engine import GAMES, Deal, Status, Timeline
from app.web.render.ceremony import ceremony_of
from app.web.views import asking
from scripts.hands import first_moves
from tests.support.hands import losing_hand, winning_hand
from tests.support.player import stored_plays


def personal(player):
    return [line.text for line in player.page.select("#personal")]


def test_a_win_gets_one_personal_line_when_there_is_one(player):
    hand = winning_hand("wish")
    assert personal(player.play(hand)) == ["Your very first win!"]
    assert player.spoken.endswith("Your very first win!")
    assert personal(player.press("restart").make(hand.played)) == [
        "2 wins in a row: your best yet!"
    ]
    player.play(losing_hand("wish")).sit(hand.deal).press("restart").make(hand.played)
    assert (player.status, personal(player)) == ("won", [])
    assert personal(player.play(winning_hand("wish-open"))) == ["Your first win at this game!"]


def test_the_next_wish_has_a_field_that_no_form_sends(player):
    player.play(winning_hand("wish"))
    assert not player.page.select_one("#next-wish").has_attr("name")
    assert (player.read("#after-new"), player.read("#after-restart")) == (
        "Wish Again",
        "Same Cards",
    )
    assert player.press("new").status == "playing"


def test_the_first_lost_wish_is_called_usual(player):
    hand = losing_hand("wish")
    assert "usually lose this game" in player.play(hand).message
    assert player.press("restart").make(hand.played).message.endswith("No two top cards match.")


def ask_for_verdict(player):
    return player.another_tab().open(player.page.select_one("#verdict")["data-address"])


def test_a_verdict_follows_the_click_and_agrees_with_the_review(player):
    causes = set()
    for number in range(1, 13):
        hand = first_moves(Deal(GAMES["wish"], number))
        if hand.status is not Status.STUCK:
            continue
        assert not player.play(hand).page.select("[data-verdict]")
        line = ask_for_verdict(player).page.select_one("[data-verdict]")
        assert line == player.open(player.path).page.select_one("[data-verdict]")
        assert line["data-verdict"] == cause_of_loss(hand)
        is_hopeless = coach.review(hand).verdict is coach.Verdict.UNWINNABLE
        assert (line["data-verdict"] == "unwinnable") is is_hopeless
        causes.add(line["data-verdict"])
    assert len(causes) > 1


def test_a_verdict_is_not_help_and_is_only_for_a_stuck_table(app, player):
    hand = losing_hand("nestor")
    stale = player.play(hand).another_tab()
    assert ask_for_verdict(player).page.select("[data-verdict=choice]")
    (play,) = stored_plays(app)
    assert play.unaided
    player.press("undo")
    assert ask_for_verdict(stale).response.status_code == 204
    assert not player.open(player.path).page.select("#verdict")
    assert not any(play.was_shown for play in stored_plays(app))


def test_a_lost_table_opens_while_the_coach_is_busy(player, monkeypatch):
    def refuse(*_):
        raise searches.Busy

    asking.answer_to.cache_clear()
    monkeypatch.setattr(searches, "run", refuse)
    player.play(losing_hand("wish")).open(player.path)
    assert (player.status, player.page.select("[data-verdict]")) == ("stuck", [])


@pytest.mark.parametrize("game_id", ["cunning-draw", "pyramid"])
def test_a_lost_table_offers_no_draw(player, game_id):
    assert not player.play(losing_hand(game_id)).can("draw")


def test_a_game_that_is_not_all_pairs_is_not_told_of_pairs_or_wishes(player):
    lost = player.play(losing_hand("pyramid")).message
    won = player.play(winning_hand("pyramid")).read("#celebration")
    assert not {"pairs", "wish", "wish,"} & {*won.lower().split(), *lost.lower().split()}


@pytest.mark.parametrize("game_id", GAMES)
def test_only_a_game_whose_every_win_pairs_each_number_says_so(app, game_id):
    game = GAMES[game_id]
    with app.test_request_context():
        assert bool(ceremony_of(game).verse) is (game.family == "cunning-draw")
    if game.family != "cunning-draw":
        return
    deals = [Deal(game, number) for number in range(1, 13)]
    hands = [Timeline.replay(deal, coach.solve(game, deal.table).moves) for deal in deals]
    wins = [hand for hand in hands if hand.status is Status.WON]
    assert wins
    for hand in wins:
        pairs = [move.cards for move in hand.played if move.cards]
        pairs += [(pair.first, pair.second) for pair in game.leftover_pairs(hand.table)]
        assert all(first.rank == second.rank for first, second in pairs)
        assert 2 * len(pairs) == len(game.deck.cards)


def test_the_cunning_draw_ends_in_its_own_voice(player):
    assert "every number had its twin" in player.play(winning_hand("cunning-draw")).read("#verse")
