"""Results behind links. Each is a copy, because a lost play can be taken up again."""

from sqlalchemy import ForeignKey, String, false
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base
from app.records.db.models.columns import RowId, typed_name
from app.records.db.models.people import LONGEST_NICKNAME
from app.records.db.models.plays import Play, PlayColumns


class ResultColumns(PlayColumns):
    """A result as others see it."""

    play_id: Mapped[int] = mapped_column(RowId, ForeignKey(Play.id, ondelete="CASCADE"), index=True)
    #: Which of the player's goes at the deal it was, from 1.
    go: Mapped[int] = mapped_column(default=1)
    #: A copy of the player's. It differs only on an old link, until they next save theirs.
    nickname: Mapped[str] = mapped_column(typed_name(LONGEST_NICKNAME), default="")


class Share(ResultColumns, Base):
    """A link, and its sender's result."""

    __tablename__ = "shares"

    token: Mapped[str] = mapped_column(String(32), primary_key=True)


class FriendResult(ResultColumns, Base):
    """A result that somebody added to a link. Its `moves` are empty: it has no replay."""

    __tablename__ = "friend_results"
    # An id is never used twice, so a repeated Remove cannot hit a newer result.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(RowId, primary_key=True)
    token: Mapped[str] = mapped_column(
        String(32), ForeignKey(Share.token, ondelete="CASCADE"), index=True
    )
    #: The sender has not seen it yet.
    is_news: Mapped[bool] = mapped_column(default=False, server_default=false())
