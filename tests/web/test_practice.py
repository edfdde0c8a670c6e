"""Puzzles: in a review, from a player's own mistakes, and new ones without end."""

import json
import re

import pytest

from app import coach
from app.coach.reviews.grading import grade
from app.coach.reviews.new_puzzles import make_puzzle
from app.coach.reviews.puzzles import mark_moves
from app.coach.solving import search_for
from app.engine import GAMES, Deal, Timeline
from app.web.views import asking
from scripts.hands import first_moves
from tests.support import puzzles
from tests.support.hands import losing_hand, winning_hand
from tests.support.histories import export, figures, keep, link_up, run_sql, send, upload
from tests.support.player import stored_plays

TABLE = puzzles.FOURTEEN_OUT
NEW = puzzles.address_of(TABLE)
RIGHT, WRONG = grade(TABLE).good[0], grade(TABLE).mistakes[0]


def stage(player):
    table = player.page.select_one("[data-puzzle]")
    return table and table["data-puzzle"]


def press(player, **values):
    """As a browser without JavaScript does."""
    player.htmx = False
    return player.post(**values)


def make(player, move):
    for value in move.presses:
        press(player, **{"card" if move.cards else "do": value})
    return player


def follow(player, selector):
    return player.open(player.page.select_one(selector)["href"])


def practise(player):
    player.open("/practice")
    while player.page.select_one("[data-practice=judging]"):
        player.submit("/practice")
    return player


def table_on_show(app, player):
    uid, cursor = re.findall(r"/(\w{32})/(\d+)", player.page.select_one("#board")["action"])[0]
    play = next(play for play in stored_plays(app) if play.uid == uid)
    return Timeline.parse(play.deal, play.moves, int(cursor))


def solve(player, table):
    """Right moves, for as long as the puzzle asks."""
    while stage(player) in ("asking", "told"):
        move = search_for(table.deal.game).solve(table.table).moves[0]
        table = table.play(move)
        make(player, move)
    assert stage(player) == "right"
    return player


def level(player):
    return int(player.page.select_one("[data-level]")["data-level"])


def tries(app):
    return run_sql(app, "SELECT puzzle, day, was_missed FROM puzzle_tries ORDER BY puzzle")


def test_a_review_opens_with_the_table_before_the_mistake(player):
    hand = losing_hand("fourteen-out")
    deciding = coach.review(hand).deciding_move
    path, before = f"/review/{keep(player, hand)}", hand.rewind(deciding.cursor)
    assert stage(player.open(path)) == "asking"
    assert set(player.cards) == {card.code for card in before.table.cards}
    assert not player.page.select("[data-hinted], .marked, .trapped")
    assert follow(player, "#answer").page.select("#viewer .marked")
    assert player.open(f"{path}?step=1").page.select("#viewer")
    for move in before.deal.game.legal_moves(before.table):
        wins = coach.solve(hand.deal.game, before.play(move).table).verdict == "winnable"
        assert (stage(make(player.open(path), move)) == "wrong") != wins
        assert bool(player.page.select(".trapped, .blocking")) != wins


def test_a_review_with_no_better_move_to_be_seen_sets_no_puzzle(player):
    hands = (first_moves(Deal(GAMES["wish"], number)) for number in range(1, 200))
    unlucky = next(h for h in hands if (d := coach.review(h).deciding_move) and d.hindsight)
    for hand in (unlucky, winning_hand("wish")):
        assert player.open(f"/review/{keep(player, hand)}").page.select("#viewer")


@pytest.mark.parametrize(
    "game_id",
    ["wish", *(pytest.param(id, marks=pytest.mark.slow) for id in GAMES if id != "wish")],
)
def test_no_answer_shows_a_card_that_was_hidden(player, game_id):
    game = GAMES[game_id]
    hands = (first_moves(Deal(game, number)) for number in range(1, 50))
    hand = next(hand for hand in hands if hand.cursor > 3)
    uid = keep(player, hand, give_up=hand.status == "playing")
    hidden = game.unseen(hand.rewind(2).table)
    for move in [*game.legal_moves(hand.rewind(2).table), None]:
        player.open(f"/practice/{uid}/2")
        page = (make(player, move) if move else press(player, do="hint")).response.text
        played_on = stage(player) == "asking"  # Then the move has truly turned its cards up.
        for card in game.unseen(hand.rewind(2).play(move).table) if played_on else hidden:
            assert not re.search(rf"[\"# -]c?{card.code}[\" -]", page.partition("<form")[2])
            assert game.deck.name(card).lower() not in page.lower()


def test_a_wrong_move_in_the_wish_is_told_by_its_odds():
    timeline = puzzles.THREE_SHOWING
    for mark in mark_moves(timeline).marks.values():
        assert mark.knot is None
        assert mark.is_right or mark.remark.kind.name in ("LESS_LIKELY", "LOSES")


def test_practice_serves_real_mistakes_first_and_changes_no_result(app, player):
    hands = [first_moves(Deal(GAMES["wish-open"], number)) for number in range(1, 25)]
    keep(player, *[hand for hand in hands if hand.cursor])
    before = figures(player), json.loads(export(player))["plays"]
    practise(player)
    seen = set()
    for _ in range(3):
        timeline = table_on_show(app, player)
        graded = grade(timeline)
        assert timeline.moves[timeline.cursor] in graded.mistakes
        seen.add(timeline.deal.number)
        follow(solve(player, timeline), "#onward")
    assert len(seen) == 3
    assert table_on_show(app, player.open("/practice/wish-open")).deal.number not in seen
    assert level(player.open("/practice/nestor")) == 1
    assert (figures(player), json.loads(export(player))["plays"]) == before
    assert seen < {number for (number,) in run_sql(app, "SELECT number FROM shown_deals")}


@pytest.mark.parametrize("miss", ["a wrong move", "the answer"])
def test_a_missed_puzzle_comes_back_on_a_later_day_until_it_is_solved(app, player, clock, miss):
    clock("2027-01-05T12:00:00+00:00")
    keep(player, losing_hand("nestor"))
    table = table_on_show(app, player.open("/practice/nestor"))
    graded = grade(table)
    if miss == "the answer":
        assert press(player, do="hint").page.select("[data-hinted]")
    else:
        press(make(player, graded.mistakes[0]), do="undo")
    assert level(follow(solve(player, table), "#onward")) == 1
    assert practise(player).page.select_one("[data-comes-back]")
    assert not stage(practise(player))
    clock("2027-01-06T12:00:00+00:00")
    solve(practise(player), table)
    clock("2027-01-07T12:00:00+00:00")
    assert not stage(practise(player))


def test_no_page_and_no_selection_waits_for_a_search(player, monkeypatch):
    keep(player, losing_hand("nestor"))
    ready = player.open(NEW).client.get(NEW, headers={"HX-Request": "true"})
    assert ready.status_code == 204
    monkeypatch.setattr("app.searches.run", lambda *_: pytest.fail("a search"))
    assert player.open("/practice").page.select_one("[data-practice=judging]")
    assert stage(make(player.open(NEW), WRONG)) == "wrong"


def test_a_search_that_runs_out_says_so_and_counts_for_nothing(app, player, monkeypatch):
    monkeypatch.setattr("app.coach.reviews.puzzles.search_for", lambda game: search_for(game, 0))
    monkeypatch.setattr(asking, "answer_to", asking.answer_to.__wrapped__)
    assert stage(make(player.open(NEW), RIGHT)) == "unknown"
    assert not tries(app)


def test_links_to_the_first_lessons_lead_to_that_games_puzzles(player):
    for path in ("/practice/nestor/tall-piles", "/practice?lessons=nestor&stars=1"):
        assert player.client.get(path).location == "/practice/nestor"


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_has_a_puzzle_for_a_newcomer_and_its_answers_solve_it(player, game_id):
    follow(player.open("/practice"), f'a[href="/practice/{game_id}"]')
    for _ in range(200):
        if stage(player) != "asking":
            break
        for value in press(player, do="hint").page.select_one("#hinted")["value"].split():
            press(player, **{"do" if value in ("draw", "close") else "card": value})
    assert stage(player) == "right"


def test_a_puzzle_is_one_press_from_home(player):
    assert stage(follow(player.open("/"), 'a[href^="/practice"]')) == "asking"


@pytest.mark.parametrize("game_id", ["fourteen-out", "nestor", "wish-open"])
def test_a_move_that_leaves_the_question_open_is_played_and_earns_nothing(app, player, game_id):
    game = GAMES[game_id]
    table, trap, dodge = next(
        (table, graded.mistakes[0], move)
        for table in (make_puzzle(game, 2, seed).timeline for seed in range(50))
        for graded in [grade(table)]
        for move in graded.good
        if not set(move.cards) & set(graded.mistakes[0].cards)
    )
    assert stage(make(player.open(puzzles.address_of(table)), dodge)) == "asking"
    assert puzzles.table_asked(player).table == table.play(dodge).table
    assert not tries(app)
    assert stage(make(player, trap)) == "wrong"
    assert puzzles.table_asked(press(player, do="undo")).table == table.play(dodge).table
    solve(player, table.play(dodge))
    assert [was_missed for *_, was_missed in tries(app)] == [True]


def test_the_answer_gives_the_reason_that_the_review_gives(player):
    lost = TABLE.play(WRONG)
    reason = coach.review(lost).explanation.knot.reason
    assert reason in press(player.open(NEW), do="hint").read("#message")
    assert reason in solve(player, TABLE).read("#message")


def test_answers_move_the_level_which_follows_an_export_a_merge_and_a_deletion(player, stranger):
    path, levels, deals = "/practice/wish-open", [], set()
    for is_right in (1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0):
        table = puzzles.table_asked(player.open(path))
        deals.add(table.deal)
        levels.append(level(solve(player, table) if is_right else press(player, do="hint")))
    assert levels == [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 2] and len(deals) == len(levels)
    assert level(player.open("/practice/nestor")) == 1
    assert level(upload(stranger, json.loads(export(player))).open(path)) == 2
    send(stranger, "/data/delete")
    assert level(stranger.open(path)) == 1
    link_up(player, stranger)
    assert level(stranger.open(path)) == 2


def test_an_export_holds_the_answers_that_a_level_follows_from(player):
    file = json.loads(export(player.open(NEW).post(do="hint")))
    file["practice"] = [
        ["a" * 32, "2026-12-30", False, "nestor", 1],
        ["b" * 32, "2026-12-30", False, "nestor", 2],
        ["c" * 32, "2026-12-31", False, "nestor", 1],
        ["d" * 32, "2026-12-31", True],
    ]
    assert level(upload(player, file).open("/practice/nestor")) == 2


def test_a_puzzle_that_was_tried_is_never_set_again(player, monkeypatch):
    seeds = iter([1, 1, 2])
    monkeypatch.setattr("app.web.views.practice.routes.randbits", lambda _: next(seeds))
    first = puzzles.table_asked(player.open("/practice/nestor"))
    assert puzzles.table_asked(press(player, do="hint").open("/practice/nestor")) != first


def test_cards_are_pressed_as_in_play(player):
    first, second = RIGHT.presses
    assert press(player.open(NEW), card=first).selected == [first]
    assert press(player, do="read").selected == [first]
    assert press(player, do="deselect").selected == []
    for junk in ("", "zz", "7H-7H-7H", "\x00"):
        assert stage(player.forge(card=junk, selected=junk)) == "asking"
    assert stage(press(player, drag=f"{second}-{first}")) == "right"


def test_a_puzzle_is_for_its_own_player_and_a_finished_game(player, stranger):
    hand = losing_hand("nestor")
    uid, unfinished = keep(player, hand), keep(player, hand.rewind(2))
    for who, path, status in (
        (stranger, f"/practice/{uid}/1", 404),
        (player, f"/practice/{uid}/{hand.cursor}", 404),
        (player, f"/review/{unfinished}/1", 409),
        (player, "/practice/nestor/0", 404),
        (player, "/practice/nestor/1?moves=draw", 404),
        (player, "/practice?stars=x&size=-1&lessons=chess", 200),
    ):
        assert who.open(path).response.status_code == status, path


def test_tries_follow_an_export_a_merge_and_a_deletion(app, player, stranger, clock):
    clock("2027-01-05T12:00:00+00:00")
    uid = keep(player, TABLE.play(WRONG), give_up=True)
    make(player.open(f"/practice/{uid}/{TABLE.cursor}"), WRONG)
    (missed,) = tries(app)
    file = json.loads(export(player))
    file["practice"] += [7, ["x", "2027-01-05", True], ["a" * 32, "soon", True]]
    file["practice"] += [["b" * 32, "2999-01-01", True]]
    upload(upload(stranger, file), file)
    assert tries(app) == [missed, missed]

    clock("2027-01-06T12:00:00+00:00")
    solve(practise(stranger), TABLE)
    link_up(player, stranger)
    ((_, day, was_missed),) = tries(app)
    assert (str(day), was_missed) == ("2027-01-06", False)

    send(player, "/data/delete")
    assert not tries(app)
