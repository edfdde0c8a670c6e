"""All that a player has besides plays, and what becomes of it in a merge, a deletion or a file.

A new kind of thing that belongs to a player needs a line in each of the first four functions.
Plays may be many, so they go in batches: see `pending_jobs.py` and `app.records.transfer`.
The caller holds the locks of the players concerned, and commits.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import delete, select, update

from app.records.db.database import db
from app.records.db.models.imports import Import
from app.records.db.models.people import Device, Invitation, Player, SpareKey
from app.records.db.models.plays import Play
from app.records.db.models.shares import FriendResult, Share
from app.records.errors import Refused
from app.records.history import practice
from app.records.people import days
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor
from app.records.play import handouts, shown
from app.records.sharing import circles, friends, nicknames


def merge(leaving: int, staying: int) -> None:
    joined = {"player_id": staying, "created_at": days.now()}
    db.session.execute(update(Device).filter_by(player_id=leaving).values(joined))
    db.session.execute(delete(Invitation).filter_by(player_id=leaving))
    for table in (Import, SpareKey):  # A key that lies printed in a drawer must go on working.
        db.session.execute(update(table).filter_by(player_id=leaving).values(player_id=staying))
    if db.session.scalar(select(Player.was_offered_key).filter_by(id=leaving)):
        db.session.execute(update(Player).filter_by(id=staying).values(was_offered_key=True))
    add_preferences(staying, _preferences_of(leaving))
    shown.add(staying, shown.layouts_of(leaving))
    handouts.merge(leaving, staying)
    practice.add(staying, practice.tries_of(leaving))
    circles.merge(leaving, staying)
    if nickname := nicknames.nickname_of(staying) or nicknames.nickname_of(leaving):
        nicknames.store([leaving, staying], nickname)


def erase(players: list[int]) -> None:
    """What opens the history, or shows it to others. The rest goes later, with the player's row."""
    for table in (Device, Invitation, SpareKey, Import):
        db.session.execute(delete(table).where(table.player_id.in_(players)))
    circles.leave_all(players)
    theirs = select(Play.id).where(Play.player_id.in_(players))
    for results in (FriendResult, Share):
        db.session.execute(delete(results).where(results.play_id.in_(theirs)))


def to_export(visitor: Visitor) -> dict[str, Any]:
    """The keys of an exported file that stand before its plays. None may open anything."""
    return {
        "preferences": visitor.preferences.to_json(),
        "shown": shown.to_json(visitor.player_id),
        "practice": practice.to_json(visitor.player_id),
        "nickname": nicknames.nickname_of(visitor.player_id),
        "nicknames": friends.nicknames_of(visitor),
        "circles": [circle.name for circle in circles.circles_of(visitor.player_id)],
    }


def add_from_export(player_id: int, file: Mapping[str, object]) -> None:
    """The file's values are unchecked."""
    add_preferences(player_id, Preferences.from_json(file.get("preferences")))
    shown.add(player_id, shown.from_json(file.get("shown")))
    practice.add(player_id, practice.from_json(file.get("practice")))
    if isinstance(typed := file.get("nickname"), str) and not nicknames.nickname_of(player_id):
        with suppress(Refused):
            nicknames.store([player_id], nicknames.read_nickname(typed))


def add_preferences(player_id: int, theirs: Preferences) -> None:
    combined = _preferences_of(player_id).filled_from(theirs).to_json()
    db.session.execute(update(Player).filter_by(id=player_id).values(preferences=combined))


def _preferences_of(player_id: int) -> Preferences:
    stored = db.session.scalar(select(Player.preferences).filter_by(id=player_id))
    return Preferences.from_json(stored)
