"""Deleting a play, or all that is kept about a player."""

from contextlib import suppress

from sqlalchemy import delete, func, select

from app.records.db import database
from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import belongings, pending_jobs
from app.records.people.visitor import Visitor


def count_plays(visitor: Visitor) -> int:
    query = select(func.count()).where(Play.player_id == visitor.player_id, TOUCHED)
    return db.session.scalar(query) or 0


def delete_play(visitor: Visitor, uid: str) -> bool:
    """Whether there was one. It is not read first, so a damaged one can go too."""
    with transaction():
        gone = delete(Play).filter_by(player_id=visitor.player_id, uid=uid).returning(Play.id)
        was_there = db.session.scalar(gone) is not None
    if was_there:
        database.empty_log()
    return was_there


def delete_everything(visitor: Visitor) -> list[int]:
    """One transaction puts it all out of anybody's reach. Returns the pending jobs to finish."""
    players = []
    if player_id := visitor.player_id:
        with suppress(Stale), transaction():
            pending_jobs.lock(player_id)
            players = [player_id, *pending_jobs.bound_for(player_id)]
            pending_jobs.begin(player_id, None)
            belongings.erase(players)
        visitor.reload()
    if visitor.player_id:
        raise Stale  # It was linked to another history meanwhile, which nobody agreed to delete.
    return players
