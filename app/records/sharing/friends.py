"""The results that friends add to a shared link, and who may change them."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, bindparam, delete, desc, exists, select, union, update

from app.engine import Deal
from app.i18n import _
from app.records.db.database import db
from app.records.db.models.plays import Play, PlayColumns, Result
from app.records.db.models.shares import FriendResult, ResultColumns, Share
from app.records.db.transactions import transaction
from app.records.errors import Refused, Stale
from app.records.people.visitor import Visitor
from app.records.play import results
from app.records.sharing import circles, shares

#: Beside the sender's: enough for a school class.
MAX_FRIENDS = 30

# Every game's last click asks this, so the query is built once.
_PLAYS_OF_DEAL = select(Play.id).filter_by(
    player_id=bindparam("player"), game=bindparam("game"), number=bindparam("number")
)
_ADDED = select(FriendResult.token, FriendResult.id)
_LINK_JOINED = union(
    _ADDED.join(Share).where(Share.play_id.in_(_PLAYS_OF_DEAL)),
    _ADDED.where(FriendResult.play_id.in_(_PLAYS_OF_DEAL)),
).order_by(desc("id"))


@dataclass(frozen=True)
class Comparison:
    """A link's results, as one visitor sees them."""

    share: Share
    #: In the order of adding.
    added: list[FriendResult]
    #: Those of all the above that are the visitor's.
    own: list[ResultColumns]
    #: The shared play's, if the visitor is its sender.
    own_uid: str | None
    #: The visitor's best play of the deal, if they have finished one.
    best: Play | None
    #: The best result of each of the other people, who may have several here.
    others: list[ResultColumns]

    @property
    def own_best(self) -> PlayColumns | None:
        return self.unlisted or min(self.own, key=rank, default=None)

    @property
    def unlisted(self) -> Play | None:
        """The visitor's best, if the link shows nothing of theirs that is as good."""
        best = self.best
        return best if best and all(rank(best) < rank(own) for own in self.own) else None

    @property
    def has_added(self) -> bool:
        return any(own is not self.share for own in self.own)

    @property
    def has_room(self) -> bool:
        return self.has_added or len(self.added) < MAX_FRIENDS


def comparison_of(visitor: Visitor, share: Share) -> Comparison:
    query = select(FriendResult, Play.player_id).filter_by(token=share.token).join(Play)
    rows = db.session.execute(query.order_by(FriendResult.id)).all()
    sender = db.session.scalar(select(Play.player_id).filter_by(id=share.play_id)) or 0
    by_person: dict[int | None, list[ResultColumns]] = {sender: [share]}
    for result, person in rows:
        by_person.setdefault(person, []).append(result)
    own = by_person.pop(visitor.player_id, [])
    return Comparison(
        share,
        added=[row[0] for row in rows],
        own=own,
        own_uid=shares.own_uid(visitor, share),
        best=results.best_result(visitor, share.deal),
        others=[min(theirs, key=rank) for theirs in by_person.values()],
    )


def add(visitor: Visitor, share: Share) -> bool:
    """Show the visitor's best result on the link, in place of any that they added before.

    False if the link already shows one of theirs that is as good.
    """
    best = results.best_result(visitor, share.deal)
    if best is None:
        raise Refused(_("Finish this game first. Then you can add your result."))
    circle = circles.circle_of(share.token)
    with circles.as_member(visitor, circle) if circle else transaction():
        shares.lock_play(visitor, best)
        # An UPDATE locks the link, so that two friends cannot both take its last place.
        touch = update(Share).filter_by(token=share.token).values(go=Share.go)
        if db.session.scalar(touch.returning(Share.token)) is None:
            raise Stale
        seen = comparison_of(visitor, share)
        if seen.unlisted:
            if not seen.has_room:
                raise Refused(_("This link is full. It has no room for more results."))
            earlier = delete(FriendResult).filter_by(token=share.token).where(_is_own(visitor))
            db.session.execute(earlier)
            columns = shares.result_of(best) | shares.signature(visitor, best)
            db.session.add(FriendResult(token=share.token, is_news=not seen.own_uid, **columns))
    return seen.unlisted is not None


def latest_news(visitor: Visitor) -> FriendResult | None:
    """The newest result on a link of the visitor's that they have not seen yet."""
    query = select(FriendResult).filter_by(is_news=True).join(Share)
    theirs = query.join(Play, Play.id == Share.play_id).filter_by(player_id=visitor.player_id)
    return db.session.scalar(theirs.order_by(FriendResult.id.desc()).limit(1))


def note_seen(seen: Comparison) -> None:
    if seen.own_uid and (ids := [result.id for result in seen.added if result.is_news]):
        with transaction():
            shown = update(FriendResult).where(FriendResult.id.in_(ids))
            db.session.execute(shown.values(is_news=False))


def remove(visitor: Visitor, share: Share, id: int) -> bool:
    """False if it was not there. Only the one who added it and the link's sender may remove it."""
    named = (FriendResult.token == share.token) & (FriendResult.id == id)
    allowed = named if shares.own_uid(visitor, share) else named & _is_own(visitor)
    with transaction():
        removed = db.session.scalar(delete(FriendResult).where(allowed).returning(FriendResult.id))
    if db.session.scalar(select(exists().where(named))):
        raise Refused(_("Only the person who added a result, or sent the link, can remove it."))
    return removed is not None


def link_joined(visitor: Visitor, deal: Deal) -> str | None:
    """The token of a link where the visitor's result for this deal stands beside another's."""
    keys = {"player": visitor.player_id, "game": deal.game.id, "number": deal.number}
    token: str | None = db.session.scalar(_LINK_JOINED, keys)
    return token


def nicknames_of(visitor: Visitor) -> list[str]:
    """Those that stand beside the visitor's results now. A file's header has room for 100."""
    named = (
        select(table.nickname)
        .join(Play, Play.id == table.play_id)
        .where(Play.player_id == visitor.player_id, table.nickname != "")
        for table in (Share, FriendResult)
    )
    return list(db.session.scalars(union(*named).order_by("nickname").limit(100)))


def rank(result: PlayColumns) -> tuple[int, ...]:
    """Lower is better, as in `results.best_result`."""
    is_won = result.result is Result.WON
    return not is_won, not result.clean_sweep, result.given_up, result.cards_left


def _is_own(visitor: Visitor) -> ColumnElement[bool]:
    return exists().where(Play.id == FriendResult.play_id, Play.player_id == visitor.player_id)
