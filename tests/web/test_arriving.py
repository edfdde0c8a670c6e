"""Clicks that waited for a connection: each counts once, on its own day, and no game is lost."""

from datetime import date, timedelta
from urllib.parse import urlencode

import pytest
from sqlalchemy import event

from app.engine import GAMES, Deal
from app.records.db.database import db
from app.records.db.models.plays import Origin, Result
from app.records.play import daily
from app.web.views.table.click_form import MAX_CLICKS
from tests.support.hands import losing_hand
from tests.support.player import stored_plays

TABLE = "/fourteen-out/1"
ONE_WAY, OTHER_WAY = "3H JC", "KD AD"
DAY = 86_400


def send(tab, presses, page="a", age=0, **last_extras):
    """As the script does, from the board that the tab shows. Returns a tab with the answer."""
    *earlier, last = [
        {"click": f"{page * 16}{serial:08}", "do" if press.islower() else "card": press, "age": age}
        for serial, press in enumerate(presses.split())
    ]
    return tab.another_tab().forge(earlier=list(map(urlencode, earlier)), **last, **last_extras)


def moves(app):
    return [play.moves for play in stored_plays(app)]


def to_the_end(deal):
    """The presses of a game in which the first move that offers itself is made."""
    presses, game, table = [], deal.game, deal.game.deal(deal.number)
    while legal := game.legal_moves(table):
        presses += legal[0].presses
        table = game.apply(table, legal[0])
    return " ".join(presses)


def test_a_game_that_went_two_ways_is_kept_twice_however_often_it_is_sent(app, player):
    start = player.open(TABLE).press("hint")
    first = send(start, ONE_WAY)
    second = send(start, OTHER_WAY, "b")
    assert (second.response.status_code, "Both games" in second.message) == (201, True)
    assert send(start, OTHER_WAY, "b").response.status_code == 200
    assert [(p.hints, p.seen_before) for p in stored_plays(app)] == [(1, False), (1, True)]

    send(first, OTHER_WAY, "c")
    send(second, ONE_WAY, "d")
    for presses, page in ((ONE_WAY, "a"), (OTHER_WAY, "b")):
        assert send(start, presses, page).response.status_code == 409
    assert moves(app) == ["3H-JC KD-AD", "KD-AD 3H-JC"]


def test_a_late_request_does_not_bring_back_a_move_that_was_undone(app, player):
    start = player.open(TABLE)
    send(send(start, ONE_WAY), f"undo {OTHER_WAY}", "b")
    assert send(start, ONE_WAY).response.status_code == 409
    assert moves(app) == ["KD-AD"]


@pytest.mark.parametrize("presses", [ONE_WAY, "3H", "hint"])
def test_a_stale_page_with_no_move_of_its_own_makes_no_second_play(app, player, presses):
    start = player.open(TABLE)
    send(start, f"{ONE_WAY} {OTHER_WAY}")
    answer = send(start, presses, "b")
    assert (answer.response.status_code, answer.counter("cards-left")) == (409, 48)
    assert moves(app) == ["3H-JC KD-AD"]


def test_a_long_outbox_comes_in_pieces_of_one_commit_each(app, player):
    start = player.open("/cunning-draw/1").press("draw")
    send(start, "draw")
    commits = []
    with app.app_context():
        event.listen(db.engine, "commit", commits.append)
    piece = send(start, "undo redo " * (MAX_CLICKS // 2), "b", age=30 * DAY, more="yes")
    assert (piece.response.status_code, len(commits)) == (201, 1)
    assert piece.response.request.content_length < app.config["MAX_CONTENT_LENGTH"] / 2
    send(piece, "draw draw", "c")
    assert moves(app) == ["draw draw", "draw draw draw"]


@pytest.mark.parametrize(("days_ago", "day"), [(0, 14), (2, 12), (400, 10)])
def test_a_clock_is_believed_back_to_when_the_deal_was_handed_out(
    app, player, clock, days_ago, day
):
    clock("2027-03-10T12:00:00+00:00")
    player.open(TABLE).press("hint").open("/nestor/gentle")
    deal = Deal(GAMES["nestor"], int(player.path.rpartition("/")[2]))
    clock("2027-03-14T12:00:00+00:00")
    send(player, to_the_end(deal), age=days_ago * DAY)
    play = stored_plays(app)[-1]
    assert (play.day, play.started_at.day, play.origin) == (date(2027, 3, day), day, Origin.GENTLE)


@pytest.mark.parametrize(("days_ago", "day"), [(0, 14), (2, 12), (400, 10)])
def test_a_deal_from_a_link_is_believed_back_to_when_it_was_opened(
    app, player, clock, days_ago, day
):
    clock("2027-03-10T12:00:00+00:00")
    player.open(TABLE)
    clock("2027-03-14T12:00:00+00:00")
    send(player, to_the_end(Deal(GAMES["fourteen-out"], 1)), age=days_ago * DAY)
    assert stored_plays(app)[0].day == date(2027, 3, day)


@pytest.mark.parametrize("claim", ["another deal's", "altered", "junk", "none"])
def test_no_other_time_of_opening_is_believed(app, player, clock, claim):
    clock("2027-03-10T12:00:00+00:00")
    old = player.open("/fourteen-out/2").page.select_one("#opened")["value"]
    clock("2027-03-14T12:00:00+00:00")
    new = player.open(TABLE).page.select_one("#opened")["value"]
    claims = {"another deal's": old, "altered": old[:10] + new[10:], "junk": "é.é", "none": ""}
    send(player, to_the_end(Deal(GAMES["fourteen-out"], 1)), age=2 * DAY, opened=claims[claim])
    assert stored_plays(app)[0].day == date(2027, 3, 14)


@pytest.mark.parametrize("days_ago", [3, 9])
def test_a_daily_deal_is_done_on_its_own_day_and_no_earlier(app, player, clock, days_ago):
    day = date(2027, 3, 10)
    clock(f"{day}T12:00:00+00:00")
    with app.app_context():
        deal = daily.deal_of(GAMES["nestor"], day)
    player.sit(deal)
    clock(f"{day + timedelta(days=3)}T12:00:00+00:00")
    send(player, to_the_end(deal), age=days_ago * DAY)
    assert [(play.daily_on, play.done_on) for play in stored_plays(app)] == [(day, day)]


def test_new_game_with_a_kept_deal_leaves_the_play_and_starts_none(app, player):
    answer = send(player.open(TABLE), f"{ONE_WAY} new", kept="/fourteen-out/2")
    assert "HX-Redirect" not in answer.response.headers
    send(player.play(losing_hand("wish")), "new", "b", kept="/wish/2")
    assert [(p.result, p.given_up) for p in stored_plays(app)] == [
        (Result.LOST, True),
        (Result.LOST, False),
    ]
