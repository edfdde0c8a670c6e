"""Deleting a play, or all that is kept about a player."""

from contextlib import suppress
from datetime import datetime

from sqlalchemy import delete, select

from app.records.db import batching, database
from app.records.db.database import db
from app.records.db.models.people import DevicePlayer, Player
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import belongings, players
from app.records.people.summary import summary_of
from app.records.people.visitor import Visitor

#: Plays deleted in one transaction: about a tenth of a second of SQLite's write lock.
BATCH = 1000


def delete_play(visitor: Visitor, uid: str) -> bool:
    """Whether there was one. It is not read first, so a damaged one can go too."""
    with transaction():
        gone = delete(Play).filter_by(player_id=visitor.player_id, uid=uid).returning(Play.id)
        was_there = db.session.scalar(gone) is not None
    if was_there:
        database.empty_log()
    return was_there


def delete_everything(visitor: Visitor, shown: str) -> bool:
    """Only the history whose stamp was `shown`. Returns whether the visitor now has none.

    The player goes last, so that whoever is cut short sees what is left, and can ask again.
    """
    if player_id := visitor.player_id:
        with suppress(Stale):
            with transaction():
                players.lock(player_id)
                if shown != summary_of(visitor).stamp:
                    raise Stale
                agreed = _ways_in(player_id)
            _delete_player(player_id, agreed)
        database.empty_log()
        visitor.reload()
    return visitor.player_id is None


def _ways_in(player_id: int) -> set[tuple[str, datetime]]:
    query = select(DevicePlayer.device_id, DevicePlayer.joined_at).filter_by(player_id=player_id)
    return {(device_id, since) for device_id, since in db.session.execute(query)}


def _delete_player(player_id: int, agreed: set[tuple[str, datetime]]) -> None:
    """It stops if the history gains a device or is joined to another, for nobody agreed to that."""
    some = select(Play.id).filter_by(player_id=player_id).order_by(Play.started_at).limit(BATCH)
    while True:
        with batching.turn():
            players.lock(player_id)
            if not agreed.issuperset(_ways_in(player_id)):
                raise Stale
            belongings.erase(player_id)
            ids = db.session.scalars(some).all()
            db.session.execute(delete(Play).where(Play.id.in_(ids)))
            if len(ids) < BATCH:
                players.take_off_everywhere(player_id)
                db.session.execute(delete(Player).filter_by(id=player_id))
                return
