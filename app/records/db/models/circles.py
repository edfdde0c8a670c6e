"""Circles of family and friends. They store no result of a daily game: that is read from plays."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, String, false
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base, UtcTime
from app.records.db.models.columns import RowId, stored_as_text, typed_name
from app.records.db.models.people import Player
from app.records.db.models.shares import Share

#: In letters, as people see them.
LONGEST_CIRCLE_NAME = 40


class Circle(Base):
    __tablename__ = "circles"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    token: Mapped[str] = mapped_column(String(32), unique=True)
    name: Mapped[str] = mapped_column(typed_name(LONGEST_CIRCLE_NAME))


class OldLink(Base):
    """A token that a circle used to have. It leads members there, and lets nobody in."""

    __tablename__ = "old_circle_links"

    token: Mapped[str] = mapped_column(String(32), primary_key=True)
    circle_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Circle.id, ondelete="CASCADE"), index=True
    )


class Member(Base):
    """Of a circle's members, the one with the lowest id leads it."""

    __tablename__ = "members"
    __table_args__ = (
        Index("ix_members_player", "player_id", "circle_id", unique=True),
        # An id is never used twice, so a repeated Remove cannot hit a newer member.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    circle_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Circle.id, ondelete="CASCADE"), index=True
    )
    player_id: Mapped[int] = mapped_column(RowId, ForeignKey(Player.id, ondelete="CASCADE"))
    #: The player's day. The circle sees no daily game of an earlier date.
    joined_on: Mapped[date]
    #: The `shared_at` of the newest cards that they have seen on the circle's page.
    seen_until: Mapped[datetime | None] = mapped_column(UtcTime)


class CircleShare(Base):
    """Makes a shared result "Try these cards" in a circle, and closes it to everybody else."""

    __tablename__ = "circle_shares"
    __table_args__ = (Index("ix_circle_shares_latest", "circle_id", "shared_at"),)

    token: Mapped[str] = mapped_column(
        String(32), ForeignKey(Share.token, ondelete="CASCADE"), primary_key=True
    )
    # No cascade, which would leave the share open to anybody.
    circle_id: Mapped[int] = mapped_column(RowId, ForeignKey(Circle.id))
    shared_at: Mapped[datetime] = mapped_column(UtcTime)


class Sign(StrEnum):
    """Each is drawn in art/reactions.py."""

    HEART = "heart"
    FLOWER = "flower"
    CROWN = "crown"
    CLOVER = "clover"


class Reaction(Base):
    """The sign with which one member has answered another's result."""

    __tablename__ = "reactions"

    receiver_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Member.id, ondelete="CASCADE"), primary_key=True
    )
    #: Which result: the date of a daily game, as YYYY-MM-DD, or the token of a share.
    about: Mapped[str] = mapped_column(String(32), primary_key=True)
    giver_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Member.id, ondelete="CASCADE"), primary_key=True, index=True
    )
    sign: Mapped[Sign] = mapped_column(stored_as_text(Sign))
    #: The receiver has not seen it yet.
    is_news: Mapped[bool] = mapped_column(default=False, server_default=false())
