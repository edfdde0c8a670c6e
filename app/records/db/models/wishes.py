"""The wishes that came true, and that a player asked us to store."""

from datetime import date

from sqlalchemy import ForeignKey, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base
from app.records.db.models.columns import RowId
from app.records.db.models.people import Player


class StoredWish(Base):
    __tablename__ = "wishes"

    player_id: Mapped[int] = mapped_column(
        RowId, ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True
    )
    #: A digest of the win and the text, so that a wish which comes twice is stored once.
    key: Mapped[str] = mapped_column(String(32), primary_key=True)
    text: Mapped[str] = mapped_column(Text)
    day: Mapped[date]
    #: The address of the deal and the uid of the play, or "". A wish outlives its play.
    path: Mapped[str] = mapped_column(String(64))
    play: Mapped[str] = mapped_column(String(32))
