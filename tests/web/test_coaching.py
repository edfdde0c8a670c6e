"""Hints, live odds, reviews, guides and the page of odds."""

from itertools import count

import pytest
from bs4 import BeautifulSoup

from app import coach
from app.coach.hints.hint import Nudge
from app.engine import GAMES, Deal, Status, Timeline
from app.i18n import percent
from scripts.driving import selectors
from scripts.hands import first_moves
from tests.coach.plays import by_hint, played
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.player import Player, stored_plays


def hinted(player):
    return [b.get("data-card") or b["data-action"] for b in player.page.select("[data-hinted]")]


def follow_hints(player):
    while player.status == "playing":
        for name in hinted(player.press("hint")):
            player.pick(name)
    return player


def reviewed(player):
    return player.open(player.page.select_one("#review")["href"] + "?answer=1")


@pytest.mark.parametrize("htmx", [True, False])
def test_a_hint_starts_the_play_and_points_until_its_move_is_made(app, htmx):
    player = Player(app, htmx).open("/fourteen-out/1").press("hint")
    first, second = hinted(player)
    assert player.message == coach.hint(Timeline.replay(Deal(GAMES["fourteen-out"], 1))).reason
    assert [play.hints for play in stored_plays(app)] == [1]
    assert hinted(player.pick(first)) == [first, second]
    assert player.message == "Now pick the other card with a star."
    assert hinted(player.pick(second)) == []


def test_following_the_hints_wins_and_they_point_at_the_stock_too(player):
    player.sit(winning_hand("cunning-draw").deal)
    pointed = []
    while player.status == "playing":
        for name in hinted(player.press("hint")):
            pointed.append(name)
            player.press(name) if name == "draw" else player.pick(name)
    assert player.status == "won"
    assert "draw" in pointed


def test_a_hopeless_hint_offers_to_step_back(app, player):
    hand = losing_hand("fourteen-out")
    player.play(hand).press("hint").click("#step-back")
    (play,) = stored_plays(app)
    assert (player.status, play.undos) == ("playing", hand.cursor - play.cursor)
    assert coach.solve(hand.deal.game, hand.rewind(play.cursor).table).verdict == "winnable"


def test_stepping_back_and_taking_the_hints_never_repeats_the_loss(app):
    game, offers = GAMES["wish"], 0
    for number in range(1, 41):
        lost = played(game, number, by_hint)
        if coach.hint(lost).step_back_to is None:
            continue
        offers += 1
        player = Player(app).play(lost).press("hint").click("#step-back")
        marked = hinted(player)
        assert marked and marked == hinted(player.press("hint"))
        assert follow_hints(player).status == "won"
    assert offers


def test_live_odds_are_shown_only_once_they_have_been_counted_as_help(app, player):
    deal = Deal(GAMES["wish"], 1)
    player.sit(deal).prefer(live_odds=True).open(address(deal))
    assert not player.page.select(".chance")
    assert stored_plays(app)[0].unaided
    player.click("#show-odds")
    assert player.read(".chance dd") == percent(coach.chance(deal.game, deal.table))
    assert stored_plays(app)[0].saw_odds


@pytest.mark.parametrize("game_id", GAMES)
def test_an_ordinary_click_runs_no_search(player, game_id, monkeypatch):
    hand = winning_hand(game_id)
    player.prefer(live_odds=True)
    monkeypatch.setattr("app.coach.solving.Search.__init__", lambda *_: pytest.fail("a search"))
    player.sit(hand.deal).make(hand.played[:3]).press("undo").press("redo").press("restart")
    assert player.status == "playing"
    with pytest.raises(pytest.fail.Exception):
        player.open("/fourteen-out/987654/guide")


def test_a_review_shows_the_deciding_move_and_plays_on_as_a_new_play(app, player):
    hand = losing_hand("fourteen-out")
    deciding = coach.review(hand).deciding_move
    path = reviewed(player.play(hand)).path
    assert player.read("#verdict") == coach.review(hand).headline
    for marker, move in ((".chosen", deciding.played), (".marked", deciding.better)):
        codes = {card["data-card"] for card in player.page.select(marker)}
        assert codes == set(map(str, move.cards))
    for _ in range(2):  # A second press finds the play that the first one made.
        player.open(f"{path}?answer=1")
        player.submit(path, cursor=player.page.select_one("[name=cursor]")["value"])
    assert (player.status, player.tally) == ("playing", (0, 1))
    assert [play.cursor for play in stored_plays(app)] == [hand.cursor, deciding.cursor]


def test_trying_again_marks_the_better_move_and_hint_does_not_repeat_the_losing_one(player):
    hand = played(GAMES["wish"], 40, by_hint)
    deciding = coach.review(hand).deciding_move
    path = reviewed(player.play(hand)).path
    assert player.read(".story .primary") == f"Try again from move {deciding.cursor + 1}"
    player.submit(path, cursor=deciding.cursor)
    assert set(hinted(player)) == set(deciding.better.presses)
    assert set(hinted(player.press("hint"))) == set(deciding.better.presses)
    assert hinted(player.make([deciding.better])) == []


def test_a_second_try_is_won_by_following_the_hints(app, player):
    moves = "QC-QS 8S-8D 7S-7H 10C-10H 9H-9C KD-KH AC-AH 8C-8H JH-JD 10S-10D"
    hand = Timeline.parse(Deal(GAMES["wish"], 1007), moves)
    path = reviewed(player.play(hand)).path
    player.submit(path, cursor=player.page.select_one("[name=cursor]")["value"])
    follow_hints(player.open(address(hand.deal)))
    assert player.status == "won" and not stored_plays(app)[-1].unaided


def test_a_review_leads_with_one_sentence_and_one_button_and_folds_the_figures(player):
    page = reviewed(player.play(losing_hand("wish"))).page
    assert [part.name for part in page.select(".story :is(h2, p, a, button)")] == ["h2", "button"]
    assert "%" in page.select_one("details#figures:not([open])").extract().text
    assert "%" in page.select_one("#seen").extract().text
    assert "%" not in page.select_one(".details").text


def test_stepping_through_a_review_searches_only_once(player, monkeypatch):
    path = reviewed(player.play(losing_hand("nestor"))).path
    first = player.message
    step = player.page.select_one("#table")["data-step"]
    monkeypatch.setattr("app.searches.run", lambda *_: pytest.fail("a search"))
    assert not player.open(f"{path}?step=999").page.select(".marked")
    assert player.open(f"{path}?step={step}").message == first


def test_closing_a_guide_leads_back_to_the_table_that_it_was_opened_from(player):
    def way_out(path, **headers):
        page = BeautifulSoup(player.client.get(path, headers=headers).text, "html.parser")
        carried = page.select_one("#viewer [name=from]")
        return page.select(".frame-nav a")[-1]["href"], carried and carried["value"]

    assert way_out("/wish/66/guide", Referer="http://localhost/wish/123") == ("/wish/123", "123")
    assert way_out("/wish/66/guide?step=3&from=123") == ("/wish/123", "123")
    assert way_out("/wish/66/guide", Referer="http://localhost/wish/rules") == ("/wish", None)
    assert way_out("/wish/7/guide?from=//elsewhere.example") == ("/wish/7", None)


def test_a_review_of_the_wish_charts_the_chance_and_turns_the_cards_over(player):
    hand = losing_hand("wish")
    reviewed(player.play(hand))
    assert len(player.page.select(".chart circle")) == hand.cursor + 1
    assert len(player.page.select(".figures tbody tr")) == hand.cursor
    assert len(player.open(f"{player.path}?step=0&reveal=on").cards) == 32
    assert "mistake" not in player.read("main")


def test_a_win_and_a_game_given_up_have_reviews_too(app, player):
    assert "won" in reviewed(player.play(winning_hand("monte-carlo"))).read("#verdict")
    hand = winning_hand("wish-open")
    player.sit(hand.deal).make(hand.played[:1]).press("new")
    assert (
        player.open(f"/review/{stored_plays(app)[-1].uid}").read("#verdict")
        == "It could still be won"
    )
    assert player.page.select_one("[name=cursor]")["value"] == "1"


def test_a_review_is_for_its_own_player_and_a_finished_game(app, player, stranger):
    path = reviewed(player.play(losing_hand("wish"))).path
    assert stranger.open(path).response.status_code == 404
    assert stranger.forge(path, cursor=0).response.status_code == 404
    assert player.open(path).forge(path, cursor=99).response.status_code == 400
    player.open(address(losing_hand("wish").deal)).press("undo")
    assert (player.open(path).response.status_code, player.cards) == (409, [])
    assert len(stored_plays(app)) == 1


def test_a_guide_walks_from_the_deal_to_the_end_without_a_script(player):
    deal = coach.showcase(GAMES["wish"])
    path = player.open(f"{address(deal)}/guide").path
    for frame in coach.guide(deal).frames[:-1]:
        assert player.message == frame.sentence
        assert len(player.page.select(".chosen")) == len(list(selectors([frame.move])))
        player.open(f"{path}?step={player.page.select_one('#to-next')['value']}")
    assert (player.read(".viewer-bar b"), player.cards) == ("The end", [])
    assert player.open(f"{path}?step=-4").read(".viewer-bar b") == "Move 1 of 16"


def test_the_odds_page_gives_every_figure_with_its_interval(player):
    text = player.open("/odds").read("main")
    assert all(
        figure in text for figure in ("6,222 of 10,000", "61.3% to 63.2%", "30.9%", "Wilson")
    )


def told_review(player, hand):
    return player.open(player.play(hand).page.select_one("#review")["href"] + "?answer=1")


def locked(player):
    return {card["data-card"] for card in player.page.select(".trapped")}


def lost_with_a_knot(game_id, is_played_on):
    hands = (first_moves(Deal(GAMES[game_id], number)) for number in count(1))
    for hand in (hand for hand in hands if hand.cursor and hand.status is Status.STUCK):
        why = coach.review(hand).explanation
        if why.cursor and why.knot and bool(why.knot.line) == is_played_on:
            return hand, why
    raise AssertionError


@pytest.mark.parametrize("game_id", ["wish", "fourteen-out"])
def test_a_review_locks_the_trapped_cards_and_says_why(player, game_id):
    hand, why = lost_with_a_knot(game_id, is_played_on=False)
    path = told_review(player, hand).path.partition("?")[0]
    reason = player.page.select_one("[data-trapped]")
    assert set(reason["data-trapped"].split()) == locked(player) == set(map(str, why.knot.trapped))
    assert why.knot.reason in reason.text
    assert bool(player.page.select("#seen")) == (game_id == "wish")
    assert not locked(player.open(f"{path}?step={hand.cursor}"))
    assert player.open(f"{path}/played-on").response.status_code == 404


def test_a_large_knot_is_played_on_until_it_can_be_told(player, stranger):
    hand, why = lost_with_a_knot("nestor", is_played_on=True)
    assert told_review(player, hand).read("#reason").startswith(f"After move {why.cursor},")
    assert not locked(player)
    path = player.page.select_one("#played-on")["href"]
    assert locked(player.open(path)) == set(map(str, why.knot.trapped))
    assert set(player.cards) == set(map(str, why.knot.table.cards))
    assert stranger.open(path).response.status_code == 404


def test_a_guide_explains_a_deal_that_nobody_could_win(player):
    assert locked(player.open("/wish/2/guide")) == {"JC", "JH"}  # JD can take JS.
    assert not player.open("/wish/2/guide?step=0").page.select("[data-trapped]")  # Face down.


def test_monte_carlo_says_that_it_has_no_trapped_cards_to_show(player):
    assert told_review(player, losing_hand("monte-carlo")).read("#reason") and not locked(player)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_nudge_marks_no_card_and_counts_as_help(app, htmx):
    hand = losing_hand("fourteen-out")
    player = Player(app, htmx).sit(hand.deal).post(do="nudge")
    assert (player.message, hinted(player)) == (Nudge.YES.value, [])
    assert [play.hints for play in stored_plays(app)] == [1]
    lost_after = coach.review(hand).explanation.cursor
    player.make(hand.played[:lost_after]).post(do="nudge")
    assert (player.message, hinted(player)) == (Nudge.STEP_BACK.value, [])
    assert player.page.select_one("[name=back]")["value"] == str(lost_after - 1)
