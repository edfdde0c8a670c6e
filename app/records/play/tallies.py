"""Wins and losses. They are counted from the plays each time, so they cannot drift from them."""

from typing import NamedTuple

from sqlalchemy import ScalarSelect, SQLColumnExpression, bindparam, exists, func, select

from app.engine import Game
from app.records.db.database import db, read_row
from app.records.db.models.plays import Play, Result
from app.records.people.visitor import Visitor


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
