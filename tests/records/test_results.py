"""What a play records, driven by the table's buttons."""

from collections import Counter
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import update

from app import coach
from app.engine import GAMES, Deal, Timeline
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.people.days import day_of
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.player import Player, stored_plays


def test_links_previews_reloads_and_selecting_record_nothing(app, player):
    for path in ("/", "/wish", "/wish/1", "/wish/1", "/wish/1/guide", "/monte-carlo/1"):
        player.open(path)
    player.client.head("/wish/1")
    player.pick("9D").press("new")
    assert stored_plays(app) == []


def test_undoing_out_of_a_loss_takes_it_off_the_tally(app, player):
    player.play(losing_hand("fourteen-out"))
    assert player.press("undo").tally == (0, 0)
    assert player.press("redo").tally == (0, 1)
    assert len(stored_plays(app)) == 1


def test_a_win_is_final_and_play_again_is_a_second_play(app, player):
    hand = winning_hand("wish")
    assert "already won" in player.play(hand).forge(do="undo").message
    assert (player.press("restart").status, player.tally) == ("playing", (1, 0))
    assert player.make(hand.played).tally == (2, 0)
    assert [play.unaided for play in stored_plays(app)] == [True, False]


def test_restart_rewinds_an_unfinished_play(app, player):
    player.open("/cunning-draw/1").press("draw").press("draw").press("restart")
    assert (player.counter("stock"), player.tally) == (16, (0, 0))
    assert [(play.restarts, play.cursor) for play in stored_plays(app)] == [(1, 0)]


def test_new_game_gives_up_and_offers_a_way_back(player):
    player.open("/cunning-draw/1").press("draw").press("new")
    assert player.tally == (0, 1)
    player.open(player.page.select_one("#way-back")["href"])
    assert (player.path, player.tally) == ("/cunning-draw/1", (0, 1))
    assert player.press("draw").tally == (0, 0)


def test_a_game_leads_to_its_latest_unfinished_play(player):
    player.open("/cunning-draw/1").press("draw")
    player.open("/cunning-draw/2").press("draw")
    assert (player.open("/cunning-draw").path, player.tally) == ("/cunning-draw/2", (0, 0))
    assert player.open("/").page.select_one(".your-game a")["href"] == "/cunning-draw/2"


@pytest.mark.parametrize("help_taken", ["hint", "undo", "restart", "odds", "open deal"])
def test_help_makes_a_win_aided_but_a_win(app, player, help_taken):
    hand = winning_hand("wish")
    if help_taken == "open deal":
        player.sit(Deal(GAMES["wish-open"], hand.deal.number))
    player.prefer(live_odds=help_taken == "odds").sit(hand.deal)
    if help_taken in ("undo", "restart"):
        player.make(hand.played[:1]).press(help_taken)
    elif help_taken == "hint":
        player.press("hint")
    assert player.make(hand.played).tally == (1, 0)
    assert not stored_plays(app)[-1].unaided


def test_the_tally_is_this_games_and_todays_in_the_players_zone(app, player, clock):
    player.client.set_cookie("wishdeck-zone", "America%2FNew_York")
    clock("2030-06-01T23:00-04:00")
    hand = losing_hand("wish")
    player.play(hand)
    assert player.open("/wish-open/1").tally == (0, 0)
    player.client.delete_cookie("wishdeck-zone")
    clock("2030-06-02T03:59-04:00")
    assert player.open(address(hand.deal)).tally == (0, 1)
    clock("2030-06-02T04:00-04:00")
    assert player.open(address(hand.deal)).tally == (0, 0)
    assert stored_plays(app)[0].day == date(2030, 6, 1)


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2030-03-31T01:59Z", 30),
        ("2030-03-31T02:00Z", 31),
        ("2030-10-27T02:59Z", 26),
        ("2030-10-27T03:00Z", 27),
    ],
)
def test_a_day_ends_at_four_by_the_wall_clock_when_the_clocks_change(moment, day):
    assert day_of(datetime.fromisoformat(moment), "Europe/Paris").day == day


def test_a_damaged_play_is_left_alone_and_its_deal_still_plays(app, player):
    player.open("/cunning-draw/1").press("draw")
    with app.app_context():
        db.session.execute(update(Play).values(moves="nonsense"))
        db.session.commit()
    assert "could not be read" in player.open("/cunning-draw/1").message
    assert player.press("draw").counter("stock") == 15
    assert [play.moves for play in stored_plays(app)] == ["nonsense", "draw"]


BUTTONS = ["move", "move", "finish", "finish", "undo", "redo", "restart", "new", "hint", "revisit"]


@pytest.mark.parametrize(
    "game_id", ["wish-open", pytest.param("monte-carlo", marks=pytest.mark.slow)]
)
@settings(max_examples=5)
@given(random=st.randoms(use_true_random=True))
def test_the_tally_equals_a_recount_after_any_run_of_buttons(app, clock, game_id, random):
    clock("2030-06-01T12:00Z")
    game, earlier = GAMES[game_id], len(stored_plays(app))
    player = Player(app).open(f"/{game_id}/{random.randint(1, 9)}")
    visited = [player.path]
    for button in random.choices(BUTTONS, k=10):
        if player.status == "ready":
            player.press("wish")
        plays = stored_plays(app)[earlier:]
        deal = Deal(game, int(player.path.rpartition("/")[2]))
        own = [Timeline.parse(deal, p.moves, p.cursor) for p in plays if p.deal == deal]
        timeline = own[-1] if own else Timeline.replay(deal)
        if button in ("move", "finish"):
            moves = coach.solve(game, timeline.table).moves if random.random() < 0.5 else ()
            while timeline.status == "playing":
                move, *moves = moves or game.legal_moves(timeline.table)[:1]
                timeline = timeline.play(move)
                # Straight to the second click of a pair: the first changes no record.
                first, *second = str(move).split("-")
                player.post(**({"selected": first, "card": second[0]} if second else {"do": first}))
                if button == "move":
                    break
        elif button == "revisit":
            player.open(random.choice(visited))
        elif player.can(button):
            visited.append(player.press(button).path)

        plays = stored_plays(app)[earlier:]
        recount = Counter(
            "stuck" if play.given_up else Timeline.parse(play.deal, play.moves, play.cursor).status
            for play in plays
            if play.moves or play.hints
        )
        assert player.tally == (recount["won"], recount["stuck"])
        assert sum(player.tally) <= len(plays)


def test_a_hint_at_a_stuck_table_leaves_the_result_as_it_was(app, player):
    assert player.play(losing_hand("wish")).press("hint").response.status_code == 200
    assert stored_plays(app)[0].unaided
