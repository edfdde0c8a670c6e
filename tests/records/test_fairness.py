"""What counts as help, what counts as a result, and what an ending may say of it."""

from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from random import Random

import pytest
from sqlalchemy import column, event, select, table, text

from app import coach
from app.engine import GAMES, Deal, Timeline
from app.records.db import database, schema
from app.records.db.database import db
from app.records.db.models.plays import Origin, Play, Result
from app.records.db.transactions import transaction
from app.records.play import plays, results
from app.records.play.seat import Seat
from app.records.play.upgrading import upgraded
from tests.support.hands import address, dead_deal, losing_hand, winning_hand
from tests.support.histories import (
    as_visitor,
    export,
    figures,
    hand_lost_on,
    keep,
    listed,
    run_sql,
    send,
    upload,
)
from tests.support.player import stored_plays

WON, LOST = winning_hand("wish"), losing_hand("wish")
OPEN_DEAL = Deal(GAMES["wish-open"], WON.deal.number)


def win(player):
    """By the seat, which is quicker than by clicks; the last move is clicked."""
    player.sit(WON.deal)
    with as_visitor(player) as visitor, transaction():
        seat = Seat(visitor, WON.deal)
        seat.move(*WON.played[seat.timeline.cursor : -1])
    assert player.open(address(WON.deal)).make(WON.played[-1:]).status == "won"
    return stored_plays(player.client.application)[-1]


@pytest.mark.parametrize("is_player", [False, True])
@pytest.mark.parametrize("deal", [WON.deal, OPEN_DEAL], ids=str)
def test_a_guide_read_before_any_play_is_help(app, player, deal, is_player):
    if is_player:
        keep(player, LOST)
    player.open(f"{address(deal)}/guide")
    assert len(stored_plays(app)) == len(run_sql(app, "SELECT id FROM players")) == is_player
    assert not win(player).unaided
    assert not player.page.select("#celebration .badge")


def test_being_dealt_the_cards_face_up_in_the_middle_of_a_play_is_help(player):
    keep(player, WON.rewind(2))
    player.sit(OPEN_DEAL)
    with as_visitor(player) as visitor, transaction():
        seat = Seat(visitor, WON.deal)
        seat.move(*WON.played[2:])
        assert seat.result is Result.WON and not seat.play.unaided


def test_a_guide_read_in_the_middle_of_a_play_is_help(player):
    keep(player, WON.rewind(2))
    player.open(f"{address(WON.deal)}/guide")
    assert win(player).was_shown


def test_a_guide_is_no_help_to_another_deal_or_another_player(player, stranger):
    keep(stranger, LOST)
    stranger.open(f"{address(WON.deal)}/guide")
    player.open(f"{address(LOST.deal)}/guide").client.head(f"{address(WON.deal)}/guide")
    assert win(player).unaided
    assert player.page.select("#celebration .badge")


def test_a_review_is_help_once_the_play_is_taken_up_again_and_not_before(app, player):
    uid = keep(player, WON.rewind(2), give_up=True)
    player.open(f"/review/{uid}")
    assert [(play.unaided, play.revision) for play in stored_plays(app)] == [(True, 2)]
    assert not win(player).unaided


@pytest.mark.parametrize("page", ["", "/replay"])
def test_a_friends_replay_is_help_and_their_result_is_not(app, player, stranger, page):
    send(stranger, f"/history/{keep(stranger, WON)}/share")
    [(token,)] = run_sql(app, "SELECT token FROM shares")
    player.open(f"/plays/{token}{page}")
    assert win(player).unaided == (not page)


def test_an_untouched_deal_is_no_result_and_is_not_unfinished(player):
    uid = keep(player, WON)
    assert player.open(address(WON.deal)).press("new").status == "playing"
    assert player.press("new").tally == (1, 0)
    assert (player.sit(dead_deal("wish")).status, player.tally) == ("stuck", (1, 0))
    assert player.press("new").tally == (1, 0)
    assert player.open("/").page.select_one(".your-game a")["href"] == "/wish"  # None is in hand.
    assert listed(player) == [uid]
    assert figures(player)["wish"].items() >= {("played", "1"), ("streak", "1")}


@pytest.mark.parametrize("touch", ["hint", "undo"])
def test_a_hint_or_a_move_taken_back_touches_a_deal(player, touch):
    player.sit(WON.deal).make(WON.played[: touch == "undo"]).press(touch)
    assert player.press("new").tally == (0, 1)


def test_an_untouched_face_down_deal_gives_nothing_away(app, player):
    player.sit(WON.deal).sit(OPEN_DEAL)
    assert stored_plays(app)[-1].unaided


def test_goes_are_numbered_and_the_best_result_stands(player):
    lost = hand_lost_on(WON.deal)

    def best():
        with as_visitor(player) as visitor:
            play = results.best_result(visitor, WON.deal)
            return play and (play.result, play.given_up, results.try_number(play))

    keep(player, WON.rewind(1), LOST)
    assert best() is None
    keep(player, WON.rewind(WON.cursor - 1), give_up=True)
    assert best() == ("lost", True, 2)
    keep(player, lost)
    assert best() == ("lost", False, 3)
    keep(player, Timeline.replay(WON.deal), WON, lost, WON)
    assert best() == ("won", False, 4)


def test_runs_agree_with_a_recount(player, clock):
    dice, start, story = Random(3), datetime(2026, 1, 1, tzinfo=UTC), []
    keep(player, winning_hand("fourteen-out"))
    for minute in range(30):
        clock((start + timedelta(minutes=minute // 2)).isoformat())
        story.append(dice.random() < 0.6)
        keep(player, WON if story[-1] else LOST)
        *before, (is_won, run) = ((won, len(list(run))) for won, run in groupby(story))
        with as_visitor(player) as visitor:
            play = plays.latest_play(visitor, WON.deal)
            assert results.losses_in_a_row(visitor, WON.deal.game) == (0 if is_won else run)
            if is_won:
                best = max([1, *(length for won, length in before if won)])
                assert results.new_best_streak(play) == (run if run > best else None)
                assert results.is_first_win(play) == (sum(story) == 1)


def test_a_seat_reads_once_and_a_move_adds_one_write(player):
    keep(player, WON.rewind(2))
    with as_visitor(player) as visitor:
        sent = []
        event.listen(db.engine, "before_cursor_execute", lambda *args: sent.append(args[2][:6]))
        with transaction():
            seat = Seat(visitor, WON.deal)
            seat.move(*WON.played[2:4])
        assert (seat.tally, sent) == ((0, 0), ["SELECT", "UPDATE"])


TENTH = date(2026, 6, 10)
DAILY = coach.daily_deal(GAMES["wish"], TENTH).number
#: How a released row differs from a loss on the tenth; then its result, its date and its day done.
RELEASED = [
    ({}, ("lost", None, None)),
    ({"moves": ""}, ("unfinished", None, None)),
    ({"moves": "", "given_up": True}, ("unfinished", None, None)),
    ({"moves": "", "given_up": True, "hints": 1}, ("lost", None, None)),
    ({"origin": Origin.DAILY}, ("lost", TENTH, TENTH)),
    ({"origin": Origin.DAILY, "given_up": True}, ("lost", TENTH, None)),
    ({"origin": Origin.DAILY, "day": date(2026, 6, 9)}, ("lost", TENTH, date(2026, 6, 9))),
    (
        {"origin": Origin.DAILY, "started_at": datetime(2026, 6, 12, 11, tzinfo=UTC)},
        ("lost", TENTH, TENTH),
    ),
    ({"origin": Origin.DAILY, "number": 7}, ("lost", None, None)),
]


def test_the_migration_and_the_import_carry_released_plays_over_alike(site_settings, make_app):
    noon = datetime(2026, 6, 10, 12, tzinfo=UTC)
    loss = {
        **{"game": "wish", "number": DAILY, "origin": Origin.FRESH, "moves": "KS-KH", "hints": 0},
        **{"result": Result.LOST, "given_up": False, "day": TENTH, "cursor": 0, "cards_left": 30},
        **dict.fromkeys(("started_at", "opened_at", "updated_at", "finished_at"), noon),
        **dict.fromkeys(("saw_odds", "seen_before", "clean_sweep"), False),
        **{"undos": 0, "restarts": 0, "revision": 1, "player_id": 1},
    }
    rows = [loss | change | {"uid": f"{n:032}"} for n, (change, _) in enumerate(RELEASED)]
    site_settings.data_dir.mkdir()
    engine = database.make_engine(site_settings.database_url)
    schema.migrate(engine, "0002")
    with engine.begin() as connection:
        connection.execute(text("INSERT INTO players VALUES (1, '2026-06-01', 'UTC', '{}')"))
        released = table("plays", *(column(name, Play.__table__.c[name].type) for name in rows[0]))
        connection.execute(released.insert(), rows)
    engine.dispose()

    names = ("result", "daily_on", "done_on", "given_up", "day", "finished_at")
    with make_app().app_context():
        stored = db.session.scalars(select(Play).order_by(Play.uid)).all()
    migrated = [tuple(getattr(play, name) for name in names) for play in stored]
    assert [row[:3] for row in migrated] == [expected for _, expected in RELEASED]
    assert [tuple(upgraded(row)[name] for name in names) for row in rows] == migrated


def test_what_was_shown_earned_and_untouched_survives_an_export(player, stranger, clock):
    clock("2026-06-10T12:00Z")
    keep(stranger, hand_lost_on(Deal(WON.deal.game, DAILY)), origin=Origin.DAILY)
    stranger.open("/wish/daily").press("undo").sit(dead_deal("wish"))
    stranger.open(f"{address(WON.deal)}/guide")
    assert upload(player, export(stranger)).read("[data-imported]").endswith("added.")
    assert len(listed(player)) == 1
    assert player.open("/").read("[data-daily-streak]") == "1 day so far"
    assert win(player).was_shown
