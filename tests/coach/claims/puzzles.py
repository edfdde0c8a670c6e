"""What a puzzle says of `at.move`. `at.told` is its marking."""

from pytest import approx

from app.coach.odds import TIE, pair_chances
from app.coach.reviews.puzzles import Remark
from app.engine import Step
from tests.coach.claims import checks
from tests.coach.claims.reviews import TOO_FAR_BEHIND, chances


@checks(Remark.KEEPS_WIN, Remark.CAN_WAIT)
def _(at):
    assert at.wins_after(at.move)


@checks(Remark.CAN_WAIT)
def _(at, hinted):
    assert at.move is Step.DRAW and not at.game.passes and at.wins_after(hinted)


@checks(Remark.LOSES)
def _(at):
    assert not any(shuffle.wins_after(at.move) for shuffle in (at, *at.shuffles(2)))


@checks(Remark.BEST_CHANCE)
def _(at, chance):
    odds = pair_chances(at.game, at.table)
    assert chance == odds[at.move] == approx(max(odds.values()), abs=2 * TIE)


@checks(Remark.LESS_LIKELY)
def _(at, ours, theirs):
    assert chances(at, at.told.answer.move, at.move) == [ours, theirs] and ours > theirs


@checks(Remark.ANOTHER_IS_LIKELIER)
def _(at):
    best, own = chances(at, at.told.answer.move, at.move)
    assert best > own


@checks(Remark.SAMPLED)
def _(at, ours, theirs):
    assert [ours, theirs] == approx(chances(at, at.told.answer.move, at.move), abs=0.3)


@checks(Remark.GOOD)
def _(at):
    best, own = chances(at, at.told.answer.move, at.move)
    assert best - own < TOO_FAR_BEHIND
