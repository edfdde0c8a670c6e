"""Signs and shared cards are news for a member until the circle's page has shown them."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import delete, func, or_, select, update
from sqlalchemy.orm import aliased

from app.records.db.database import db
from app.records.db.models.circles import Circle, CircleShare, Member, Reaction
from app.records.db.models.people import Player
from app.records.db.models.plays import Play
from app.records.db.models.shares import Share
from app.records.db.transactions import transaction
from app.records.people import days
from app.records.people.visitor import Visitor
from app.records.play.daily import ONE_DAY
from app.records.sharing.circle_results import Week, days_to
from app.records.sharing.locking import lock_circle


class Unseen(NamedTuple):
    #: "sign" or "cards".
    kind: str
    circle: Circle
    #: Of the member who did it.
    nickname: str
    #: Whose result it is about, and which, as in a `Reaction`.
    member_id: int
    about: str


def latest(visitor: Visitor) -> Unseen | None:
    """A sign comes first, because it was meant for the visitor alone."""
    if visitor.player_id is None:
        return None
    own = aliased(Member)
    others = (
        select(Circle, Player.nickname)
        .join(own, own.circle_id == Circle.id)
        .join(Member, Member.circle_id == Circle.id)
        .join(Player, Player.id == Member.player_id)
        .where(own.player_id == visitor.player_id, Member.id != own.id)
        .limit(1)
    )
    is_on_page = or_(
        Reaction.about.in_(map(str, days_to(visitor.today))),
        select(CircleShare).where(CircleShare.token == Reaction.about).exists(),
    )
    signs = (
        others.add_columns(own.id, Reaction.about)
        .join(Reaction, (Reaction.giver_id == Member.id) & (Reaction.receiver_id == own.id))
        .where(Reaction.is_news, is_on_page)
        .order_by(Reaction.about.desc())
    )
    cards = (
        others.add_columns(Member.id, CircleShare.token)
        .join(CircleShare, CircleShare.circle_id == Circle.id)
        .join(Share, Share.token == CircleShare.token)
        .join(Play, (Play.id == Share.play_id) & (Play.player_id == Member.player_id))
        .where(own.seen_until.is_(None) | (CircleShare.shared_at > own.seen_until))
        .order_by(CircleShare.shared_at.desc())
    )
    for kind, query in (("sign", signs), ("cards", cards)):
        if row := db.session.execute(query).first():
            return Unseen(kind, *row)
    return None


def note_seen(me: Member, week: Week, day: date) -> None:
    """The page has shown that day's results and the shared cards. Most visits write nothing."""
    shown = [str(day), *(entry.about for entry in week.shared)]
    is_new = (Reaction.receiver_id == me.id) & Reaction.about.in_(shown) & Reaction.is_news
    newest = week.shared[0].shared_at if week.shared else None
    has_new_cards = newest and (me.seen_until is None or me.seen_until < newest)
    if has_new_cards or db.session.scalar(select(select(Reaction).where(is_new).exists())):
        with transaction():
            lock_circle(me.circle_id)
            db.session.execute(update(Reaction).where(is_new).values(is_news=False))
            if has_new_cards:
                db.session.execute(update(Member).filter_by(id=me.id).values(seen_until=newest))


def forget_old_signs(circle: Circle) -> None:
    """Those for cards that are not shared any more, and for days that no member's week has."""
    first_day = days_to(days.now().date() - ONE_DAY)[0]
    is_recent = (func.length(Reaction.about) == len(str(first_day))) & (
        Reaction.about >= str(first_day)
    )
    is_old = (
        Reaction.receiver_id.in_(select(Member.id).filter_by(circle_id=circle.id))
        & ~is_recent
        & ~select(CircleShare).where(CircleShare.token == Reaction.about).exists()
    )
    if db.session.scalar(select(select(Reaction).where(is_old).exists())):
        with transaction():
            lock_circle(circle.id)
            db.session.execute(delete(Reaction).where(is_old))
