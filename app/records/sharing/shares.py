"""Results behind links that cannot be guessed."""

import secrets

from sqlalchemy import exists, select

from app.records.db.database import db
from app.records.db.models.circles import Circle, CircleShare
from app.records.db.models.plays import HELP, Play
from app.records.db.models.shares import Share
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.people.visitor import Visitor
from app.records.play import plays, results
from app.records.sharing import nicknames

_COPIED = ("game", "number", "result", "given_up", "cards_left", "clean_sweep", "cursor", *HELP)


def share_result(visitor: Visitor, play: Play) -> Share:
    """The link to a finished play's result as it stands. Asking twice gives the same one."""
    with transaction():
        lock_play(visitor, play)
        return current_share(play) or add_share(visitor, play)


def add_share(visitor: Visitor, play: Play) -> Share:
    """The caller has locked the play, and commits."""
    plays.timeline_of(play)  # A damaged play is refused here, and not in front of the friend.
    columns = _with_moves(play) | signature(visitor, play)
    share = Share(token=secrets.token_hex(16), **columns)
    db.session.add(share)
    db.session.flush()
    return share


def current_share(play: Play, circle: Circle | None = None) -> Share | None:
    """The play's result as it stands, in that circle, or else behind a link for anybody."""
    query = select(Share).filter_by(**_with_moves(play)).outerjoin(CircleShare)
    return db.session.scalars(query.filter_by(circle_id=circle.id if circle else None)).first()


def shares_of(play: Play) -> dict[Share, Circle | None]:
    """All its links, also to results that it has since moved on from, each with its circle."""
    query = (
        select(Share, Circle)
        .filter_by(play_id=play.id)
        .outerjoin(CircleShare, CircleShare.token == Share.token)
        .outerjoin(Circle, Circle.id == CircleShare.circle_id)
    )
    return dict(db.session.execute(query.order_by(Share.cards_left, Share.token)).all())


def find_share(token: str) -> Share | None:
    return db.session.scalar(select(Share).filter_by(token=token))


def own_uid(visitor: Visitor, share: Share) -> str | None:
    """The uid of the shared play, if it is the visitor's."""
    query = select(Play.uid).filter_by(id=share.play_id, player_id=visitor.player_id)
    return db.session.scalar(query)


def lock_play(visitor: Visitor, play: Play) -> None:
    """Raises `Stale` if it was deleted since it was read."""
    visitor.lock()
    if not db.session.scalar(select(exists().where(Play.id == play.id))):
        raise Stale


def result_of(play: Play) -> dict[str, object]:
    """The columns that others get to see."""
    return {name: getattr(play, name) for name in _COPIED} | {"play_id": play.id}


def signature(visitor: Visitor, play: Play) -> dict[str, object]:
    """The columns that say whose try it was, and which."""
    return {"nickname": nicknames.nickname_of(visitor.player_id), "go": results.try_number(play)}


def _with_moves(play: Play) -> dict[str, object]:
    # Moves that were undone are no part of the result.
    return result_of(play) | {"moves": " ".join(play.moves.split()[: play.cursor])}
