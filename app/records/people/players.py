"""The players on a device: who is there, and who is playing.

Whoever changes a device's players locks the players concerned first, and then the device.
"""

import secrets
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from app.i18n import ngettext
from app.records.db.database import db, upsert
from app.records.db.models.people import MOST_PLAYERS, PICTURES, Device, DevicePlayer, Player
from app.records.db.transactions import transaction
from app.records.errors import Refused, Stale
from app.records.people import days
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor


class Person(NamedTuple):
    player_id: int
    tag: str
    nickname: str
    picture: str
    is_young: bool
    is_playing: bool


class DeviceIsFull(Refused):
    """It has `MOST_PLAYERS` already."""


def on_device(device_id: str) -> list[Person]:
    """In the order of joining. Whoever has no picture yet is shown with the first free one."""
    is_playing = Device.player_id == Player.id
    query = (
        select(Player.id, DevicePlayer.tag, Player.nickname, Player.picture)
        .add_columns(Player.preferences, is_playing)
        .select_from(DevicePlayer)
        .join(Player, Player.id == DevicePlayer.player_id)
        .join(Device, Device.id == DevicePlayer.device_id)
        .where(Device.id == device_id)
        .order_by(DevicePlayer.joined_at, Player.id)
    )
    rows = db.session.execute(query).all()
    free = (name for name in PICTURES if all(row.picture != name for row in rows))
    return [
        Person(id, tag, name, picture or next(free), Preferences.from_json(stored).young, playing)
        for id, tag, name, picture, stored, playing in rows
    ]


def switch(visitor: Visitor, tag: str) -> bool:
    """Returns whether that player is on the visitor's device, and is now playing."""
    here = select(DevicePlayer.player_id).filter_by(device_id=visitor.device_id, tag=tag)
    playing = select(Device.player_id).filter_by(id=visitor.device_id).scalar_subquery()
    if not tag.isalnum():
        return False
    if not (player_id := db.session.scalar(here.filter_by(player_id=playing))):
        with transaction():
            lock_device(visitor.device_id)
            if player_id := db.session.scalar(here):
                _let_play(visitor.device_id, player_id)
    if player_id:
        visitor.become(tag)
    return player_id is not None


def lock_or_make(device_id: str, player_id: int) -> None:
    """Hold off the device's other writers. A new device needs `put_on` before the commit."""
    device = upsert(Device).values(id=device_id, player_id=player_id)
    unchanged = {"kind": Device.kind}
    db.session.execute(device.on_conflict_do_update(index_elements=["id"], set_=unchanged))


def put_on(device_id: str, player_id: int) -> None:
    """Add the player, unless they are there, and let them play. The device may be a new one.

    The caller holds the player's lock, commits, and then calls `Visitor.follow_device`.
    """
    lock_or_make(device_id, player_id)
    _let_play(device_id, player_id)
    there = db.session.scalars(select(DevicePlayer.player_id).filter_by(device_id=device_id)).all()
    if player_id in there:
        return
    if len(there) >= MOST_PLAYERS:
        raise DeviceIsFull(
            ngettext(
                "This device already has {count} player, and has room for no more.",
                "This device already has {count} players, and has room for no more.",
                MOST_PLAYERS,
            )
        )
    tag, now = secrets.token_hex(4), days.now()
    row = {"device_id": device_id, "player_id": player_id, "tag": tag}
    db.session.add(DevicePlayer(**row, joined_at=now, last_used_at=now))
    db.session.flush()


def take_off(device_id: str, player_id: int) -> None:
    """If they were playing, the one who joined first plays. A device with nobody left goes too.

    The caller holds the player's lock, and commits.
    """
    playing = lock_device(device_id)
    db.session.execute(delete(DevicePlayer).filter_by(device_id=device_id, player_id=player_id))
    if playing == player_id:
        left = select(DevicePlayer.player_id).filter_by(device_id=device_id)
        if successor := db.session.scalar(left.order_by(DevicePlayer.joined_at).limit(1)):
            _let_play(device_id, successor)
        else:
            db.session.execute(delete(Device).filter_by(id=device_id))


def take_off_everywhere(player_id: int) -> None:
    """Before a player's row is deleted, which would take a shared device with it."""
    for device_id in device_ids(player_id):
        take_off(device_id, player_id)


def device_ids(*players: int) -> list[str]:
    """In the order in which to lock them."""
    theirs = select(DevicePlayer.device_id).where(DevicePlayer.player_id.in_(players))
    return sorted(set(db.session.scalars(theirs)))


def merge(guest: int, host: int, staying: int) -> None:
    """On a device that has both, the guest's tag stays. Their browser keeps things under it."""
    both = (guest, host)
    for device_id in device_ids(*both):
        playing = lock_device(device_id)
        rows = (DevicePlayer.device_id == device_id) & DevicePlayer.player_id.in_(both)
        if db.session.scalar(select(func.count()).where(rows)) == len(both):
            db.session.execute(delete(DevicePlayer).where(rows).filter_by(player_id=host))
        joining = update(DevicePlayer).where(rows)
        db.session.execute(joining.filter_by(player_id=guest).values(joined_at=days.now()))
        db.session.execute(joining.values(player_id=staying))
        if playing in both:
            _let_play(device_id, staying)


def lock(*players: int) -> None:
    """In one order, so that opposite merges cannot deadlock. Raises `Stale` if one is gone."""
    touch = update(Player).values(time_zone=Player.time_zone).returning(Player.id)
    if not all(db.session.scalar(touch.filter_by(id=id)) for id in sorted(players)):
        raise Stale


def lock_device(device_id: str) -> int | None:
    """Who is playing there."""
    touch = update(Device).filter_by(id=device_id).values(kind=Device.kind)
    return db.session.scalar(touch.returning(Device.player_id))


def _let_play(device_id: str, player_id: int) -> None:
    db.session.execute(update(Device).filter_by(id=device_id).values(player_id=player_id))
