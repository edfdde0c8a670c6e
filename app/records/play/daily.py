"""The daily deals, the one game of each day, and which of them a player has finished."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice

from sqlalchemy import String, bindparam, case, exists, select, type_coerce, update
from sqlalchemy.exc import IntegrityError

from app import coach, searches
from app.coach.deals import winnable
from app.coach.solving import OutOfBudget
from app.engine import GAMES, Deal, Game
from app.records.db.database import db, read_row
from app.records.db.models.plays import TOUCHED, DailyDeal, GameOfTheDay, Origin, Play, Result
from app.records.db.transactions import transaction
from app.records.people.visitor import Visitor

ONE_DAY = timedelta(days=1)
#: That none of so many can be won happens less than once in 10^10 days.
_CANDIDATES = 32
#: A link may be to a deal that this server has not stored. These days from today are tried.
_NEAR = (0, 1, -1, -2, -3, -4, -5, -6, -7)
#: Days from this year on are worth a longer search. Anybody can ask for thousands of older ones.
_FIRST_YEAR = 2026
_LONGER_SEARCH = 20

#: The games that take turns with The Wish. Frozen, so that every server gives the same game.
_ROTATION = ("cunning-draw", "pyramid", "fourteen-out", "wish-open", "monte-carlo", "nestor")
#: The Wish is tried first on these days of the week. The hints win half of its daily deals.
_WISH_WEEKDAYS = (0, 2, 3, 5, 6)
#: A day with all of these finished is a full day, whatever games are added.
_FULL_DAY = frozenset(("wish", *_ROTATION))

_DAY_OF_DEAL = select(DailyDeal.day).filter_by(game=bindparam("game"), number=bindparam("number"))
# Days come back as they are stored, so that one that is no date spoils no page.
_FINISHED = select(
    type_coerce(Play.daily_on, String),
    type_coerce(Play.done_on, String),
    Play.game,
    Play.result == Result.WON,
).where(
    Play.player_id == bindparam("player"), Play.daily_on.is_not(None), Play.done_on.is_not(None)
)


def deal_of(game: Game, day: date) -> Deal:
    """Searched for once, and then stored. A very rare day raises `OutOfBudget`."""
    if deal := _stored_deal(game, day):
        return deal
    deal = _search(game, day)
    _store(DailyDeal(day=day, game=game.id, number=deal.number))
    return deal


def game_of_the_day(day: date) -> Game:
    """The first game in the day's order whose daily deal the hints win."""
    if game := known_game_of(day):
        return game
    for game in _order_on(day):
        with suppress(OutOfBudget):
            if searches.run(winnable.is_won_by_hints, deal_of(game, day)):
                _store(GameOfTheDay(day=day, game=game.id))
                return known_game_of(day) or game  # Another server may have stored one first.
    raise OutOfBudget


def known_game_of(day: date) -> Game | None:
    """The game of the day, if somebody has opened it. This runs no search."""
    return GAMES.get(db.session.scalar(select(GameOfTheDay.game).filter_by(day=day)) or "")


def game_for_player(dailies: "Dailies", day: date) -> Game | None:
    """The game of the day, which is searched for only if the player may have finished it."""
    return find_game_of(day) if dailies.on(day) else known_game_of(day)


def find_game_of(day: date) -> Game | None:
    """`game_of_the_day`, for a page that can do without it."""
    with suppress(OutOfBudget, searches.Busy):
        return game_of_the_day(day)
    return None


def daily_games() -> list[Game]:
    """Those that have daily deals. A new variation has none."""
    return [game for game in GAMES.values() if game.id in _FULL_DAY or game.id == game.family]


def date_of(deal: Deal, today: date) -> date | None:
    """The day whose daily deal this is, however it was reached. This writes nothing."""
    if stored := read_row(_DAY_OF_DEAL, game=deal.game.id, number=deal.number):
        day: date = stored[0]
        return day
    for day in (today + days * ONE_DAY for days in _NEAR):
        with suppress(OutOfBudget):
            if is_candidate(deal, day) and deal == (
                _stored_deal(deal.game, day) or _search(deal.game, day)
            ):
                return day
    return None


def is_candidate(deal: Deal, day: date) -> bool:
    """By hashes alone, with no search."""
    return deal.game in daily_games() and deal.number in _candidates(deal.game, day)


def date_plays(visitor: Visitor, deal: Deal, day: date) -> None:
    """Give the day to any plays of its deal that began before the deal was known to be a daily."""
    undated = (
        *(Play.player_id == visitor.player_id, Play.daily_on.is_(None)),
        *(Play.game == deal.game.id, Play.number == deal.number),
    )
    if db.session.scalar(select(exists().where(*undated))):
        done_on = case((~Play.given_up, Play.day))
        with transaction():
            visitor.lock()
            dated = {"origin": Origin.DAILY, "daily_on": day, "done_on": done_on}
            db.session.execute(update(Play).where(*undated).values(dated))


@dataclass(frozen=True)
class Dailies:
    """What one player has done."""

    today: date
    #: By the deals' date, the best result in each game that was played to its end.
    results: dict[date, dict[Game, Result]]
    #: The days that keep a streak going, each with what it adds to the streak: 1 or 0.
    earned: dict[date, int]
    full_days: set[date]

    @property
    def streak(self) -> int:
        """Earned days in a row, up to today, or up to yesterday while today is still open."""
        day, streak = self.today if self.today in self.earned else self.today - ONE_DAY, 0
        while day in self.earned:
            day, streak = day - ONE_DAY, streak + self.earned[day]
        return streak

    def on(self, day: date) -> dict[Game, Result]:
        return self.results.get(day, {})


def dailies_of(visitor: Visitor) -> Dailies:
    results: dict[date, dict[Game, Result]] = {}
    earned: dict[date, int] = {}
    finished, early = defaultdict[date, set[str]](set), []
    for *stored, game_id, is_won in db.session.execute(_FINISHED, {"player": visitor.player_id}):
        try:
            game, (daily_on, done_on) = GAMES[game_id], map(date.fromisoformat, map(str, stored))
        except (KeyError, ValueError):
            continue
        of_day = results.setdefault(daily_on, {})
        of_day[game] = Result.WON if is_won else of_day.get(game, Result.LOST)
        finished[daily_on].add(game_id)
        late = (done_on - daily_on).days
        if late == -1:
            early.append((done_on, daily_on))
            finished[done_on].add(game_id)
        elif late <= 1:
            earned[daily_on] = 1
    # A first visit, before the browser has told its time zone, can be dealt tomorrow's deal. It
    # keeps the streak going on both days, but one game adds only one day.
    for done_on, daily_on in sorted(early):
        earned[daily_on] = earned.get(daily_on) or earned.get(done_on, 0)
        earned[done_on] = 1
    full_days = {day for day, games in finished.items() if games >= _FULL_DAY}
    return Dailies(visitor.today, results, earned, full_days)


def progress_on(visitor: Visitor, dailies: Dailies, day: date) -> dict[Game, Result]:
    """The result in each of the day's deals that was begun. Giving up leaves one unfinished."""
    begun = select(Play.game).filter_by(player_id=visitor.player_id, daily_on=day).where(TOUCHED)
    games = (GAMES[id] for id in db.session.scalars(begun) if id in GAMES)
    return dict.fromkeys(games, Result.UNFINISHED) | dailies.on(day)


def _order_on(day: date) -> list[Game]:
    turn = day.toordinal() % len(_ROTATION)
    others = [*_ROTATION[turn:], *_ROTATION[:turn]]
    ids = ["wish", *others] if day.weekday() in _WISH_WEEKDAYS else others
    return [GAMES[id] for id in ids]


@lru_cache(maxsize=256)
def _candidates(game: Game, day: date) -> frozenset[int]:
    return frozenset(islice(winnable.daily_numbers(game, day), _CANDIDATES))


def _stored_deal(game: Game, day: date) -> Deal | None:
    number = db.session.scalar(select(DailyDeal.number).filter_by(day=day, game=game.id))
    return Deal(game, number) if number else None


def _search(game: Game, day: date) -> Deal:
    budget = coach.REQUEST_BUDGET * (_LONGER_SEARCH if day.year >= _FIRST_YEAR else 1)
    return searches.run(coach.daily_deal, game, day, budget)


def _store(row: DailyDeal | GameOfTheDay) -> None:
    with suppress(IntegrityError), transaction():  # Another request may have stored it first.
        db.session.add(row)
