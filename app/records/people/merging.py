"""Making one history of two."""

from datetime import datetime

from sqlalchemy import delete, select, update

from app.records.db import batching, salvage
from app.records.db.database import db
from app.records.db.models.imports import Import
from app.records.db.models.people import Device, Player
from app.records.db.models.plays import Play, Result
from app.records.db.models.shares import Share
from app.records.errors import Stale
from app.records.people import days
from app.records.people.preferences import Preferences


def supersedes(result: Result, updated_at: datetime, other: Play | None) -> bool:
    """Which of two copies of one play stands: a win is final, else the one changed last.

    Copies come from imports. `other` is None if it is damaged.
    """
    if other is None:
        return True
    return other.result is not Result.WON and (
        result is Result.WON or updated_at > other.updated_at
    )


def merge_players(leaving: int, staying: int) -> None:
    """Every play belongs to one of the two at every moment, so an interruption loses nothing."""
    some = select(Play.uid, Play.id).filter_by(player_id=leaving).limit(batching.BATCH)
    while True:
        with batching.turn():
            _lock_both(leaving, staying)
            moving = dict(db.session.execute(some).all())
            _drop_copies(moving, staying)
            moved = update(Play).where(Play.id.in_(moving.values())).values(player_id=staying)
            db.session.execute(moved)
            if len(moving) < batching.BATCH:
                _hand_over(leaving, staying)
                return


def _lock_both(*players: int) -> None:
    for id in sorted(players):  # In one order, so that opposite merges cannot deadlock.
        touch = update(Player).filter_by(id=id).values(time_zone=Player.time_zone)
        if db.session.scalar(touch.returning(Player.id)) is None:
            raise Stale


def _drop_copies(moving: dict[str, int], staying: int) -> None:
    twins = select(Play.uid, Play.id).where(Play.player_id == staying, Play.uid.in_(moving))
    pairs = [(moving[uid], id) for uid, id in db.session.execute(twins)]
    sound = salvage.sound_plays([id for pair in pairs for id in pair])
    dropped = []
    for theirs, ours in pairs:
        play = sound.get(theirs)
        is_better = play and supersedes(play.result, play.updated_at, sound.get(ours))
        keep, drop = (theirs, ours) if is_better else (ours, theirs)
        db.session.execute(update(Share).filter_by(play_id=drop).values(play_id=keep))
        dropped.append(drop)
    db.session.execute(delete(Play).where(Play.id.in_(dropped)))


def _hand_over(leaving: int, staying: int) -> None:
    joined = {"player_id": staying, "created_at": days.now()}
    db.session.execute(update(Device).filter_by(player_id=leaving).values(joined))
    db.session.execute(update(Import).filter_by(player_id=leaving).values(player_id=staying))
    stored = select(Player.id, Player.preferences).where(Player.id.in_((leaving, staying)))
    chosen = dict(db.session.execute(stored).all())
    if Preferences.from_json(chosen[staying]) == Preferences():
        db.session.execute(update(Player).filter_by(id=staying).values(preferences=chosen[leaving]))
    db.session.execute(delete(Player).filter_by(id=leaving))
