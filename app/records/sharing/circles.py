"""Making, joining, leading and leaving a circle, and what a member can put before it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, func, select, update
from sqlalchemy.orm import aliased

from app.i18n import ngettext
from app.records.db.database import db
from app.records.db.models.circles import Circle, CircleShare, Member, OldLink, Reaction, Sign
from app.records.db.models.people import Player
from app.records.db.models.plays import Play
from app.records.db.models.shares import FriendResult, Share
from app.records.db.transactions import transaction
from app.records.errors import Refused, Stale
from app.records.people import days
from app.records.people.visitor import Visitor
from app.records.sharing import nicknames, shares
from app.records.sharing.locking import lock_circle, lock_circles_of

MAX_MEMBERS = 30
MAX_CIRCLES = 10


def find_circle(token: str, player_id: int | None) -> Circle | None:
    """An old link finds it only for somebody who is in it."""
    by_old_link = select(Circle).join(OldLink).join(Member, Member.circle_id == Circle.id)
    return db.session.scalar(select(Circle).filter_by(token=token)) or db.session.scalar(
        by_old_link.where(OldLink.token == token, Member.player_id == player_id)
    )


def circle_of(share_token: str) -> Circle | None:
    """The circle whose members alone may see that share, if there is one."""
    query = select(Circle).join(CircleShare).where(CircleShare.token == share_token)
    return db.session.scalar(query)


def circles_of(player_id: int | None) -> list[Circle]:
    """In the order of joining."""
    query = select(Circle).join(Member).filter_by(player_id=player_id).order_by(Member.id)
    return list(db.session.scalars(query))


def members_of(circle: Circle) -> dict[Member, str]:
    """With their nicknames, in the order of joining. The first leads the circle."""
    query = select(Member, Player.nickname).filter_by(circle_id=circle.id).join(Player)
    named = dict(db.session.execute(query.order_by(Member.id)).all())
    return dict(zip(named, nicknames.told_apart(list(named.values())), strict=True))


def membership(player_id: int | None, circle: Circle) -> Member | None:
    return db.session.scalar(select(Member).filter_by(player_id=player_id, circle_id=circle.id))


def is_leader(visitor: Visitor, circle: Circle) -> bool:
    first = select(Member.player_id).filter_by(circle_id=circle.id).order_by(Member.id).limit(1)
    return visitor.player_id is not None and db.session.scalar(first) == visitor.player_id


def make(visitor: Visitor, name: str, nickname: str) -> Circle:
    """A form that is sent twice makes one circle."""
    nickname = nicknames.required(visitor, nickname)
    with transaction():
        player_id = visitor.lock()
        nicknames.rename(player_id, nickname)
        for circle in circles_of(player_id):
            if circle.name == name and is_leader(visitor, circle):
                return circle
        circle = Circle(token=secrets.token_hex(16), name=name)
        db.session.add(circle)
        db.session.flush()
        _admit(visitor, player_id, circle)
    return circle


def join(visitor: Visitor, circle: Circle, nickname: str) -> bool:
    """False if the visitor was in it already."""
    nickname, token = nicknames.required(visitor, nickname), circle.token
    with transaction():
        player_id = visitor.lock()
        lock_circles_of([player_id], circle.id)
        is_new = membership(player_id, circle) is None
        if is_new and lock_circle(circle.id) != token:
            raise Stale  # It has ended, or has got a new link, since it was read.
        nicknames.check(player_id, nickname, joining=circle if is_new else None)
        if is_new:
            _admit(visitor, player_id, circle)
        nicknames.store([player_id], nickname)
    return is_new


def check_room(player_id: int | None, circle: Circle) -> None:
    if _count_members(Member.circle_id == circle.id) >= MAX_MEMBERS:
        raise Refused(
            ngettext(
                "This circle is full. It has room for {count} person.",
                "This circle is full. It has room for {count} people.",
                MAX_MEMBERS,
            )
        )
    if _count_members(Member.player_id == player_id) >= MAX_CIRCLES:
        raise Refused(
            ngettext(
                "You can be in up to {count} circle. Leave one first.",
                "You can be in up to {count} circles. Leave one first.",
                MAX_CIRCLES,
            )
        )


def leave(visitor: Visitor, circle: Circle) -> None:
    with as_member(visitor, circle) as member:
        _remove(member)


def remove(visitor: Visitor, circle: Circle, member_id: int) -> bool:
    """The link is replaced, or they could walk back in. False if there is no such member."""
    with _as_leader(visitor, circle):
        for member in list(members_of(circle))[1:]:
            if member.id == member_id:
                _remove(member)
                _replace_link(circle)
                return True
    return False


def rename(visitor: Visitor, circle: Circle, name: str) -> None:
    with _as_leader(visitor, circle):
        db.session.execute(update(Circle).filter_by(id=circle.id).values(name=name))


def replace_link(visitor: Visitor, circle: Circle) -> None:
    with _as_leader(visitor, circle):
        _replace_link(circle)


def end(visitor: Visitor, circle: Circle) -> None:
    with _as_leader(visitor, circle):
        for member in members_of(circle):
            _remove(member)


def share_result(visitor: Visitor, circle: Circle, play: Play) -> None:
    """Put a finished play at the top of the circle's list. Asking twice puts it there once."""
    with as_member(visitor, circle):
        shares.lock_play(visitor, play)
        share = shares.current_share(play, circle) or shares.add_share(visitor, play)
        last = select(func.max(CircleShare.shared_at)).filter_by(circle_id=circle.id)
        now = days.now()
        if previous := db.session.scalar(last):  # Another server's clock may be ahead.
            now = max(now, previous + timedelta(microseconds=1))
        db.session.merge(CircleShare(token=share.token, circle_id=circle.id, shared_at=now))


def withdraw(visitor: Visitor, share: Share) -> None:
    """End one link of the visitor's, with the results and the signs that were added to it."""
    circle = circle_of(share.token)
    with as_member(visitor, circle) if circle else transaction() as member:
        if member:
            db.session.execute(delete(Reaction).filter_by(receiver_id=member.id, about=share.token))
        db.session.execute(delete(Share).filter_by(token=share.token))


def react(visitor: Visitor, circle: Circle, receiver: int, about: str, sign: Sign | None) -> None:
    """A member has one sign for a result. None takes it back."""
    with as_member(visitor, circle) as giver:
        key = {"receiver_id": receiver, "about": about, "giver_id": giver.id}
        db.session.execute(delete(Reaction).filter_by(**key))
        if sign and _count_members(Member.id == receiver):
            db.session.add(Reaction(sign=sign, is_news=True, **key))


@contextmanager
def as_member(visitor: Visitor, circle: Circle) -> Iterator[Member]:
    """A transaction in which nobody else changes the circle."""
    with transaction():
        player_id = visitor.lock()
        lock_circle(circle.id)
        if (member := membership(player_id, circle)) is None:
            raise Stale
        yield member


def leave_all(players: list[int]) -> None:
    """The caller holds the players' locks, and commits."""
    for member in _locked_memberships(players):
        _remove(member)


def merge(leaving: int, staying: int) -> None:
    """Of two members of one circle, the elder stays. The caller holds both locks, and commits."""
    elders: dict[int, Member] = {}
    for member in _locked_memberships([leaving, staying]):
        elder = elders.setdefault(member.circle_id, member)
        if elder is not member:
            elder.joined_on = min(elder.joined_on, member.joined_on)
            _move_reactions(member.id, elder.id)
            db.session.execute(delete(Member).filter_by(id=member.id))
    db.session.execute(update(Member).filter_by(player_id=leaving).values(player_id=staying))


@contextmanager
def _as_leader(visitor: Visitor, circle: Circle) -> Iterator[None]:
    with as_member(visitor, circle):
        if not is_leader(visitor, circle):
            raise Stale
        yield


def _replace_link(circle: Circle) -> None:
    db.session.refresh(circle)  # It was read before it was locked.
    db.session.add(OldLink(token=circle.token, circle_id=circle.id))
    circle.token = secrets.token_hex(16)


def _locked_memberships(players: list[int]) -> list[Member]:
    lock_circles_of(players)
    theirs = select(Member).where(Member.player_id.in_(players))
    return list(db.session.scalars(theirs.order_by(Member.id)))


def _admit(visitor: Visitor, player_id: int, circle: Circle) -> None:
    check_room(player_id, circle)
    db.session.add(Member(circle_id=circle.id, player_id=player_id, joined_on=visitor.today))


def _remove(member: Member) -> None:
    """Their results and signs go with them, and the circle goes with its last member."""
    is_last = _count_members(Member.circle_id == member.circle_id) == 1
    here = select(CircleShare.token).filter_by(circle_id=member.circle_id)
    for table in (FriendResult, Share):
        is_theirs = exists().where(Play.id == table.play_id, Play.player_id == member.player_id)
        results = delete(table).where(table.token.in_(here))
        db.session.execute(results if is_last else results.where(is_theirs))
    db.session.execute(delete(Member).filter_by(id=member.id))
    if is_last:
        db.session.execute(delete(Circle).filter_by(id=member.circle_id))


def _move_reactions(old: int, new: int) -> None:
    """But for those that the new member has too, and those between the two."""
    twin = aliased(Reaction)
    for side, other in (("giver_id", "receiver_id"), ("receiver_id", "giver_id")):
        has_twin = exists().where(
            getattr(twin, side) == new,
            getattr(twin, other) == getattr(Reaction, other),
            twin.about == Reaction.about,
        )
        moving = update(Reaction).where(getattr(Reaction, side) == old, ~has_twin)
        db.session.execute(moving.where(getattr(Reaction, other) != new).values({side: new}))


def _count_members(condition: ColumnElement[bool]) -> int:
    return db.session.scalar(select(func.count(Member.id)).where(condition)) or 0
