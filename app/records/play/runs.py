"""Runs of wins and losses, for what a game's ending says."""

from sqlalchemy import case, exists, func, select, tuple_

from app.engine import Game
from app.records.db.database import db
from app.records.db.models.plays import Play, Result
from app.records.people.visitor import Visitor

_FINISHED = Play.result.in_([Result.WON, Result.LOST])
_ORDER = tuple_(Play.finished_at, Play.id)
#: Enough for any sentence about a run of losses.
_LONGEST_RUN = 100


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
