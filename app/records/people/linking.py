"""Links that put a player on another device: a device link works once, and a spare key lasts.

Only the digest of a link's token is stored, so a copy of the database opens nobody's history.
"""

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select, update

from app.records.db import damaged_rows
from app.records.db.database import db
from app.records.db.models.people import IS_KEY, AccessLink, Device, Player
from app.records.db.models.plays import TOUCHED, Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import days, players
from app.records.people.digests import digest
from app.records.people.visitor import Visitor

INVITATION_MINUTES = 10
#: With so many plays, a player has something to lose.
PLAYS_WORTH_A_KEY = 5
#: For so long after their first play, a player is left in peace.
FIRST_EVENING = timedelta(hours=12)
#: Whoever has so many plays since then, and no key, has had time to think about it.
OFFER_ENDS = 20


class Keys(NamedTuple):
    #: When each was made. Only joining two histories gives a player more than one.
    dates: list[datetime]
    #: Stands for just these keys, so that a form can end no key that its page did not tell of.
    stamp: str


def invite(visitor: Visitor, kind: str | None) -> str:
    """The token of a new device link, which replaces the player's last. `kind` is the device's."""
    token, now = secrets.token_hex(16), days.now()
    with transaction():
        player_id = _lock(visitor)
        cancel_invitations(player_id)
        db.session.execute(delete(AccessLink).where(AccessLink.expires_at <= now))
        link = AccessLink(digest=digest(token), player_id=player_id, created_at=now)
        link.expires_at = now + timedelta(minutes=INVITATION_MINUTES)
        db.session.add(link)
        _note_kind(visitor, kind)
    return token


def make_key(visitor: Visitor, form_key: str, shown: str, kind: str | None) -> str | None:
    """The token of a new key in place of the `shown` ones, or None if the player has others.

    A form that is sent twice makes the same key, so the one that is shown is the one that works.
    """
    with transaction():
        player_id = _lock(visitor)
        token = digest(f"{visitor.device_id}:{player_id}:{form_key or secrets.token_hex(16)}")[:32]
        if find(token):
            return token
        if not cancel_keys(player_id, shown):
            return None
        db.session.add(AccessLink(digest=digest(token), player_id=player_id, created_at=days.now()))
        db.session.execute(update(Player).filter_by(id=player_id).values(was_offered_key=True))
        _note_kind(visitor, kind)
    return token


def revoke_keys(visitor: Visitor, shown: str) -> bool:
    """Returns whether the visitor is now without a key. Their own device remains a way in."""
    if visitor.player_id:
        with transaction():
            cancel_keys(_lock(visitor), shown)
    return not keys_of(visitor.player_id).dates


def keys_of(player_id: int | None) -> Keys:
    query = select(AccessLink.created_at, AccessLink.digest).filter_by(player_id=player_id)
    rows = db.session.execute(
        query.where(IS_KEY).order_by(AccessLink.created_at, AccessLink.digest)
    ).all()
    return Keys([made for made, _ in rows], digest(" ".join(key for _, key in rows))[:16])


def cancel_keys(player_id: int, shown: str) -> bool:
    """Only if they are the `shown` ones. The caller holds the player's lock, and commits."""
    if shown != keys_of(player_id).stamp:
        return False
    db.session.execute(delete(AccessLink).filter_by(player_id=player_id).where(IS_KEY))
    return True


def cancel_invitations(player_id: int) -> None:
    db.session.execute(delete(AccessLink).filter_by(player_id=player_id).where(~IS_KEY))


def find(token: str) -> AccessLink | None:
    """A key or a device link that can still be used."""
    return db.session.scalar(select(AccessLink).where(_opens(token)))


def use(visitor: Visitor, token: str, kind: str | None) -> bool:
    """Add the link's player to this device and switch to them. Returns whether the link works.

    It goes on working for the device that used it up. A full device raises `DeviceIsFull`.
    """
    owner = select(AccessLink.player_id).where(_opens(token, visitor.device_id))
    with transaction():
        if (player_id := db.session.scalar(owner)) is None:
            return False
        players.lock(player_id)
        if db.session.scalar(owner) != player_id:  # Used up or cancelled meanwhile.
            return False
        if visitor.device_id not in players.device_ids(player_id):
            use_up = update(AccessLink).filter_by(digest=digest(token)).where(~IS_KEY)
            db.session.execute(use_up.values(used_by=visitor.device_id))
        players.put_on(visitor.device_id, player_id)
        _note_kind(visitor, kind)
    visitor.follow_device()
    return True


def needs_offer_of_key(visitor: Visitor) -> bool:
    """For a while, once a player who never had a key has something to lose."""
    if not db.session.scalar(
        select(Player.id).filter_by(id=visitor.player_id, was_offered_key=False)
    ):
        return False
    plays = select(Play.id).where(Play.player_id == visitor.player_id, TOUCHED)
    first = db.session.scalars(plays.order_by(Play.started_at).limit(PLAYS_WORTH_A_KEY)).all()
    if len(first) < PLAYS_WORTH_A_KEY:
        return False
    starts = (play.started_at for play in damaged_rows.readable_plays(first).values())
    morning = min(starts, default=days.now()) + FIRST_EVENING
    if days.now() < morning:
        return False
    later = plays.where(Play.started_at >= morning).limit(OFFER_ENDS)
    return len(db.session.scalars(later).all()) < OFFER_ENDS


def _lock(visitor: Visitor) -> int:
    player_id = visitor.lock()
    if visitor.device_id not in players.device_ids(player_id):
        raise Stale  # Taken off this device since the request began.
    return player_id


def _note_kind(visitor: Visitor, kind: str | None) -> None:
    db.session.execute(update(Device).filter_by(id=visitor.device_id).values(kind=kind))


def _opens(token: str, device_id: str = "") -> ColumnElement[bool]:
    is_free = AccessLink.used_by.is_(None) | (AccessLink.used_by == device_id)
    is_in_time = IS_KEY | (AccessLink.expires_at > days.now())
    return (AccessLink.digest == digest(token)) & is_free & is_in_time
