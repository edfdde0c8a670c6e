"""Wins and losses. They are counted from the plays each time, so they cannot drift from them."""

from typing import NamedTuple

from sqlalchemy import ScalarSelect, bindparam, exists, func, select

from app.engine import Deal, Game
from app.records.db.database import db, read_row
from app.records.db.models.plays import Play, Result
from app.records.people.visitor import Visitor
from app.records.play import plays


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0


def _count(result: Result) -> ScalarSelect[int]:
    counted = Play.__table__.alias().c
    return (
        select(func.count())
        .where(
            counted.player_id == bindparam("player"),
            counted.game == bindparam("game"),
            counted.result == result,
            counted.day == bindparam("day"),
        )
        .scalar_subquery()
    )


_TALLY = select(_count(Result.WON), _count(Result.LOST))
_LATEST_AND_TALLY = plays.LATEST.add_columns(*_TALLY.selected_columns)


def todays_tally(visitor: Visitor, game: Game) -> Tally:
    if visitor.player_id is None:
        return Tally()
    return Tally(*read_row(_TALLY, player=visitor.player_id, game=game.id, day=visitor.today) or ())


def latest_play_and_tally(visitor: Visitor, deal: Deal) -> tuple[Play | None, Tally | None]:
    """Both in one query, because every click wants both. Without a play, neither."""
    if visitor.player_id is None:
        return None, None
    keys = {"player": visitor.player_id, "game": deal.game.id, "number": deal.number}
    row = db.session.execute(_LATEST_AND_TALLY, keys | {"day": visitor.today}).first()
    return (row[0], Tally(*row[1:])) if row else (None, None)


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
