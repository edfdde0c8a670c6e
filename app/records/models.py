"""The tables. A change here needs a migration; a test holds the two equal."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Double,
    Enum,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Text,
)
from sqlalchemy.orm import Mapped, mapped_column

from app.coach import Verdict
from app.engine import GAMES, Deal
from app.records.database import Base, UtcTime

# SQLite numbers rows by itself only in a column called INTEGER, which is 64 bits there anyway.
RowId = BigInteger().with_variant(Integer, "sqlite")

#: The columns of a play that make a win an aided one.
HELP = ("undos", "restarts", "hints", "saw_odds", "seen_before")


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


class Performance:
    """How a deal was played. Its table is rebuilt by replaying `moves` up to `cursor`."""

    game: Mapped[str] = mapped_column(String(32))
    number: Mapped[int]
    moves: Mapped[str] = mapped_column(Text, default="")
    cursor: Mapped[int] = mapped_column(default=0)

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

    @property
    def deal(self) -> Deal:
        return Deal(GAMES[self.game], self.number)

    @property
    def unaided(self) -> bool:
        return not any(getattr(self, column) for column in HELP)


class Play(Performance, Base):
    """One player's go at one deal."""

    __tablename__ = "plays"
    __table_args__ = (
        Index("ix_plays_uid", "player_id", "uid", unique=True),
        Index("ix_plays_deal", "player_id", "game", "number", "opened_at"),
        Index("ix_plays_tally", "player_id", "game", "result", "day"),
        Index("ix_plays_started", "player_id", "started_at"),
        # These two hold all that the history counts, and nothing that an ordinary move changes.
        Index(
            "ix_plays_figures",
            *("player_id", "game", "finished_at", "id", "result", "clean_sweep", *HELP),
        ),
        Index("ix_plays_luck", "player_id", "game", "result", "number", "origin", *HELP),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    player_id: Mapped[int] = mapped_column(RowId, ForeignKey(Player.id, ondelete="CASCADE"))
    uid: Mapped[str] = mapped_column(String(32))
    origin: Mapped[Origin] = mapped_column(stored_as_text(Origin))

    revision: Mapped[int] = mapped_column()
    #: The browser's name for the click that made this revision, to know it if it comes again.
    last_click: Mapped[str | None] = mapped_column(String(32))

    #: The player's day on which the result was reached.
    day: Mapped[date | None]
    started_at: Mapped[datetime] = mapped_column(UtcTime)
    #: When it was started or last resumed. A deal's address shows the play opened last.
    opened_at: Mapped[datetime] = mapped_column(UtcTime)
    updated_at: Mapped[datetime] = mapped_column(UtcTime)
    finished_at: Mapped[datetime | None] = mapped_column(UtcTime)

    # Every UPDATE names the revision it read, so of two racing clicks only one is saved.
    __mapper_args__ = {"version_id_col": revision}  # noqa: RUF012


class Share(Performance, Base):
    """A result behind a link. It is a copy, because a lost play can be taken up again."""

    __tablename__ = "shares"

    token: Mapped[str] = mapped_column(String(32), primary_key=True)
    play_id: Mapped[int] = mapped_column(RowId, ForeignKey(Play.id, ondelete="CASCADE"), index=True)


class DealVerdict(Base):
    """What the solver found. It is a fact about the cards, and belongs to no player."""

    __tablename__ = "verdicts"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game: Mapped[str] = mapped_column(String(32), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    verdict: Mapped[Verdict] = mapped_column(stored_as_text(Verdict))
    #: The chance of winning from the dealt table, in a game that has exact odds.
    chance: Mapped[float | None] = mapped_column(Double)


class Invitation(Base):
    """An unused link for another device. Only a digest of its token is kept."""

    __tablename__ = "invitations"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), index=True
    )
    expires_at: Mapped[datetime] = mapped_column(UtcTime)


class Import(Base):
    """An uploaded export on its way into a history. Any process can take its next step."""

    __tablename__ = "imports"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), index=True
    )
    created_at: Mapped[datetime] = mapped_column(UtcTime)
    #: The plays in the file, once it has been read to its end.
    total: Mapped[int | None]
    preferences: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)
    checked: Mapped[int] = mapped_column(default=0)
    damaged: Mapped[int] = mapped_column(default=0)
    first_damage: Mapped[str | None] = mapped_column(Text)
    added: Mapped[int] = mapped_column(default=0)
    updated: Mapped[int] = mapped_column(default=0)
    known: Mapped[int] = mapped_column(default=0)

    @property
    def settled(self) -> int:
        return self.added + self.updated + self.known + self.damaged

    @property
    def is_checked(self) -> bool:
        return self.checked == self.total

    @property
    def is_done(self) -> bool:
        return self.settled == self.total


class ImportBatch(Base):
    """Some plays of an import, waiting to be checked and then to be added."""

    __tablename__ = "import_batches"

    import_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Import.id, ondelete="CASCADE"), primary_key=True
    )
    #: How many plays of the file come before these.
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    #: Compressed JSON.
    plays: Mapped[bytes] = mapped_column(LargeBinary)
