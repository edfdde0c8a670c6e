"""The long end of a merge or a deletion, in which a player's plays move or go in batches.

The transaction that takes the devices away also writes the `PendingJob`, so whatever stops the work
leaves a record of it. Any process can go on from there, and several may at once.
"""

from sqlalchemy import delete, exists, func, select, update

from app.records.db import batching, database
from app.records.db.database import db
from app.records.db.models.people import PendingJob, Player
from app.records.db.models.plays import Play
from app.records.errors import Stale
from app.records.people import copies

#: A history goes in this many transactions, within the limits of a batch's size.
_BATCHES = 25
#: About an eighth of a second of SQLite's write lock.
_LARGEST_BATCH = 1000


def lock(*players: int) -> None:
    """Raises `Stale` if one of them has been merged or deleted."""
    is_gone = exists().where(PendingJob.player_id.in_(players))
    if not _lock(*players) or db.session.scalar(select(is_gone)):
        raise Stale


def begin(player_id: int, heir_id: int | None) -> None:
    """The caller holds their locks. Plays on their way to this player follow the rest."""
    db.session.execute(update(PendingJob).filter_by(heir_id=player_id).values(heir_id=heir_id))
    db.session.add(PendingJob(player_id=player_id, heir_id=heir_id))


def pending() -> list[int]:
    return list(db.session.scalars(select(PendingJob.player_id)))


def bound_for(heir_id: int | None) -> list[int]:
    """The merged players whose plays have not all reached this one yet."""
    query = select(PendingJob.player_id).filter_by(heir_id=heir_id)
    return list(db.session.scalars(query)) if heir_id else []


def finish(players: list[int]) -> None:
    for player_id in players:
        size = _batch_size(player_id)
        heir = select(PendingJob.heir_id).filter_by(player_id=player_id)
        while job := db.session.execute(heir).first():
            with batching.turn():
                # Whoever changes the heir holds the old heir's lock.
                is_locked = _lock(player_id, job.heir_id)
                if is_locked and db.session.execute(heir).first() == job:
                    _clear_batch(player_id, job.heir_id, size)
        database.empty_log()


def _batch_size(player_id: int) -> int:
    """Larger for a longer history, or each play would cost a page of every scattered index."""
    plays = db.session.scalar(select(func.count()).where(Play.player_id == player_id)) or 0
    return min(max(plays // _BATCHES, batching.BATCH), _LARGEST_BATCH)


def _clear_batch(player_id: int, heir_id: int | None, size: int) -> None:
    # In the order of starting, a batch lies close together in the table and in most indexes.
    some = select(Play.id).filter_by(player_id=player_id).order_by(Play.started_at)
    ids = list(db.session.scalars(some.limit(size)))
    if heir_id:
        copies.move_plays(ids, heir_id)
    else:
        db.session.execute(delete(Play).where(Play.id.in_(ids)))
    if len(ids) < size:
        db.session.execute(delete(Player).filter_by(id=player_id))


def _lock(*players: int | None) -> bool:
    """Whether they all exist. In one order, so that opposite merges cannot deadlock."""
    touch = update(Player).values(time_zone=Player.time_zone).returning(Player.id)
    return all(db.session.scalar(touch.filter_by(id=id)) for id in sorted(filter(None, players)))
