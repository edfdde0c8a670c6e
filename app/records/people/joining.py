"""Two players of one device become one, when somebody there asks for it."""

from contextlib import suppress

from sqlalchemy import update

from app.records.db import database
from app.records.db.database import db
from app.records.db.models.people import DevicePlayer
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import days, merging
from app.records.people.summary import summary_of
from app.records.people.visitor import Visitor


def join(host: Visitor, guest: Visitor, shown: str) -> None:
    """Only if both are as they were `shown`. The guest has no player afterwards."""
    _merge(host, guest, shown)
    if guest.player_id and not host.player_id:  # The two are one, and go by the guest's tag.
        kept, gone = guest.tag, host.tag
        host.become(kept)
        guest.become(gone)


def _merge(host: Visitor, guest: Visitor, shown: str) -> None:
    if not host.player_id or not guest.player_id or host.player_id == guest.player_id:
        return
    # After a lost race, the caller looks at what the winner did.
    with suppress(Stale):
        with transaction():
            merging.lock(guest.player_id, host.player_id)
            if shown != summary_of(host).stamp + summary_of(guest).stamp:
                raise Stale
            # A deletion that is under way sees by this that the history is no longer the same.
            here = update(DevicePlayer).filter_by(device_id=host.device_id, tag=host.tag)
            db.session.execute(here.values(joined_at=days.now()))
            merging.merge(guest.player_id, host.player_id)
        database.empty_log()
    host.reload()
    guest.reload()
