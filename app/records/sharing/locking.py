"""The one order of locks: a writer takes its player, then circles by their ids, then results."""

from sqlalchemy import select, update

from app.records.db.database import db
from app.records.db.models.circles import Circle, Member


def lock_circle(circle_id: int) -> str | None:
    """Returns its token, unless it has ended."""
    touch = update(Circle).filter_by(id=circle_id).values(name=Circle.name)
    return db.session.scalar(touch.returning(Circle.token))


def lock_circles_of(players: list[int], *other_circles: int) -> None:
    """The caller holds the players' locks, so they join no circle meanwhile."""
    theirs = db.session.scalars(select(Member.circle_id).where(Member.player_id.in_(players)))
    for circle_id in sorted({*theirs, *other_circles}):
        lock_circle(circle_id)
