"""Learning by playing: each game's small table, and the offer that leads to it."""

import pytest
from sqlalchemy import select

from app.coach.tutorial import Idea, tutorial_of
from app.engine import GAMES, Deal, Step
from app.records.db.database import db
from app.records.db.models import people
from tests.games import TRIAL_GAMES
from tests.games.offering import site_with_trial_games
from tests.support.player import Player, stored_plays

EVERY_GAME = {**GAMES, **TRIAL_GAMES}
NEXT_STAR = "[data-hinted]:not([aria-pressed=true])"


def is_offered(player, path):
    return bool(player.open(path).page.select_one("#tutorial-offer"))


def follow_the_stars(player):
    ideas = []
    for _press in range(8):
        if player.page.select_one("[data-tutorial=asking]"):
            ideas.append(player.page.select_one("#idea").text)
            player.click(NEXT_STAR)
    assert player.page.select_one("[data-tutorial=done]")
    return set(ideas)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_each_move_is_legal_and_shows_what_its_sentence_says(game):
    tutorial = tutorial_of(game)
    small, start, turns = tutorial
    assert len({turn.idea for turn in turns}) == len(turns) in (3, 4)
    assert len(set(start.cards)) == len(start.cards) <= 13
    assert small.rules_in_code == game.rules_in_code
    for done, (idea, move) in enumerate(turns):
        table, before = tutorial.table_after(done), tutorial.table_after(max(done - 1, 0))
        cards = set(move.cards)
        assert move in small.legal_moves(table)
        assert isinstance(move, Step) or frozenset(cards) in game.groups
        is_new = move not in small.legal_moves(before)
        assert {
            Idea.TOGETHER: small.takes(table)[:1] == [move],
            Idea.TURNED_UP: cards & set(small.unseen(before)),
            Idea.TOPS: is_new and cards <= set(small.face_up(before)),
            Idea.FREE: is_new and cards <= set(small.free_cards(table)),
            Idea.OVERLAP: cards & small.overlaps(table).keys(),
            Idea.ALONE: len(cards) == 1,
            Idea.TOUCH: game.must_touch,
            Idea.CLOSE: not small.takes(table),
            Idea.CLOSED: is_new and cards <= set(before.tops),
            Idea.REFILL: cards & set(before.stock),
            Idea.DRAW: not small.takes(table),
            Idea.WASTE: cards & set(table.waste),
            Idea.RESERVE: cards & set(table.piles[-1]),
            Idea.CLEAR_STOCK: game.must_clear_all and cards & set(table.stock),
            Idea.WIN: small.is_won(small.apply(table, move)),
        }[idea], idea


def test_no_two_games_have_the_same_tutorial():
    assert len({tutorial_of(game).turns for game in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("game_id", GAMES)
def test_the_offer_leads_through_the_tutorial_and_back_to_the_same_table(app, game_id, htmx):
    player, path = Player(app, htmx), f"/{game_id}/77"
    ideas = follow_the_stars(player.open(path).click("#show-me"))
    assert len(ideas) == len(tutorial_of(GAMES[game_id]).turns)
    assert player.click("#leave").path == path
    assert not player.page.select_one("#tutorial-offer")
    assert not stored_plays(app)


def test_a_new_game_gets_a_tutorial(make_app, monkeypatch):
    player = Player(site_with_trial_games(make_app, monkeypatch))
    for game_id in TRIAL_GAMES:
        assert follow_the_stars(player.open(f"/{game_id}/rules").click("#learn"))


def test_looking_makes_no_player(app, player):
    player.open("/nestor/1").click("#show-me")
    with app.app_context():
        assert not db.session.scalars(select(people.Player)).all()


def test_one_press_turns_the_offer_down_for_that_game_and_player(player, stranger):
    assert player.open("/pyramid/1").click("#no-tutorial").path == "/pyramid/1"
    assert not is_offered(player, "/pyramid/2")
    assert is_offered(player, "/pyramid-relaxed/2")
    assert is_offered(stranger, "/pyramid/2")
    player.open("/pyramid/2").click("a[href*='/rules']").click("#learn").click("#leave")
    assert player.path == "/pyramid/2"


def test_playing_on_turns_it_down_too(player):
    deal = Deal(GAMES["fourteen-out"], 1)
    assert is_offered(player, "/fourteen-out/1")
    player.make(deal.game.takes(deal.game.deal(1))[:1])
    assert not player.page.select_one("#tutorial-offer")
    assert not is_offered(player, "/fourteen-out/2")


def test_a_page_that_is_kept_for_later_has_no_offer(player):
    assert "show-me" not in player.client.get("/nestor/1", headers={"Wishdeck-Keeping": "1"}).text


def test_another_move_leaves_the_table_as_it_is(player):
    player.open("/pyramid/tutorial").press("draw")
    assert player.page.select_one("#done")["value"] == "0"
    assert "follow the star" in player.page.select_one("#message").text
