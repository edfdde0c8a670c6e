"""The devices that share one history. `linking.py` adds to them."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from app.records.db.database import db
from app.records.db.models.people import Device, DevicePlayer, OldCookie
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import days, linking, players
from app.records.people.digests import digest
from app.records.people.visitor import Visitor

#: How much of a handle stands for the device. The rest stands for its player.
_MARK = 16
_LAST_USE = select(DevicePlayer.last_used_at).filter_by(
    device_id=bindparam("device_id"), player_id=bindparam("player_id")
)


class Linked(NamedTuple):
    #: Names the device in a form without giving its id away.
    handle: str
    kind: str | None
    #: Counts a player's devices of one kind, from 1.
    number: int
    since: datetime
    last_used: datetime | None
    is_this_one: bool


def choose(ids: list[str]) -> str:
    """Of the ids in a browser's cookies, the device of the eldest player, or else the first.

    Nothing is joined here. A neighbouring site can plant a cookie, and must not gain a history.
    """
    meant = select(OldCookie.device_id).where(OldCookie.id.in_(ids))
    known = select(Device.id).where(Device.id.in_([*ids, *db.session.scalars(meant)]))
    return db.session.scalar(known.order_by(Device.player_id, Device.id).limit(1)) or min(ids)


def devices_of(visitor: Visitor) -> list[Linked]:
    """In the order of joining."""
    linked, seen = [], Counter[str | None]()
    is_theirs = DevicePlayer.player_id == visitor.player_id
    query = select(Device, DevicePlayer).join(DevicePlayer).where(is_theirs)
    for device, own in db.session.execute(query.order_by(DevicePlayer.joined_at, Device.id)):
        seen[device.kind] += 1
        handle = _handle(visitor.player_id, _mark(device.id))
        is_this_one = device.id == visitor.device_id
        dates = own.joined_at, own.last_used_at
        linked.append(Linked(handle, device.kind, seen[device.kind], *dates, is_this_one))
    return linked


def note_use(visitor: Visitor) -> None:
    """It writes at most once a day for each player of a device."""
    own = {"device_id": visitor.device_id, "player_id": visitor.player_id}
    last = db.session.scalar(_LAST_USE, own)
    if last is None or days.day_of(last, visitor.zone) < visitor.today:
        with transaction():
            today = update(DevicePlayer).filter_by(**own).values(last_used_at=days.now())
            db.session.execute(today)


def stamp_of(visitor: Visitor) -> str:
    """Stands for the visitor's history, and never for a later one. Empty if they have none."""
    return digest(f"{visitor.device_id}:{visitor.player_id}")[:_MARK] if visitor.player_id else ""


def is_own_handle(visitor: Visitor, handle: str) -> bool:
    return handle.startswith(_mark(visitor.device_id))


def unlink(visitor: Visitor, handle: str, *, cancels_keys: str | None) -> bool:
    """Take the player off a device. Returns whether it was theirs and they are off, now or before.

    A listed device may have lost its cookie, so the only ways in that count are the visitor's own
    device and a key. One of the two always remains. `cancels_keys` is the stamp of those to end.
    """
    is_own = is_own_handle(visitor, handle)
    player_id = visitor.player_id
    if player_id is None or handle != _handle(player_id, handle[:_MARK]):
        # It names another player, who may have left already. Nothing is taken from this one.
        here = players.on_device(visitor.device_id)
        return is_own and all(handle != _handle(one.player_id, handle[:_MARK]) for one in here)
    with transaction():
        players.lock(player_id)
        ids = {_mark(id): id for id in players.device_ids(player_id)}
        if visitor.device_id not in ids.values():  # Unlinked by a racing request.
            return is_own
        if handle[:_MARK] not in ids:
            return True
        if is_own:
            if not linking.keys_of(player_id).dates:
                return False
        elif cancels_keys is not None and not linking.cancel_keys(player_id, cancels_keys):
            raise Stale
        players.take_off(ids[handle[:_MARK]], player_id)
        linking.cancel_invitations(player_id)  # Or one that it has seen would let it back in.
    if is_own:
        visitor.follow_device()
    return True


def _mark(device_id: str) -> str:
    return digest(device_id)[:_MARK]


def _handle(player_id: int | None, mark: str) -> str:
    """It still shows whose device it was after the device's row is gone."""
    return (mark + digest(f"{player_id}:{mark}"))[:32]
