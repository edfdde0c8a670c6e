"""A game that the product has never heard of plays in the browser, with no other file edited."""

from itertools import count

import pytest

from app import coach
from app.engine import Deal, Timeline
from tests.browser import fit, tab
from tests.games import TRIAL_GAMES
from tests.games.offering import site_with_trial_games
from tests.support.hands import address
from tests.support.player import Player

FIRST_CARDS = {
    "colour-wish": "Eight of clubs, pile 1, three cards beneath",
    "one-pass": "Nine of cups, pile 1, four cards beneath",
    "elevens": "Nine of clubs, row 1, column 1",
    "inverted-pyramid": "Five of spades, row 7, card 1",
}


@pytest.fixture
def app(make_app, monkeypatch):
    return site_with_trial_games(make_app, monkeypatch)


def a_win(game):
    deals = (Deal(game, number) for number in count(1))
    solved = ((deal, coach.solve(game, deal.table, 20_000).moves) for deal in deals)
    return next(Timeline.replay(deal, moves) for deal, moves in solved if moves)


@pytest.mark.parametrize("game_id", FIRST_CARDS)
@pytest.mark.slow
def test_it_fits_is_named_to_a_screen_reader_and_is_won_by_clicks(page, game_id):
    game = TRIAL_GAMES[game_id]
    tab.sit(page, Deal(game, 5))
    assert page.get_attribute(".place button.card:enabled", "aria-label") == FIRST_CARDS[game_id]
    fit.assert_fits(page, game)
    assert tab.axe_violations(page) == []

    hand = a_win(game)
    tab.play(page, hand)
    assert (tab.status(page), tab.counter(page, "cards-left"), tab.tally(page)) == (
        "won",
        0,
        (1, 0),
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", TRIAL_GAMES.values(), ids=TRIAL_GAMES)
def test_every_page_takes_it_in_without_a_script(app, game):
    hand = a_win(game)
    player = Player(app, htmx=False).sit(hand.deal).press("hint")
    assert player.page.select("[data-hinted]")
    assert player.make(hand.played).status == "won"
    review = player.page.select_one("a[href^='/review/']")["href"]
    for path in ("/", "/history", review, f"/{game.id}/rules", f"{address(hand.deal)}/guide"):
        assert game.name in player.open(path).page.get_text(), path
    for path in (f"/{game.id}/real", "/odds", "/preferences"):
        assert player.open(path).response.status_code == 200, path
    assert game.id in player.open("/data/export.json").response.text
