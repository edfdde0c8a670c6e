"""A player's several goes at one deal."""

from sqlalchemy import func, select, tuple_

from app.engine import Deal
from app.records.db import salvage
from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Play, Result
from app.records.people.visitor import Visitor


def go_of(play: Play) -> int:
    """Which go at its deal this play is, from 1. An untouched play was no go."""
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
    return next((play for id in ids for play in salvage.sound_plays([id]).values()), None)
