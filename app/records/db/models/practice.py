"""The puzzles that a player has tried."""

from datetime import date

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base
from app.records.db.models.columns import RowId
from app.records.db.models.people import Player


class PuzzleTry(Base):
    """The first answer on the last day on which the player tried a puzzle."""

    __tablename__ = "puzzle_tries"

    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True
    )
    #: A digest of the deal and the moves that lead to the puzzle's table.
    puzzle: Mapped[str] = mapped_column(String(32), primary_key=True)
    day: Mapped[date]
    was_missed: Mapped[bool]
    #: Of a new puzzle, which counts towards a level: its game, and its place among that day's.
    game: Mapped[str | None] = mapped_column(String(32))
    turn: Mapped[int | None]
