"""Reading many plays so that a damaged one spares the rest."""

from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from app.engine import GAMES, LAST_DEAL, Deal, EngineError, Timeline
from app.records.db import batching, faults
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.errors import DamagedPlay
from app.records.people.visitor import Visitor

#: Wide enough for a wrong clock, and far from where a change of time zone overflows.
YEARS = range(1970, 3000)


def sound_plays(ids: Sequence[int]) -> dict[int, Play]:
    """Those whose columns make sense and whose moves replay, by id. The rest are damaged."""
    readable = readable_plays(ids).items()
    return {id: play for id, play in readable if _replays(play.deal, play.moves, play.cursor)}


def readable_plays(ids: Sequence[int]) -> dict[int, Play]:
    """The quick half of `sound_plays`, which replays no moves."""
    try:
        found = db.session.scalars(select(Play).where(Play.id.in_(ids))).all()
    except (LookupError, TypeError, ValueError, DBAPIError) as error:
        if isinstance(error, DBAPIError) and not faults.is_undecodable(error):
            raise  # The database is in trouble, and not one record.
        if len(ids) == 1:
            return {}
        return {id: play for one in ids for id, play in readable_plays([one]).items()}
    return {play.id: play for play in found if _is_readable(play)}


def sound_play(id: int) -> Play:
    if play := sound_plays([id]).get(id):
        return play
    raise DamagedPlay


def id_of(visitor: Visitor, uid: str) -> int | None:
    """Finds the visitor's own play without reading it."""
    return db.session.scalar(select(Play.id).filter_by(player_id=visitor.player_id, uid=uid))


@lru_cache(maxsize=256)  # A page of the history is mostly the plays that it held last time.
def _replays(deal: Deal, moves: str, cursor: int) -> bool:
    batching.let_others_run()
    try:
        return 0 <= cursor <= Timeline.parse(deal, moves).cursor
    except EngineError:
        return False


def _is_readable(play: Play) -> bool:
    # SQLite keeps any value in any column.
    counts = (play.number, play.cursor, play.undos, play.restarts, play.hints, play.cards_left)
    times = (play.started_at, play.opened_at, play.updated_at, play.finished_at or play.updated_at)
    return (
        all(isinstance(count, int) for count in counts)
        and all(isinstance(text, str) for text in (play.uid, play.moves))
        and all(time and time.year in YEARS for time in times)
        and play.game in GAMES
        and 1 <= play.number <= LAST_DEAL
    )
