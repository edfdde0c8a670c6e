"""Deleting a play, or all that is kept about a player."""

from contextlib import suppress

from sqlalchemy import delete, func, select

from app.records.db.database import db
from app.records.db.models.imports import Import
from app.records.db.models.people import Device, Invitation
from app.records.db.models.plays import TOUCHED, Play
from app.records.db.models.shares import FriendResult, Share
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import departures
from app.records.people.visitor import Visitor


def count_plays(visitor: Visitor) -> int:
    query = select(func.count()).where(Play.player_id == visitor.player_id, TOUCHED)
    return db.session.scalar(query) or 0


def delete_play(visitor: Visitor, uid: str) -> bool:
    """Whether there was one. It is not read first, so a damaged one can go too."""
    with transaction():
        gone = delete(Play).filter_by(player_id=visitor.player_id, uid=uid).returning(Play.id)
        return db.session.scalar(gone) is not None


def delete_everything(visitor: Visitor) -> list[int]:
    """One transaction puts it all out of anybody's reach. Returns the departures to finish."""
    departed = []
    if player_id := visitor.player_id:
        with suppress(Stale), transaction():
            departures.lock(player_id)
            departed = [player_id, *departures.bound_for(player_id)]
            departures.begin(player_id, None)
            for table in (Device, Invitation, Import):
                db.session.execute(delete(table).filter_by(player_id=player_id))
            theirs = select(Play.id).where(Play.player_id.in_(departed))
            for results in (FriendResult, Share):
                db.session.execute(delete(results).where(results.play_id.in_(theirs)))
        visitor.reload()
    if visitor.player_id:
        raise Stale  # It was linked to another history meanwhile, which nobody agreed to delete.
    return departed
