"""Several devices, one history."""

import secrets
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, delete, select

from app.records.db.database import db
from app.records.db.models.people import Device, Invitation
from app.records.db.transactions import transaction
from app.records.people import days, merging
from app.records.people.visitor import Visitor

LINK_MINUTES = 10


class Linked(NamedTuple):
    #: Names the device in a form without giving its id away.
    handle: str
    since: datetime
    is_this_one: bool


def devices_of(visitor: Visitor) -> list[Linked]:
    return [
        Linked(_handle(device), device.created_at, device.id == visitor.device_id)
        for device in _devices(visitor)
    ]


def invite(visitor: Visitor) -> str:
    """The token of a new one-time link, which replaces the player's last."""
    token, now = secrets.token_hex(16), days.now()
    with transaction():
        player_id = visitor.lock()
        useless = (Invitation.player_id == player_id) | (Invitation.expires_at <= now)
        db.session.execute(delete(Invitation).where(useless))
        expires_at = now + timedelta(minutes=LINK_MINUTES)
        db.session.add(
            Invitation(digest=_digest(token), player_id=player_id, expires_at=expires_at)
        )
    return token


def find_invitation(token: str) -> Invitation | None:
    return db.session.scalar(select(Invitation).where(_is_open(token)))


def accept(visitor: Visitor, token: str) -> bool:
    """Use the link up, and join its maker's history. False if it is used or has expired."""
    with transaction():
        player_id = visitor.lock()
        used = delete(Invitation).where(_is_open(token), Invitation.player_id != player_id)
        inviter = db.session.scalar(used.returning(Invitation.player_id))
    if inviter is None:
        return False
    merging.merge_players(player_id, inviter)
    visitor.reload()
    return True


def unlink(visitor: Visitor, handle: str) -> bool:
    """Whether the player had another device of that name. It starts afresh; the plays stay."""
    for device in _devices(visitor):
        if _handle(device) == handle and device.id != visitor.device_id:
            with transaction():
                player_id = visitor.lock()
                db.session.execute(delete(Device).filter_by(id=device.id, player_id=player_id))
                # Or a link that it made a moment ago would let it back in.
                db.session.execute(delete(Invitation).filter_by(player_id=player_id))
            return True
    return False


def _devices(visitor: Visitor) -> list[Device]:
    query = select(Device).filter_by(player_id=visitor.player_id).order_by(Device.created_at)
    return list(db.session.scalars(query))


def _is_open(token: str) -> ColumnElement[bool]:
    return and_(Invitation.digest == _digest(token), Invitation.expires_at > days.now())


def _handle(device: Device) -> str:
    return _digest(device.id)[:32]


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
