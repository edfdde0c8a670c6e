"""Plays and their judgements, deals handed out or shown, daily deals, and verdicts."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import (
    Double,
    ForeignKey,
    Index,
    String,
    Text,
)
from sqlalchemy.orm import Mapped, mapped_column

from app.coach import Verdict
from app.engine import GAMES, Deal
from app.records.db.database import Base, UtcTime
from app.records.db.models.columns import RowId, stored_as_text
from app.records.db.models.people import Player

#: The columns of a play that make a win an aided one.
HELP = ("undos", "restarts", "hints", "saw_odds", "seen_before", "was_shown")


class Result(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


class Origin(StrEnum):
    """How the deal was come by."""

    FRESH = "fresh"
    WINNABLE = "winnable"
    GENTLE = "gentle"
    TRICKY = "tricky"
    DAILY = "daily"
    LINK = "link"

    @property
    def is_chosen(self) -> bool:
        """Because it can be won."""
        return self not in (Origin.FRESH, Origin.LINK)


class PlayColumns:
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
    #: A review, a guide or a replay had shown this layout when the result last changed.
    was_shown: Mapped[bool] = mapped_column(default=False)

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


class Play(PlayColumns, Base):
    """One player's go at one deal."""

    __tablename__ = "plays"
    __table_args__ = (
        Index("ix_plays_uid", "player_id", "uid", unique=True),
        Index("ix_plays_deal", "player_id", "game", "number", "opened_at"),
        Index("ix_plays_tally", "player_id", "game", "result", "day"),
        Index("ix_plays_started", "player_id", "started_at"),
        Index("ix_plays_daily", "player_id", "daily_on", "done_on", "game", "result"),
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
    #: The last such name from each page that has played it, with spaces between.
    receipts: Mapped[str | None] = mapped_column(Text)

    #: The player's day on which the result was reached.
    day: Mapped[date | None]
    #: The date whose daily deal this is.
    daily_on: Mapped[date | None]
    #: The player's day on which a daily deal was first played to its end. Undo does not clear it.
    done_on: Mapped[date | None]
    started_at: Mapped[datetime] = mapped_column(UtcTime)
    #: When it was started or last resumed. A deal's address shows the play opened last.
    opened_at: Mapped[datetime] = mapped_column(UtcTime)
    updated_at: Mapped[datetime] = mapped_column(UtcTime)
    finished_at: Mapped[datetime | None] = mapped_column(UtcTime)

    # Every UPDATE names the revision it read, so of two racing clicks only one is saved.
    __mapper_args__ = {"version_id_col": revision}  # noqa: RUF012

    @property
    def is_touched(self) -> bool:
        """An untouched play only remembers that the cards were dealt, and counts for nothing."""
        return bool(self.moves or self.hints)


#: `Play.is_touched`, for a query.
TOUCHED = (Play.moves != "") | (Play.hints > 0)


class PlayJudgement(Base):
    """The coach's `Judgement` of one revision of a finished play. It can be made again."""

    __tablename__ = "judgements"

    play_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Play.id, ondelete="CASCADE"), primary_key=True, autoincrement=False
    )
    revision: Mapped[int]
    cursor: Mapped[int]
    choices: Mapped[int]
    #: Cursors, with spaces between.
    mistakes: Mapped[str] = mapped_column(Text)
    undecided: Mapped[int]
    is_complete: Mapped[bool]


class Handout(Base):
    """A deal that the site or a friend's link gave to a player, who may never play it."""

    __tablename__ = "handouts"

    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True
    )
    game: Mapped[str] = mapped_column(String(32), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    handed_at: Mapped[datetime] = mapped_column(UtcTime)

    origin: Mapped[Origin | None] = mapped_column(stored_as_text(Origin))
    #: No deal of the difficulty that was asked for could be found.
    is_substitute: Mapped[bool | None]
    #: The deal that New Game gave up for this one.
    left_game: Mapped[str | None] = mapped_column(String(32))
    left_number: Mapped[int | None]
    #: The token of a friend's result for this deal. Its link may have been withdrawn since.
    friend: Mapped[str | None] = mapped_column(String(32))

    @property
    def left(self) -> Deal | None:
        if self.left_game and self.left_number:
            return Deal(GAMES[self.left_game], self.left_number)
        return None


class ShownDeal(Base):
    """A layout whose cards or moves a review, a guide or a replay has shown to a player."""

    __tablename__ = "shown_deals"

    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True
    )
    family: Mapped[str] = mapped_column(String(32), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    shown_at: Mapped[datetime] = mapped_column(UtcTime)


class DailyDeal(Base):
    """A game's deal for one day, kept so that it is searched for once and known by its number."""

    __tablename__ = "daily_deals"
    __table_args__ = (Index("ix_daily_deals_deal", "game", "number"),)

    day: Mapped[date] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(String(32), primary_key=True)
    number: Mapped[int]


class GameOfTheDay(Base):
    """Which of a day's deals `/today` leads to. It stays, even if the hints change."""

    __tablename__ = "games_of_the_day"

    day: Mapped[date] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(String(32))


class DealVerdict(Base):
    """What the solver found. It is a fact about the cards, and belongs to no player."""

    __tablename__ = "verdicts"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game: Mapped[str] = mapped_column(String(32), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    verdict: Mapped[Verdict] = mapped_column(stored_as_text(Verdict))
    #: The chance of winning from the dealt table, in a game that has exact odds.
    chance: Mapped[float | None] = mapped_column(Double)
