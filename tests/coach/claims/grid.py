"""What the hints of Monte Carlo claim."""

from app.coach.hints.grid import GridReason
from app.engine import take
from tests.coach.claims import checks
from tests.coach.claims.hints import is_a_good_try, keeps_the_win

checks(GridReason.CLEARS)(keeps_the_win)
checks(GridReason.ONE_MORE)(is_a_good_try)


@checks(GridReason.CLEARS)
def _(at):
    assert not at.game.unseen(at.table)


@checks(GridReason.ONE_MORE)
def _(at):
    assert not all(at.table.piles)


@checks(GridReason.BRINGS_TOGETHER, GridReason.WILL_TOUCH, GridReason.LEAVE_TO_MEET)
def _(at, meeting):
    closed = at.game.apply(at.after, at.game.step) if at.move.cards else at.after
    assert take(*meeting) in at.game.takes(closed) and take(*meeting) not in at.takes
    assert set(meeting) <= set(at.table.tops)


@checks(GridReason.LEAVE, GridReason.LEAVE_TO_MEET)
def _(at, pair):
    assert take(*pair) in at.takes and at.move is at.game.step
