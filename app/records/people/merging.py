"""Making two histories one, in a single transaction."""

from contextlib import suppress

from sqlalchemy import delete, func, select, update

from app.records.db import database
from app.records.db.database import db
from app.records.db.models.people import DevicePlayer, Player
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import belongings, copies, days, players
from app.records.people.summary import summary_of
from app.records.people.visitor import Visitor

#: Plays named in one statement.
_AT_ONCE = 1000


def join(host: Visitor, guest: Visitor, shown: str) -> None:
    """Two players of one device, if both are as they were `shown`. The guest then has no player."""
    _merge_as_shown(host, guest, shown)
    if guest.player_id and not host.player_id:  # The two are one, and go by the guest's tag.
        kept, gone = guest.tag, host.tag
        host.become(kept)
        guest.become(gone)


def _merge_as_shown(host: Visitor, guest: Visitor, shown: str) -> None:
    if not host.player_id or not guest.player_id or host.player_id == guest.player_id:
        return
    # After a lost race, the caller looks at what the winner did.
    with suppress(Stale):
        with transaction():
            players.lock(guest.player_id, host.player_id)
            if shown != summary_of(host).stamp + summary_of(guest).stamp:
                raise Stale
            # A deletion that is under way sees by this that the history is no longer the same.
            here = update(DevicePlayer).filter_by(device_id=host.device_id, tag=host.tag)
            db.session.execute(here.values(joined_at=days.now()))
            merge(guest.player_id, host.player_id)
        database.empty_log()
    host.reload()
    guest.reload()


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
