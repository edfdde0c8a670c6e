"""Links that let another browser join a history: an invitation works once, and a spare key lasts.

Only the digest of a link's token is stored, so a copy of the database opens nobody's history.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, and_, delete, select, update

from app.records.db import database
from app.records.db.database import db
from app.records.db.models.people import Device, Invitation, Player, SpareKey
from app.records.db.models.plays import TOUCHED, Play
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people import days, merging
from app.records.people.devices import digest
from app.records.people.visitor import Visitor

INVITATION_MINUTES = 10
#: With so many plays, a player has something to lose.
PLAYS_WORTH_A_KEY = 5
#: Whoever has so many plays and no key has had time to think about it.
OFFER_ENDS = 20


def invite(visitor: Visitor, kind: str | None) -> str:
    """The token of a new invitation, which replaces the player's last. `kind` is the device's."""
    token, now = secrets.token_hex(16), days.now()
    with transaction():
        player_id = visitor.lock()
        useless = (Invitation.player_id == player_id) | (Invitation.expires_at <= now)
        db.session.execute(delete(Invitation).where(useless))
        expires_at = now + timedelta(minutes=INVITATION_MINUTES)
        db.session.add(Invitation(digest=digest(token), player_id=player_id, expires_at=expires_at))
        _note_kind(visitor, kind)
    return token


def find_invitation(token: str) -> Invitation | None:
    """One that can still be used."""
    return db.session.scalar(select(Invitation).where(_is_open(token)))


def accept_invitation(visitor: Visitor, token: str, kind: str | None) -> bool:
    """Returns whether this device has joined by this link, now or before."""
    if invitation := find_invitation(token):
        use_up = update(Invitation).where(_is_open(token)).values(used_by=visitor.device_id)
        claim = use_up.returning(Invitation.player_id)
        _join(visitor, invitation.player_id, kind, lambda: db.session.scalar(claim))
    used = select(Invitation.used_by).filter_by(digest=digest(token), player_id=visitor.player_id)
    return db.session.scalar(used) == visitor.device_id


def make_key(visitor: Visitor, form_key: str, kind: str | None) -> str:
    """The token of a new spare key, which replaces every earlier one.

    A form that is sent twice makes the same key, so the one that is shown is the one that works.
    """
    token = digest(f"{visitor.device_id}:{form_key or secrets.token_hex(16)}")[:32]
    with transaction():
        player_id = visitor.lock()
        earlier = (SpareKey.player_id == player_id) | (SpareKey.digest == digest(token))
        db.session.execute(delete(SpareKey).where(earlier))
        db.session.add(SpareKey(digest=digest(token), player_id=player_id, created_at=days.now()))
        db.session.execute(update(Player).filter_by(id=player_id).values(was_offered_key=True))
        _note_kind(visitor, kind)
    return token


def revoke_keys(visitor: Visitor) -> None:
    if visitor.player_id:
        with transaction():
            db.session.execute(delete(SpareKey).filter_by(player_id=visitor.lock()))


def key_dates(visitor: Visitor) -> list[datetime]:
    """When each of the player's keys was made. Only a merge gives a player more than one."""
    query = select(SpareKey.created_at).filter_by(player_id=visitor.player_id)
    return list(db.session.scalars(query.order_by(SpareKey.created_at)))


def owner_of_key(token: str) -> int | None:
    return db.session.scalar(select(SpareKey.player_id).filter_by(digest=digest(token)))


def use_key(visitor: Visitor, token: str, kind: str | None) -> bool:
    """Returns whether this device now has the history that the key opens."""
    if owner := owner_of_key(token):
        _join(visitor, owner, kind, lambda: owner_of_key(token))
    return owner is not None and owner_of_key(token) == visitor.player_id


def needs_offer_of_key(visitor: Visitor) -> bool:
    """For a while, once a player who never had a key has something to lose."""
    if not db.session.scalar(
        select(Player.id).filter_by(id=visitor.player_id, was_offered_key=False)
    ):
        return False
    plays = select(Play.id).where(Play.player_id == visitor.player_id, TOUCHED)
    return PLAYS_WORTH_A_KEY <= len(db.session.scalars(plays.limit(OFFER_ENDS)).all()) < OFFER_ENDS


def _join(visitor: Visitor, host: int, kind: str | None, claim: Callable[[], int | None]) -> None:
    """Make the visitor's history part of the host's.

    `claim` runs under both players' locks, and says whose history the link opens by then.
    """
    # After a lost race, the caller looks at what the winner did.
    with suppress(Stale):
        if visitor.player_id == host:
            return
        with transaction():
            guest = visitor.lock()
        with transaction():
            merging.lock(guest, host)
            if guest == host or claim() != host:
                raise Stale
            _note_kind(visitor, kind)
            merging.merge(guest, host)
        database.empty_log()
    visitor.reload()


def _note_kind(visitor: Visitor, kind: str | None) -> None:
    db.session.execute(update(Device).filter_by(id=visitor.device_id).values(kind=kind))


def _is_open(token: str) -> ColumnElement[bool]:
    is_usable = Invitation.used_by.is_(None) & (Invitation.expires_at > days.now())
    return and_(Invitation.digest == digest(token), is_usable)
