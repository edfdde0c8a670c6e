"""Wins and losses. They are counted from the plays each time, so they cannot drift from them."""

from typing import NamedTuple

from sqlalchemy import ScalarSelect, bindparam, exists, func, select

from app.engine import Game
from app.records.database import db
from app.records.models import Play, Result
from app.records.players import Visitor


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0


def _count(result: Result) -> ScalarSelect[int]:
    return (
        select(func.count())
        .where(
            Play.player_id == bindparam("player"),
            Play.game == bindparam("game"),
            Play.result == result,
            Play.day == bindparam("day"),
        )
        .scalar_subquery()
    )


_TALLY = select(_count(Result.WON), _count(Result.LOST))


def todays_tally(visitor: Visitor, game: Game) -> Tally:
    if visitor.player_id is None:
        return Tally()
    keys = {"player": visitor.player_id, "game": game.id, "day": visitor.today}
    return Tally(*db.session.execute(_TALLY, keys).one())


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
