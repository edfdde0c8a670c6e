"""The tables. A change here needs a migration; a test holds the two equal."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Enum, ForeignKey, Index, Integer, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from app.engine import GAMES, Deal
from app.records.database import Base, UtcTime

# SQLite numbers rows by itself only in a column called INTEGER, which is 64 bits there anyway.
RowId = BigInteger().with_variant(Integer, "sqlite")


class Result(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Origin(StrEnum):
    """How the deal was come by."""

    FRESH = "fresh"
    WINNABLE = "winnable"
    DAILY = "daily"
    LINK = "link"


def stored_as_text(choices: type[StrEnum]) -> Enum:
    return Enum(choices, native_enum=False, length=16, values_callable=lambda e: list(map(str, e)))


class Player(Base):
    __tablename__ = "players"
    # An id is never used twice, so nothing in flight can reach a deleted player's successor.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    created_at: Mapped[datetime] = mapped_column(UtcTime)
    time_zone: Mapped[str] = mapped_column(String(64))
    preferences: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)


class Device(Base):
    """A browser. Its id is the random name in its session cookie."""

    __tablename__ = "devices"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), index=True
    )
    created_at: Mapped[datetime] = mapped_column(UtcTime)


class Play(Base):
    """One player's go at one deal. Its table is rebuilt by replaying `moves` up to `cursor`."""

    __tablename__ = "plays"
    __table_args__ = (
        Index("ix_plays_uid", "player_id", "uid", unique=True),
        Index("ix_plays_deal", "player_id", "game", "number", "opened_at"),
        Index("ix_plays_tally", "player_id", "game", "result", "day"),
        Index("ix_plays_started", "player_id", "started_at"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    player_id: Mapped[int] = mapped_column(RowId, ForeignKey(Player.id, ondelete="CASCADE"))
    uid: Mapped[str] = mapped_column(String(32))
    game: Mapped[str] = mapped_column(String(32))
    number: Mapped[int]
    origin: Mapped[Origin] = mapped_column(stored_as_text(Origin))

    moves: Mapped[str] = mapped_column(Text, default="")
    cursor: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column()
    #: The browser's name for the click that made this revision, to know it if it comes again.
    last_click: Mapped[str | None] = mapped_column(String(32))

    undos: Mapped[int] = mapped_column(default=0)
    restarts: Mapped[int] = mapped_column(default=0)
    hints: Mapped[int] = mapped_column(default=0)
    saw_odds: Mapped[bool] = mapped_column(default=False)
    #: The player had an earlier play of this layout, open or face down.
    seen_before: Mapped[bool] = mapped_column(default=False)

    result: Mapped[Result] = mapped_column(stored_as_text(Result))
    #: Lost by New Game rather than by being stuck.
    given_up: Mapped[bool] = mapped_column(default=False)
    cards_left: Mapped[int]
    clean_sweep: Mapped[bool] = mapped_column(default=False)
    #: The player's day on which the result was reached.
    day: Mapped[date | None]

    started_at: Mapped[datetime] = mapped_column(UtcTime)
    #: When it was started or last resumed. A deal's address shows the play opened last.
    opened_at: Mapped[datetime] = mapped_column(UtcTime)
    updated_at: Mapped[datetime] = mapped_column(UtcTime)
    finished_at: Mapped[datetime | None] = mapped_column(UtcTime)

    # Every UPDATE names the revision it read, so of two racing clicks only one is saved.
    __mapper_args__ = {"version_id_col": revision}  # noqa: RUF012

    @property
    def deal(self) -> Deal:
        return Deal(GAMES[self.game], self.number)

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.restarts or self.hints or self.saw_odds or self.seen_before)
