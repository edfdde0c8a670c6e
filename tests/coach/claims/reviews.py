"""What reviews claim. `at.table` is that of the deciding move, or else the last."""

from pytest import approx

from app.coach import Verdict, advise, chance, has_odds, solve
from app.coach.hints.reasons import Reason
from app.coach.odds import TIE, pair_chances
from app.coach.reviews.deciding_move import Why
from app.coach.reviews.review import Detail, Headline, Statistic
from app.engine import Status, Timeline
from tests.coach.claims import checks
from tests.coach.plays import dealt_as, second_try

#: The coach calls a lead of 17 points clear. Both its sample and ours err by about 6 points, so a
#: move that it blames must trail here, and one that it excuses must not trail by this much.
SHUFFLES, TOO_FAR_BEHIND = 60, 0.4


def chances(at, *moves):
    if has_odds(at.game):
        return [pair_chances(at.game, at.table)[move] for move in moves]
    return at.shares(moves, SHUFFLES)


def hinted(at):
    return advise(at.game, at.table, at.tables[: at.told.deciding_move.cursor]).move


def slips(at):
    """The number of each move against the exact odds, with the best chance and the one taken."""
    found = {}
    for number, frame in enumerate(at.told.frames[:-1], start=1):
        odds = pair_chances(at.game, frame.table)
        if odds[frame.move] < max(odds.values()) - TIE:
            found[number] = max(odds.values()), odds[frame.move]
    return found


@checks(Headline.PERFECT_WIN, Headline.WON)
def _(at):
    assert at.game.is_won(at.table)


@checks(Headline.SWEPT)
def _(at):
    assert at.game.has_clean_sweep and not at.table.cards


@checks(Headline.PERFECT_WIN, Headline.PERFECT_LOSS, Statistic.ALL_BEST)
def _(at):
    assert not slips(at)


@checks(Detail.TOOK)
def _(at, count):
    assert count == len(at.tables) - 1


@checks(Headline.STILL_OPEN, Detail.HINTS_CAN_WIN)
def _(at):
    assert at.game.status(at.tables[-1]) is Status.PLAYING and at.winnable(at.tables[-1])


@checks(Detail.HINTS_CAN_WIN)
def _(at):
    assert second_try(Timeline.replay(dealt_as(at.game, at.table))).status is Status.WON


@checks(Headline.IMPOSSIBLE, Detail.NO_WAY)
def _(at):
    assert not at.winnable(at.tables[0])


@checks(Detail.TOO_MANY_WAYS)
def _(at):
    ends = (solve(at.game, table, 10_000).verdict for table in (at.tables[0], at.tables[-1]))
    assert Verdict.UNKNOWN in ends


@checks(Headline.TANGLED)
def _(at):
    assert at.told.detail.kind in (Detail.TOO_MANY_WAYS, Detail.HARD_TO_FIND)


@checks(Detail.HARD_TO_FIND)
def _(at):
    assert at.winnable(at.tables[0]) and not at.winnable(at.tables[-1])


@checks(Headline.SLIPPED, Headline.LAST_WIN_WENT, Detail.UNTIL_THEN, Detail.NO_WAY_TO_KNOW)
def _(at, number):
    assert at.winnable(at.tables[number - 1]) and not at.winnable(at.tables[number])


@checks(Headline.SLIPPED)
def _(at):
    assert at.told.deciding_move.reason.kind is Why.SLIP


@checks(Headline.LESS_LIKELY, Detail.NOT_YET_LOST)
def _(at, number):
    assert at.table == at.tables[number - 1] and at.winnable(at.tables[number])
    assert at.told.deciding_move.reason.kind is Why.COST_ODDS


@checks(Headline.HIDDEN_CARDS, Headline.PERFECT_LOSS)
def _(at):
    assert at.told.deciding_move.reason.kind in (Why.HINDSIGHT, Why.CLOSE_CALL, Why.LONG_SHOT)


@checks(Detail.NO_WAY_TO_KNOW)
def _(at):
    assert not at.wins_after(hinted(at))


@checks(Detail.HARD_TO_JUDGE, Why.UNJUDGED)
def _(at):
    assert at.game.unseen(at.table) and not has_odds(at.game)


@checks(*Why)
def _(at, played, better):
    deciding = at.told.deciding_move
    assert (played, better) == (at.told.frames[deciding.cursor].move, deciding.better)
    assert at.wins_after(better) and at.wins_after(played) == (
        deciding.reason.kind is Why.COST_ODDS
    )


@checks(Why.SLIP)
def _(at, played, better):
    """A move is blamed only if the odds or the hint did better, or if it was sure to lose."""
    if has_odds(at.game):
        ours, theirs = chances(at, better, played)
        assert ours > theirs
    elif not at.wins_after(hinted(at)):
        assert not any(shuffle.wins_after(played) for shuffle in at.shuffles(8))


@checks(Why.SLIP)
def _(at, played, better):
    """Where the same cards could be played another way and win, that is the lesson."""
    ranks = {card.rank for card in played.cards}
    others = [move for move in at.takes if {card.rank for card in move.cards} == ranks]
    if not has_odds(at.game) and any(map(at.wins_after, others)):
        assert better in others


@checks(Why.COST_ODDS)
def _(at, played, better):
    ours, theirs = chances(at, better, played)
    assert ours > theirs


@checks(Why.LONG_SHOT)
def _(at, played, likelier):
    ours, theirs = chances(at, likelier, played)
    assert ours > theirs and not at.wins_after(likelier)


@checks(Why.HINDSIGHT, Why.CLOSE_CALL)
def _(at, played):
    """Luck is blamed only if the hint's move was not clearly better."""
    assert len(at.game.unseen(at.table)) > 1
    if hinted(at) != played:
        ours, theirs = chances(at, hinted(at), played)
        assert ours - theirs <= (TIE if has_odds(at.game) else TOO_FAR_BEHIND)


@checks(Reason.FROM_THE_REVIEW)
def _(at):
    assert at.winnable(at.after)


@checks(Statistic.CLEARED)
def _(at, cleared, count):
    assert count == at.game.cards_left(at.tables[0]) == cleared + at.game.cards_left(at.tables[-1])


@checks(Statistic.LOWEST)
def _(at, chance):
    assert chance == min(exact(at, table) for table in at.tables)


@checks(Statistic.CHANCE_NOW)
def _(at, chance):
    assert chance == exact(at, at.tables[-1])


def exact(at, table):
    return chance(at.game, table)


@checks(Statistic.CHOICES)
def _(at, count):
    assert count == len(slips(at))


@checks(Statistic.EXACT)
def _(at, number, ours, theirs):
    assert (ours, theirs) == approx(slips(at)[number], abs=1e-8)


@checks(Statistic.SAMPLED)
def _(at, played, better, ours, theirs):
    assert [ours, theirs] == approx(chances(at, better, played), abs=0.3)
