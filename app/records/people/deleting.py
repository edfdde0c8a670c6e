"""Deleting a play, or all that is kept about a player."""

from sqlalchemy import delete, func, select

from app.records.db import batching
from app.records.db.database import db
from app.records.db.models.imports import Import
from app.records.db.models.people import Player
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.people.visitor import Visitor


def count_plays(visitor: Visitor) -> int:
    return db.session.scalar(select(func.count()).where(Play.player_id == visitor.player_id)) or 0


def delete_play(visitor: Visitor, uid: str) -> bool:
    """Whether there was one. It is not read first, so a damaged one can go too."""
    with transaction():
        gone = delete(Play).filter_by(player_id=visitor.player_id, uid=uid).returning(Play.id)
        return db.session.scalar(gone) is not None


def delete_everything(visitor: Visitor) -> None:
    """Links, devices and preferences go with the rows that they hang from."""
    if visitor.player_id is None:
        return
    with transaction():
        db.session.execute(delete(Import).filter_by(player_id=visitor.player_id))
    some = select(Play.id).filter_by(player_id=visitor.player_id).limit(batching.BATCH)
    while ids := db.session.scalars(some).all():
        with batching.turn():
            db.session.execute(delete(Play).where(Play.id.in_(ids)))
    with transaction():
        db.session.execute(delete(Player).filter_by(id=visitor.player_id))
    visitor.reload()
