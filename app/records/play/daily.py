"""Which daily deals a player has done. It needs hashes alone, and no search."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from sqlalchemy import String, bindparam, select, type_coerce

from app import coach
from app.coach.deals import daily_numbers
from app.engine import GAMES, Deal, Game
from app.records.db.database import db
from app.records.db.models.plays import Origin, Play, Result
from app.records.people.visitor import Visitor

_ONE_DAY = timedelta(days=1)
#: That none of so many can be won happens less than once in 10^13 days.
_CANDIDATES = 32

# The ids come from an index alone, so that only the rows of daily deals are read.
_DAILY_IDS = select(Play.id).filter_by(player_id=bindparam("player"), origin=Origin.DAILY)
_FINISHED = select(
    Play.game, Play.number, type_coerce(Play.day, String), Play.result == Result.WON
).where(Play.id.in_(_DAILY_IDS), Play.game.in_(list(GAMES)), Play.day.is_not(None), ~Play.given_up)


class Dailies(NamedTuple):
    #: The best result in each game whose deal of today has been played to its end.
    today: dict[Game, Result]
    #: Days in a row with one done, up to today, or up to yesterday while today is still open.
    streak: int


#: The numbers of the daily deals finished, by game and day, each with whether it was won.
_Finished = dict[tuple[str, str], list[tuple[int, bool]]]


def is_daily(deal: Deal, day: date) -> bool:
    return deal.number in _candidates(deal.game, day) and deal == coach.daily_deal(deal.game, day)


def dailies_of(visitor: Visitor) -> Dailies:
    finished: _Finished = {}
    for game, number, day, is_won in db.session.execute(_FINISHED, {"player": visitor.player_id}):
        finished.setdefault((game, str(day)), []).append((number, is_won))
    today = dict(_results(finished, visitor.today))
    last, streak = visitor.today if today else visitor.today - _ONE_DAY, 0
    while any(_results(finished, last - streak * _ONE_DAY)):
        streak += 1
    return Dailies(today, streak)


def _results(finished: _Finished, day: date) -> Iterator[tuple[Game, Result]]:
    """A deal counts for its own date, if it was finished on that day or the next."""
    days = (str(day), str(day + _ONE_DAY))
    for game in GAMES.values():
        plays = [play for when in days for play in finished.get((game.id, when), ())]
        for candidate in _candidates(game, day) if plays else ():
            if wins := [is_won for number, is_won in plays if number == candidate]:
                yield game, Result.WON if any(wins) else Result.LOST
                break


def _candidates(game: Game, day: date) -> Iterator[int]:
    return islice(daily_numbers(game, day), _CANDIDATES)
