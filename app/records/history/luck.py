"""Luck or skill: the player's results beside the solver's verdicts on their deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from sqlalchemy import ColumnElement, and_, exists, func, select

from app import coach, searches
from app.coach import Verdict
from app.coach.deals.winnable import judge_deals
from app.engine import GAMES, LAST_DEAL, Deal, Game
from app.records.db.database import db, upsert
from app.records.db.models.plays import DealVerdict, Origin, Play
from app.records.db.transactions import transaction
from app.records.history.figures import FIRST_TRY, LOST, OF_GAME, UNAIDED, WON, keys
from app.records.people.visitor import Visitor

DEALS_AT_ONCE = 500
#: Below this variance, which takes about 25 games, the wins are far from a normal distribution.
_MIN_VARIANCE = 5
#: "About as often" must rule out this share of a perfect player's wins. Random play gets 0.6.
_CLEARLY_FEWER = 2 / 3

ITS_VERDICT = and_(DealVerdict.game == Play.game, DealVerdict.number == Play.number)
IS_A_DEAL = Play.number.between(1, LAST_DEAL)
#: Every one of these was chosen because it can be won, so it says nothing about luck.
CHOSEN = Play.origin.in_([origin for origin in Origin if origin.is_chosen])
UNCHOSEN_LOSS = and_(LOST, ~CHOSEN)
_ASKED_FOR_HELP = Play.undos + Play.restarts + Play.hints > 0
#: A first try at a random deal, once it is known whether it is won without help. Players take help
#: when they are losing, so to leave out the plays with help would leave mostly wins.
FAIR_TRIAL = and_(WON | LOST | _ASKED_FOR_HELP, Play.origin == Origin.FRESH, FIRST_TRY)

_JOINED = select().select_from(Play).outerjoin(DealVerdict, ITS_VERDICT).where(OF_GAME, IS_A_DEAL)
_LOSSES = _JOINED.where(UNCHOSEN_LOSS).add_columns(
    func.count(),
    func.count(DealVerdict.verdict),
    func.count().filter(DealVerdict.verdict == Verdict.UNWINNABLE),
    func.count().filter(DealVerdict.verdict == Verdict.WINNABLE),
)
_TRIALS = _JOINED.where(FAIR_TRIAL).add_columns(
    func.count(DealVerdict.chance),
    func.count(DealVerdict.chance).filter(WON, UNAIDED),
    func.sum(DealVerdict.chance),
    func.sum(DealVerdict.chance * (1 - DealVerdict.chance)),
    func.count().filter(~LOST, DealVerdict.verdict.is_(None)),
)


@dataclass(frozen=True)
class Losses:
    unwinnable: int
    winnable: int
    #: The solver gave up, which says nothing about the deal.
    undecided: int
    unchecked: int

    @property
    def total(self) -> int:
        return self.unwinnable + self.winnable + self.undecided + self.unchecked


class Standing(StrEnum):
    """The player's wins beside a perfect player's."""

    TOO_FEW = "too-few"
    MORE = "more"
    LESS = "less"
    AS_OFTEN = "as-often"


@dataclass(frozen=True)
class Trials:
    """The fair trials whose deals have been checked."""

    played: int
    #: Without help.
    won: int
    #: The sum of their opening chances.
    expected: float
    variance: float
    #: But for the losses, which are counted among the `Losses`.
    unchecked: int

    @property
    def standing(self) -> Standing:
        """Finding no difference is not enough for `AS_OFTEN`: a large one must be ruled out."""
        if self.variance < _MIN_VARIANCE:
            return Standing.TOO_FEW
        margin = 2 * sqrt(self.variance)
        if abs(self.won - self.expected) > margin:
            return Standing.MORE if self.won > self.expected else Standing.LESS
        is_close = self.won - margin > _CLEARLY_FEWER * self.expected
        return Standing.AS_OFTEN if is_close else Standing.TOO_FEW


@dataclass(frozen=True)
class Luck:
    losses: dict[Game, Losses]
    trials: dict[Game, Trials]

    @property
    def unchecked(self) -> int:
        others = sum(trials.unchecked for trials in self.trials.values())
        return others + sum(losses.unchecked for losses in self.losses.values())


def luck_in(visitor: Visitor, games: Iterable[Game]) -> Luck:
    luck = Luck({}, {})
    for game in games:
        ours = keys(visitor, game)
        lost, checked, unwinnable, winnable = db.session.execute(_LOSSES, ours).one()
        if lost:
            undecided = checked - unwinnable - winnable
            luck.losses[game] = Losses(unwinnable, winnable, undecided, lost - checked)
        if coach.has_odds(game):
            luck.trials[game] = Trials(*(n or 0 for n in db.session.execute(_TRIALS, ours).one()))
    return luck


def check_deals(visitor: Visitor) -> None:
    """Store the verdicts that the history lacks, newest first, within one request's budget."""
    deals = _unchecked(visitor)
    judged = searches.run(judge_deals, deals, coach.REQUEST_BUDGET) if deals else []
    found = [
        {"game": deal.game.id, "number": deal.number, "verdict": verdict, "chance": chance}
        for deal, (verdict, chance) in zip(deals, judged, strict=False)
    ]
    if found:
        # Two players may be checking the same deals. In one order they cannot deadlock.
        found.sort(key=lambda row: (row["game"], row["number"]))
        with transaction():
            db.session.execute(upsert(DealVerdict).on_conflict_do_nothing(), found)


def count_unchecked(luck: Luck, unjudged: list[int]) -> int:
    """The plays that lack a verdict or a judgement. One that lacks both counts once."""
    if not (luck.unchecked and unjudged):
        return luck.unchecked + len(unjudged)
    others = select(func.count()).where(Play.id.in_(unjudged), ~_lacks_verdict())
    return luck.unchecked + (db.session.scalar(others) or 0)


def _lacks_verdict() -> ColumnElement[bool]:
    with_odds = [game.id for game in GAMES.values() if coach.has_odds(game)]
    needs_one = UNCHOSEN_LOSS | and_(Play.game.in_(with_odds), FAIR_TRIAL)
    return and_(Play.game.in_(list(GAMES)), IS_A_DEAL, needs_one, ~exists().where(ITS_VERDICT))


def _unchecked(visitor: Visitor) -> list[Deal]:
    query = (
        select(Play.game, Play.number)
        .where(Play.player_id == visitor.player_id, _lacks_verdict())
        .order_by(Play.started_at.desc())
        .limit(DEALS_AT_ONCE)
    )
    deals = (Deal(GAMES[game], number) for game, number in db.session.execute(query))
    return list(dict.fromkeys(deals))
