"""Stored judgements, and what the history says of progress, for simulated players."""

from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pytest

from app import coach
from app.coach.reviews import judging
from app.coach.reviews.grading import grade
from app.coach.reviews.judging import Judgement, judge_plays
from app.engine import GAMES, Deal, Status, Step, Timeline
from app.records.db.models.plays import Origin
from app.records.history import judgements, progress
from app.records.history.luck import Standing, Trials
from app.records.history.progress import Trend, plays_needed, progress_of
from tests.support.hands import losing_hand
from tests.support.histories import (
    as_visitor,
    check_all,
    export,
    keep,
    random_hand,
    run_sql,
    send,
    upload,
)

WISH = GAMES["wish"]
LOST = losing_hand("wish")


@cache
def hinted_hand(deal):
    hand = Timeline.replay(deal)
    while hand.status is Status.PLAYING:
        hand = hand.play(coach.hint(hand).move)
    return hand


def hands(player, game, numbers):
    return [hand for n in numbers if (hand := player(Deal(game, n))).moves]


@cache
def judgement_of(hand):
    return judge_plays([(hand.deal, hand.notation, hand.cursor, Judgement())], float("inf"))[0]


def judged(*hands):
    return list(map(judgement_of, hands))


def share(found):
    return sum(j.made_well for j in found) / sum(j.choices for j in found)


@pytest.fixture
def one_play_is_enough(monkeypatch):
    """So that the bars show what was judged of it."""
    monkeypatch.setattr(progress, "_MIN_PLAYS", 1)


def shown(player):
    """The trend of the one game, and each period's choices made well and choices."""
    [game] = check_all(player).page.select("[data-progress]")
    periods = game.select("[data-period]")
    return game["data-trend"], *(
        (int(p["data-made-well"]), int(p["data-choices"])) for p in periods
    )


def counted(*hands):
    found = judged(*hands)
    return sum(j.made_well for j in found), sum(j.choices for j in found)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, id=id, marks=[] if game.family == "wish" else pytest.mark.slow)
        for id, game in GAMES.items()
    ],
)
def test_playing_as_the_hints_would_scores_all_and_random_play_clearly_less(game):
    deals = range(1, 3 if game.has_luck and game is not WISH else 7)
    assert share(judged(*hands(hinted_hand, game, deals))) == 1
    assert share(judged(*hands(random_hand, game, deals))) < 0.85


@pytest.mark.parametrize("game_id", ["wish", pytest.param("cunning-draw", marks=pytest.mark.slow)])
def test_an_unchanged_player_is_told_of_a_change_at_most_one_time_in_twenty(game_id):
    """Some games are played with care and some without, so one game's choices hang together."""
    game, dice = GAMES[game_id], Random(1)
    careless = judged(*hands(random_hand, game, range(1, 41)))
    careful = judged(*hands(hinted_hand, game, range(1, 13)))
    for plays in (careless, careless + 3 * careful):
        told = Counter(progress_of(dice.choices(plays, k=40)).trend for _ in range(1000))
        assert told[Trend.BETTER] + told[Trend.WORSE] <= told[Trend.NO_CLEAR_CHANGE] / 19
    changed = (dice.choices(careful, k=20) + dice.choices(careless, k=20) for _ in range(100))
    assert sum(progress_of(plays).trend is Trend.BETTER for plays in changed) > 80


def test_no_claim_rests_on_a_few_games_however_many_choices_they_hold():
    good, bad, none = Judgement(choices=30), Judgement(0, 30, (0,) * 30), Judgement()
    assert progress_of([good] * 20 + [bad] * 19).trend is Trend.TOO_FEW
    assert progress_of([good] * 20 + [bad] * 4 + [none] * 16).trend is Trend.TOO_FEW
    assert progress_of([bad] * 3 + [good] * 37).trend is Trend.NO_CLEAR_CHANGE
    assert progress_of([bad] * 20 + [good] * 20).trend is Trend.WORSE


@pytest.mark.parametrize(
    ("won", "played", "standing"),
    [
        (1, 11, Standing.TOO_FEW),
        (9, 40, Standing.TOO_FEW),
        (4, 40, Standing.LESS),
        (20, 40, Standing.MORE),
        (31, 100, Standing.AS_OFTEN),
    ],
)
def test_wins_are_called_as_many_as_a_perfect_players_only_on_evidence(won, played, standing):
    assert Trials(played, won, 0.31 * played, 0.2 * played, 0).standing is standing


def test_going_round_the_stock_again_adds_no_choices():
    game = GAMES["cunning-draw"]

    def drawing(number, draws):
        return Timeline.replay(Deal(game, number), [Step.DRAW] * draws)

    twice, often = (judged(*(drawing(n, draws) for n in range(1, 6))) for draws in (36, 180))
    assert 0 < sum(j.choices for j in twice) == sum(j.choices for j in often) < 36


@pytest.mark.slow
def test_the_last_twenty_games_stand_beside_the_twenty_before(player):
    forgotten, *careless = hands(random_hand, WISH, range(1, 23))[:21]
    careful = hands(hinted_hand, WISH, range(30, 52))[:20]
    keep(player, forgotten, *careless[:10])
    assert shown(player) == ("too-few", counted(forgotten, *careless[:10]))
    keep(player, *careless[10:])
    keep(player, *careful, origin=Origin.GENTLE)
    assert shown(player) == ("better", counted(*careful), counted(*careless))
    for number, helped in enumerate(({"hints": 1}, {"undos": 1}, {"saw_odds": True}), 70):
        keep(player, random_hand(Deal(WISH, number)), **helped)
    made_well, choices = counted(*careful[3:])
    assert shown(player)[1:] == ((made_well, choices + 3), counted(*careless[3:], *careful[:3]))


def test_a_few_games_give_no_percentage_and_one_line_says_how_many_remain(player):
    keep(player, *hands(random_hand, WISH, range(1, 4))[:2], losing_hand("nestor"))
    assert "%" not in check_all(player).read("#checked")
    assert player.read("#checked") == "The Wish: play 38 more games, and we can tell."


def test_after_the_games_that_remain_it_can_tell_and_no_sooner():
    good, none = Judgement(choices=3, is_complete=True), Judgement(is_complete=True)
    for past in ([good] * 7, [none] * 40, [good] * 22 + [none] * 18):
        more = plays_needed(past)
        assert progress_of(([good] * more + past)[:40]).trend is not Trend.TOO_FEW
        assert progress_of(([good] * (more - 1) + past)[:40]).trend is Trend.TOO_FEW


def test_without_javascript_the_games_are_checked_with_no_press(player):
    keep(player, LOST)
    assert not player.open("/history").page.select("#checked button")
    player.open(player.page.select_one("noscript img")["src"]).open("/history")
    assert not player.page.select("[data-unchecked]")
    assert player.page.select("[data-losses]")


@pytest.mark.usefixtures("one_play_is_enough")
def test_a_round_is_bounded_and_rounds_add_up_to_the_whole(player, app, monkeypatch):
    keep(player, LOST)
    monkeypatch.setattr(judgements, "ROUND_SECONDS", 0)
    for moves in (1, 2):
        send(player, "/history/verdicts")
        assert run_sql(app, "SELECT cursor FROM judgements") == [(moves,)]
        assert not player.page.select("[data-progress]")
    assert shown(player) == ("too-few", counted(LOST))


@pytest.mark.usefixtures("one_play_is_enough")
def test_a_search_that_runs_out_is_left_out_and_said(player, monkeypatch):
    keep(player, LOST)
    keep(player, random_hand(Deal(WISH, 7)))
    monkeypatch.setattr(
        judging, "grade", lambda at, made: None if at.deal == LOST.deal else grade(at, made)
    )
    assert shown(player)[0] == "too-few"
    assert player.page.select_one("[data-left-out]")["data-left-out"] == str(LOST.cursor)


def test_mistakes_are_those_of_the_play_as_it_now_stands(player):
    def mistakes():
        with as_visitor(player) as visitor:
            return [mistake.cursor for mistake in judgements.mistakes_of(visitor)]

    wrong = [at for at, move in enumerate(LOST.moves) if move in grade(LOST.rewind(at)).mistakes]
    keep(player, LOST, hints=1)
    check_all(player)
    assert mistakes() == wrong != []
    player.sit(LOST.deal)
    for _ in range(LOST.cursor - wrong[-1]):
        player.press("undo")
    assert mistakes() == []
    check_all(player.press("new"))
    assert mistakes() == wrong[:-1]


@pytest.mark.usefixtures("one_play_is_enough")
def test_judgements_follow_a_merge_go_with_a_play_and_are_made_again(player, stranger, app):
    uid, expected = keep(player, LOST), ("too-few", counted(LOST))
    assert shown(player) == expected
    file = export(player)
    link = player.open("/devices").submit("/devices/link").page.select_one("input[readonly]")
    stranger.open(link["value"]).submit(link["value"])
    assert stranger.open("/history").page.select("[data-progress]")
    send(stranger, f"/history/{uid}/delete")
    assert run_sql(app, "SELECT * FROM judgements") == []
    assert shown(upload(stranger, file)) == expected
    run_sql(app, "DELETE FROM judgements")
    assert shown(stranger) == expected
    send(stranger, "/data/delete")
    assert run_sql(app, "SELECT * FROM judgements") == []


def test_a_play_that_is_deleted_during_the_search_leaves_no_judgement(player, app, monkeypatch):
    def judge_and_delete(*args):
        run_sql(app, "DELETE FROM plays")
        return judge_plays(*args)

    keep(player, LOST)
    monkeypatch.setattr(judgements, "judge_plays", judge_and_delete)
    assert send(player, "/history/verdicts").page.select("[data-no-games]")
    assert run_sql(app, "SELECT * FROM judgements") == []


def test_a_win_learns_after_its_click_that_it_was_flawless(player, app):
    def asked():
        address = player.page.select_one("#verdict")["data-address"]
        return player.another_tab().open(address).page.select_one("#verdict")["data-flawless"]

    def first_win(plays):
        return next(hand for n in count(1) if (hand := plays(Deal(WISH, n))).status is Status.WON)

    flawless, lucky = first_win(hinted_hand), first_win(random_hand)
    player.play(flawless)
    assert not player.page.select("[data-flawless]")
    assert run_sql(app, "SELECT * FROM judgements") == []
    assert asked() == "true"
    assert player.open(player.path).page.select("[data-flawless=true]")

    keep(player, flawless)  # A second try is never called flawless.
    assert not player.open(player.path).page.select("#verdict")
    assert len(check_all(player).page.select(".plays [data-flawless]")) == 1
    run_sql(app, "DELETE FROM plays")
    keep(player, lucky)
    player.sit(lucky.deal)
    assert asked() == "false"
