"""Results behind links that cannot be guessed."""

import secrets

from sqlalchemy import delete, exists, select

from app.engine import Deal
from app.records.db import salvage
from app.records.db.database import db
from app.records.db.models.plays import HELP, Play, Result
from app.records.db.models.shares import Share
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people.visitor import Visitor
from app.records.play import plays

_COPIED = ("game", "number", "result", "given_up", "cards_left", "clean_sweep", "cursor", *HELP)


def share_result(visitor: Visitor, play: Play) -> Share:
    """The link to a finished play's result as it stands. Asking twice gives the same one."""
    plays.timeline_of(play)  # A damaged play is refused here, and not in front of the friend.
    with transaction():
        visitor.lock()
        if not db.session.scalar(select(exists().where(Play.id == play.id))):
            raise Stale
        share = current_share(play)
        if share is None:
            share = Share(token=secrets.token_hex(16), play_id=play.id, **_copy_of(play))
            db.session.add(share)
    return share


def current_share(play: Play) -> Share | None:
    return db.session.scalars(select(Share).filter_by(play_id=play.id, **_copy_of(play))).first()


def is_shared(play: Play) -> bool:
    """Also by the link to a result that the play has since moved on from."""
    return bool(db.session.scalar(select(exists().where(Share.play_id == play.id))))


def withdraw(play: Play) -> None:
    with transaction():
        db.session.execute(delete(Share).filter_by(play_id=play.id))


def find_share(token: str) -> Share | None:
    return db.session.get(Share, token)


def own_uid(visitor: Visitor, share: Share) -> str | None:
    """The uid of the shared play, if it is the visitor's."""
    query = select(Play.uid).filter_by(id=share.play_id, player_id=visitor.player_id)
    return db.session.scalar(query)


def latest_result(visitor: Visitor, deal: Deal) -> Play | None:
    """What to set beside a friend's: the last played to its end, else the last given up."""
    ids = db.session.scalars(
        select(Play.id)
        .filter_by(player_id=visitor.player_id, game=deal.game.id, number=deal.number)
        .where(Play.result != Result.UNFINISHED)
        .order_by(Play.given_up, Play.finished_at.desc(), Play.id.desc())
        .limit(1)
    ).all()
    return next(iter(salvage.sound_plays(ids).values()), None)


def _copy_of(play: Play) -> dict[str, object]:
    # Moves that were undone are no part of the result.
    played = " ".join(play.moves.split()[: play.cursor])
    return {name: getattr(play, name) for name in _COPIED} | {"moves": played}
