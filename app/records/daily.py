"""Which daily deals a player has done. It needs hashes alone, and no search."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from sqlalchemy import String, bindparam, select, type_coerce

from app import coach
from app.coach.deals import daily_numbers
from app.engine import GAMES, Deal, Game
from app.records.database import db
from app.records.models import Origin, Play, Result
from app.records.players import Visitor

_ONE_DAY = timedelta(days=1)
#: That none of so many can be won happens less than once in 10^13 days.
_CANDIDATES = 32

_FINISHED = select(Play.number, type_coerce(Play.day, String), Play.result == Result.WON).where(
    Play.player_id == bindparam("player"),
    Play.game == bindparam("game"),
    Play.finished_at.is_not(None),
    Play.origin == Origin.DAILY,
    ~Play.given_up,
)


class Dailies(NamedTuple):
    #: The best result in each game whose deal of today has been played to its end.
    today: dict[Game, Result]
    #: Days in a row with one done, up to today, or up to yesterday while today is still open.
    streak: int


def is_daily(deal: Deal, day: date) -> bool:
    return _is_candidate(deal.game, deal.number, day) and deal == coach.daily_deal(deal.game, day)


def dailies_of(visitor: Visitor) -> Dailies:
    today, results, done = visitor.today, {}, set()
    for game in GAMES.values() if visitor.player_id else ():
        for day, is_won in _done(visitor, game):
            done.add(day)
            if day == today and (is_won or game not in results):
                results[game] = Result.WON if is_won else Result.LOST
    last, streak = today if today in done else today - _ONE_DAY, 0
    while last - streak * _ONE_DAY in done:
        streak += 1
    return Dailies(results, streak)


def _done(visitor: Visitor, game: Game) -> Iterator[tuple[date, bool]]:
    """A deal counts for its own date, if it was finished on that day or the next."""
    keys = {"player": visitor.player_id, "game": game.id}
    for number, stored_day, is_won in db.session.execute(_FINISHED, keys).all():
        with suppress(ValueError, OverflowError):  # A damaged day.
            finished = date.fromisoformat(str(stored_day))
            for day in (finished, finished - _ONE_DAY):
                if _is_candidate(game, number, day):
                    yield day, is_won
                    break


def _is_candidate(game: Game, number: int, day: date) -> bool:
    return number in islice(daily_numbers(game, day), _CANDIDATES)
