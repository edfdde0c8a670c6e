"""Results behind links."""

from sqlalchemy import (
    ForeignKey,
    String,
)
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base
from app.records.db.models.columns import RowId
from app.records.db.models.plays import Play, PlayColumns


class Share(PlayColumns, Base):
    """A result behind a link. It is a copy, because a lost play can be taken up again."""

    __tablename__ = "shares"

    token: Mapped[str] = mapped_column(String(32), primary_key=True)
    play_id: Mapped[int] = mapped_column(RowId, ForeignKey(Play.id, ondelete="CASCADE"), index=True)
