import pytest

from app.coach import REQUEST_BUDGET, Verdict, hint, review, solve
from app.coach.odds import pair_chances
from app.coach.reviews.review import Detail, Headline
from app.engine import GAMES, MAX_MOVES, Deal, Status, Step, Timeline
from tests.coach.plays import CUNNING, FOURTEEN, MONTE, OPEN, WISH, by_hint, first_pair, played


def winnable(game, table):
    return solve(game, table).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_review_has_a_deciding_move_just_when_a_win_was_lost(game):
    for number in range(1, 4):
        play = played(game, number, first_pair)
        told, tables = review(play), play.tables()
        assert [frame.move for frame in told.frames] == [*play.moves, None]
        assert told.verdict is solve(game, tables[0]).verdict
        assert (told.deciding_move is None) == (
            play.status == "won" or told.verdict == "unwinnable"
        )
        assert (told.frames[0].chance is None) == (game is not WISH)
        assert "%" not in told.headline + told.detail


def test_an_impossible_deal_is_nobodys_fault():
    told = review(played(OPEN, 2, first_pair))
    assert (told.headline.kind, told.deciding_move) == (Headline.IMPOSSIBLE, None)


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_a_play_with_no_moves_could_still_be_won(game):
    number = next(number for number in range(1, 9) if winnable(game, game.deal(number)))
    told = review(Timeline.replay(Deal(game, number)))
    assert (told.headline.kind, told.verdict) == (Headline.STILL_OPEN, Verdict.WINNABLE)
    assert len(told.frames) == 1


def test_moves_that_were_undone_are_left_out():
    assert len(review(played(OPEN, 1, first_pair).rewind(3)).frames) == 4


def test_a_play_given_up_after_it_was_lost_has_its_deciding_move():
    play = played(OPEN, 1, first_pair).rewind(2)
    assert play.status is Status.PLAYING
    told = review(play)
    assert (told.headline.kind, told.deciding_move.cursor) == (Headline.SLIPPED, 0)


def test_best_play_in_the_wish_is_never_blamed():
    reviews = [review(played(WISH, number, by_hint)) for number in range(1, 21)]
    assert {told.headline.kind for told in reviews} == {
        Headline.PERFECT_WIN,
        Headline.PERFECT_LOSS,
        Headline.IMPOSSIBLE,
    }
    assert all(told.deciding_move.hindsight for told in reviews if told.deciding_move)
    assert not any(frame.choice for told in reviews for frame in told.frames)


def test_a_slip_in_the_wish_was_a_choice_against_the_odds():
    reviews = [review(played(WISH, number, first_pair)) for number in range(1, 31)]
    slips = [told for told in reviews if told.deciding_move and not told.deciding_move.hindsight]
    assert slips
    for told in slips:
        chances = pair_chances(WISH, told.frames[told.deciding_move.cursor].table)
        assert chances[told.deciding_move.better] > chances[told.deciding_move.played]


def test_a_choice_is_what_its_pair_gave_up():
    for number in range(1, 9):
        frames = review(played(WISH, number, first_pair)).frames
        for frame in frames[:-1]:
            assert frame.choice <= 0
            odds = pair_chances(WISH, frame.table)
            assert frame.choice == pytest.approx(odds[frame.move] - max(odds.values()), abs=1e-8)
        assert frames[-1].chance in (0, 1) and frames[-1].choice is None


@pytest.mark.parametrize(
    ("number", "moves"),
    [
        (43, "QH-QC close"),
        (152, "10C-10S 8C-8H 5H-5C 2H-2D close AH-AC 3S-3H 6D-6S AS-AD close 9D-9C close"),
    ],
)
def test_luck_is_not_blamed_for_a_move_that_was_plainly_worse(number, moves):
    told = review(Timeline.parse(Deal(MONTE, number), moves))
    assert told.headline.kind is Headline.SLIPPED
    assert not told.deciding_move.hindsight


def test_a_move_that_only_cost_odds_is_not_said_to_have_lost_the_game():
    moves = "9D-9S 10D-10C KH-KC QC-QD 8C-8H 7H-7D AS-AD QH-QS JD-JH"
    play = Timeline.parse(Deal(WISH, 2365), moves)
    told = review(play)
    assert (told.headline.kind, told.deciding_move.cursor) == (Headline.LESS_LIKELY, 4)
    assert winnable(WISH, play.rewind(5).table)


def test_a_move_that_could_not_be_judged_blames_neither_luck_nor_the_player(budget_of):
    budget_of(1_000)
    told = review(played(MONTE, 11, first_pair))
    assert (told.headline.kind, told.detail.kind) == (Headline.LAST_WIN_WENT, Detail.HARD_TO_JUDGE)


def test_a_win_needs_no_search(spent):
    play = Timeline.replay(Deal(FOURTEEN, 1), solve(FOURTEEN, FOURTEEN.deal(1)).moves)
    before = spent()
    told = review(play)
    assert (told.headline.kind, told.verdict) == (Headline.WON, Verdict.WINNABLE)
    assert spent() == before


def test_however_small_the_budget_a_review_claims_nothing_false(budget_of):
    play = played(FOURTEEN, 1, first_pair)
    truth, details = review(play), set()
    for positions in range(0, 4_000, 100):
        budget_of(positions)
        told = review(play)
        assert told.verdict in (Verdict.UNKNOWN, truth.verdict)
        assert told.deciding_move is None or told.deciding_move.cursor == truth.deciding_move.cursor
        details.add(told.detail.kind)
    assert details == {Detail.TOO_MANY_WAYS, Detail.HARD_TO_FIND, truth.detail.kind}


def test_the_hardest_deal_keeps_to_one_budget(spent):
    assert review(played(MONTE, 5281, first_pair)).verdict is Verdict.UNKNOWN
    assert spent() < REQUEST_BUDGET * 1.01


def test_the_longest_play_takes_few_searches(spent):
    lost = played(CUNNING, 2, first_pair)
    told = review(Timeline.replay(lost.deal, lost.moves + (Step.DRAW,) * (MAX_MOVES - lost.cursor)))
    assert len(told.frames) == MAX_MOVES + 1 and spent() < 2_000
    assert told.deciding_move == review(lost).deciding_move


def lost_after(game_id, number, moves):
    timeline = Timeline.parse(Deal(GAMES[game_id], number), moves)
    while timeline.status is Status.PLAYING:
        timeline = timeline.play(first_pair(timeline))
    return timeline


@pytest.mark.parametrize(
    ("game_id", "number", "moves"),
    [
        (
            "monte-carlo",
            1028,
            "9C-9D 4H-4S 10D-10S 8S-8D JS-JD close 5S-5D 7C-7S QD-QS close KS-KD KC-KH 4C-4D close",
        ),
        (
            "pyramid",
            1038,
            "KS 5C-8D 9S-4D QH-AS 9C-4H 5S-8H draw draw draw QD-AH draw 6D-7S 3D-10C",
        ),
    ],
    ids=["the hint wins", "the hint warns"],
)
def test_a_review_knows_what_the_hint_knows(game_id, number, moves):
    play = lost_after(game_id, number, moves)
    told = review(play)
    assert told.headline.kind is Headline.SLIPPED and not told.deciding_move.hindsight
    assert told.deciding_move.better == hint(play.rewind(told.deciding_move.cursor)).move
