"""How a player came by a deal, which is known before there is a play of it.

An untouched play would not do. It means that the wish is made and that the cards have been seen.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import bindparam, delete, exists, select, tuple_

from app.engine import Deal
from app.records.db.database import db
from app.records.db.models.plays import Handout, Play
from app.records.people import days

#: A player's latest so many are kept, and so is the friend's link of any deal that they played.
MAX_KEPT = 200

#: Values for some of the columns of `Handout`, always with `game` and `number`.
Facts = Mapping[str, Any]

_ONE = select(Handout).filter_by(
    player_id=bindparam("player"), game=bindparam("game"), number=bindparam("number")
)
_LED_TO_A_PLAY = Handout.friend.is_not(None) & exists().where(
    Play.player_id == Handout.player_id, Play.game == Handout.game, Play.number == Handout.number
)


def find(player_id: int, deal: Deal) -> Handout | None:
    keys = {"player": player_id, "game": deal.game.id, "number": deal.number}
    return db.session.scalar(_ONE, keys)


def add(player_id: int, handed: Iterable[Facts]) -> None:
    """A column that is not named keeps its value. The caller holds the lock, and commits."""
    for facts in handed:
        db.session.merge(Handout(**{"handed_at": days.now(), **facts, "player_id": player_id}))
    db.session.flush()
    theirs = Handout.player_id == player_id
    latest = select(Handout.game, Handout.number).where(theirs).order_by(Handout.handed_at.desc())
    is_old = tuple_(Handout.game, Handout.number).not_in(latest.limit(MAX_KEPT))
    db.session.execute(delete(Handout).where(theirs, is_old, ~_LED_TO_A_PLAY))


def merge(leaving: int, staying: int) -> None:
    rows = db.session.execute(select(Handout.__table__).filter_by(player_id=leaving)).mappings()
    add(staying, [{name: fact for name, fact in row.items() if fact is not None} for row in rows])
