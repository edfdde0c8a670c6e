"""Making two histories one, in a single transaction."""

from sqlalchemy import delete, func, select, update

from app.records.db.database import db
from app.records.db.models.people import Player
from app.records.db.models.plays import Play
from app.records.errors import Stale
from app.records.people import belongings, copies

#: Plays named in one statement.
_AT_ONCE = 1000


def lock(*players: int) -> None:
    """In one order, so that opposite merges cannot deadlock. Raises `Stale` if one is gone."""
    touch = update(Player).values(time_zone=Player.time_zone).returning(Player.id)
    if not all(db.session.scalar(touch.filter_by(id=id)) for id in sorted(players)):
        raise Stale


def merge(guest: int, host: int) -> None:
    """The host's choices win, but it is the smaller history that moves.

    The caller holds both locks, and commits.
    """
    leaving, staying = sorted((guest, host), key=_count_plays)
    belongings.merge(guest, host, staying)
    # In the order of starting, plays lie close together in the table and in most indexes.
    theirs = select(Play.id).filter_by(player_id=leaving).order_by(Play.started_at)
    ids = list(db.session.scalars(theirs))
    for start in range(0, len(ids), _AT_ONCE):
        copies.move_plays(ids[start : start + _AT_ONCE], staying)
    db.session.execute(delete(Player).filter_by(id=leaving))


def _count_plays(player_id: int) -> int:
    return db.session.scalar(select(func.count()).where(Play.player_id == player_id)) or 0
