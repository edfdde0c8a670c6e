"""What a player's plays add up to: today's tally, runs of wins and losses, and tries at a deal.

They are counted from the plays each time, so they cannot drift from them.
"""

from typing import NamedTuple

from sqlalchemy import (
    ScalarSelect,
    SQLColumnExpression,
    bindparam,
    case,
    exists,
    func,
    select,
    tuple_,
)

from app.engine import GAMES, Deal, Game
from app.records.db import damaged_rows
from app.records.db.database import db, read_row
from app.records.db.models.plays import TOUCHED, Play, Result
from app.records.people.visitor import Visitor

_FINISHED = Play.result.in_([Result.WON, Result.LOST])
_ORDER = tuple_(Play.finished_at, Play.id)
#: Enough for any sentence about a run of losses.
_LONGEST_RUN = 100


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0


def counts(player_id: SQLColumnExpression[int]) -> list[ScalarSelect[int]]:
    """A tally's columns, for the parameters `game` and `day`."""
    counted = Play.__table__.alias().c
    on_the_day = select(func.count()).where(
        counted.player_id == player_id,
        counted.game == bindparam("game"),
        counted.day == bindparam("day"),
    )
    results = Result.WON, Result.LOST
    return [on_the_day.where(counted.result == result).scalar_subquery() for result in results]


_TALLY = select(*counts(bindparam("player")))


def todays_tally(visitor: Visitor, game: Game) -> Tally:
    if visitor.player_id is None:
        return Tally()
    return Tally(*read_row(_TALLY, player=visitor.player_id, game=game.id, day=visitor.today) or ())


def has_won(visitor: Visitor, times: int) -> bool:
    """At least so many times, in any games."""
    wins = select(Play.id).filter_by(player_id=visitor.player_id, result=Result.WON)
    return db.session.scalar(wins.offset(times - 1).limit(1)) is not None


def count_wins(player_id: int | None, *, up_to: Play | None = None) -> int:
    """In all games. With a won play, this is which win it was, from 1."""
    wins = select(func.count()).where(
        Play.player_id == player_id, Play.game.in_(list(GAMES)), Play.result == Result.WON
    )
    if up_to:
        wins = wins.where((up_to.finished_at, up_to.id) >= _ORDER)
    return db.session.scalar(wins) or 0


def is_first_loss(play: Play) -> bool:
    """Whether the player has never before been stuck in this game."""
    another = exists().where(
        Play.player_id == play.player_id,
        Play.game == play.game,
        Play.result == Result.LOST,
        ~Play.given_up,
        Play.id != play.id,
    )
    return not db.session.scalar(select(another))


def losses_in_a_row(visitor: Visitor, game: Game) -> int:
    """Since the last win in this game, given up or stuck."""
    latest = db.session.scalars(
        select(Play.result == Result.WON)
        .where(Play.player_id == visitor.player_id, Play.game == game.id, _FINISHED)
        .order_by(Play.finished_at.desc(), Play.id.desc())
        .limit(_LONGEST_RUN)
    )
    return [*latest, True].index(True)


def is_first_win(play: Play, *, in_any_game: bool = False) -> bool:
    """Of a won play: whether no win in its game came before it."""
    earlier = exists().where(
        Play.player_id == play.player_id,
        Play.result == Result.WON,
        (play.finished_at, play.id) > _ORDER,
    )
    return not db.session.scalar(
        select(earlier if in_any_game else earlier.where(Play.game == play.game))
    )


def new_best_streak(play: Play) -> int | None:
    """The wins in a row that end with this play, if two or more and more than ever before."""
    in_order = (
        select(case((Play.result == Result.WON, "W"), else_="L").label("letter"))
        .where(Play.player_id == play.player_id, Play.game == play.game, _FINISHED)
        .where((play.finished_at, play.id) >= _ORDER)
        .order_by(Play.finished_at, Play.id)
        .subquery()
    )
    letters = db.session.scalar(select(func.aggregate_strings(in_order.c.letter, ""))) or ""
    *before, streak = map(len, letters.split("L"))
    return streak if streak > max([1, *before]) else None


def try_number(play: Play) -> int:
    """Which try at its deal this play is, from 1. An untouched play was no try."""
    earlier = (
        select(func.count())
        .select_from(Play)
        .filter_by(player_id=play.player_id, game=play.game, number=play.number)
        .where(TOUCHED, tuple_(Play.started_at, Play.id) < (play.started_at, play.id))
    )
    return 1 + (db.session.scalar(earlier) or 0)


def best_result(visitor: Visitor, deal: Deal) -> Play | None:
    """A clean sweep, a win, the fewest cards left when stuck, or when given up; the first such."""
    ids = db.session.scalars(
        select(Play.id)
        .filter_by(player_id=visitor.player_id, game=deal.game.id, number=deal.number)
        .where(Play.result != Result.UNFINISHED)
        .order_by(Play.result != Result.WON, Play.clean_sweep.desc(), Play.given_up)
        .order_by(Play.cards_left, Play.started_at, Play.id)
    ).all()
    return next((play for id in ids for play in damaged_rows.sound_plays([id]).values()), None)
