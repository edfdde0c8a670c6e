"""Players and their devices."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    ForeignKey,
    String,
    false,
)
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base, UtcTime
from app.records.db.models.columns import RowId, typed_name

#: In letters, as people see them.
LONGEST_NICKNAME = 20
#: On one device.
MOST_PLAYERS = 8
#: The symbols in `static/art/players.svg`.
PICTURES = (
    *("cat", "owl", "fox", "rabbit", "bear", "fish"),
    *("frog", "hedgehog", "moon", "flower", "boat", "bee"),
)
#: The tag of the player whom a device's first write makes. Pages carry it before that write.
FIRST_TAG = "first"


class Player(Base):
    __tablename__ = "players"
    # An id is never used twice, so nothing in flight can reach a deleted player's successor.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    created_at: Mapped[datetime] = mapped_column(UtcTime)
    time_zone: Mapped[str] = mapped_column(String(64))
    preferences: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)
    was_offered_key: Mapped[bool] = mapped_column(default=False, server_default=false())
    nickname: Mapped[str] = mapped_column(
        typed_name(LONGEST_NICKNAME), default="", server_default=""
    )
    #: One of `PICTURES`, or empty until the player shares a device.
    picture: Mapped[str] = mapped_column(String(16), default="", server_default="")


class Device(Base):
    """A browser. Its id is the random name in its cookie."""

    __tablename__ = "devices"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    #: Who is playing: always one of its `DevicePlayer`s.
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), index=True
    )
    #: Such as "Safari/iPhone". Noted only when it makes or uses a link.
    kind: Mapped[str | None] = mapped_column(String(40))


class DevicePlayer(Base):
    """A player whose history a device can open."""

    __tablename__ = "device_players"

    device_id: Mapped[str] = mapped_column(
        String(32), ForeignKey(Device.id, ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True, index=True
    )
    #: What this device's pages call the player. It outlasts a merge, and opens nothing elsewhere.
    tag: Mapped[str] = mapped_column(String(16))
    joined_at: Mapped[datetime] = mapped_column(UtcTime)
    #: The first page of the latest day on which one was opened. Empty if that is not known.
    last_used_at: Mapped[datetime | None] = mapped_column(UtcTime)


class OldCookie(Base):
    """A second id that an earlier release gave a browser. It is read only to exchange a cookie."""

    __tablename__ = "old_cookies"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    device_id: Mapped[str] = mapped_column(
        String(32), ForeignKey(Device.id, ondelete="CASCADE"), index=True
    )


class AccessLink(Base):
    """A device link, or a spare key. Only a digest of its token is kept."""

    __tablename__ = "access_links"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), index=True
    )
    created_at: Mapped[datetime] = mapped_column(UtcTime)
    #: Empty for a spare key.
    expires_at: Mapped[datetime | None] = mapped_column(UtcTime, index=True)
    #: The device that used a device link up, which may send the same form again.
    used_by: Mapped[str | None] = mapped_column(String(32))


IS_KEY = AccessLink.expires_at.is_(None)
