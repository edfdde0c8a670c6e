"""All that a player has besides plays, and what becomes of it in a merge, a deletion or a file.

A new kind of thing that belongs to a player needs a line in each of the first four functions.
Plays may be many, so they go in batches: see `deleting.py` and `app.records.transfer`.
The caller holds the locks of the players concerned, and commits.
"""

from contextlib import suppress
from typing import Any

from sqlalchemy import delete, select, update

from app.records.db.database import db
from app.records.db.models.people import IS_KEY, AccessLink, Player
from app.records.db.models.plays import Play
from app.records.db.models.shares import FriendResult, Share
from app.records.errors import Refused
from app.records.history import practice, wishes
from app.records.people import players, profiles
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor
from app.records.play import handouts, shown
from app.records.sharing import circles, friends, nicknames


def merge(guest: int, host: int, staying: int) -> None:
    """Give it all to whichever of the two stays. Where both have chosen, the host's choice wins."""
    leaving = guest if staying == host else host
    players.merge(guest, host, staying)
    db.session.execute(delete(AccessLink).filter_by(player_id=guest).where(~IS_KEY))
    db.session.execute(update(AccessLink).filter_by(player_id=leaving).values(player_id=staying))
    if db.session.scalar(select(Player.was_offered_key).filter_by(id=leaving)):
        db.session.execute(update(Player).filter_by(id=staying).values(was_offered_key=True))
    _store_preferences(staying, _preferences_of(host).filled_from(_preferences_of(guest)))
    shown.add(staying, shown.layouts_of(leaving))
    handouts.merge(leaving, staying)
    practice.add(staying, practice.tries_of(leaving))
    wishes.add(staying, wishes.wishes_of(leaving))
    circles.merge(leaving, staying)
    if nickname := nicknames.nickname_of(host) or nicknames.nickname_of(guest):
        nicknames.store([guest, host], nickname)
    picture = profiles.picture_of(host) or profiles.picture_of(guest)
    db.session.execute(update(Player).filter_by(id=staying).values(picture=picture))


def erase(player_id: int) -> None:
    """What opens the history to others, or shows it. The rest goes with the player's row."""
    db.session.execute(delete(AccessLink).filter_by(player_id=player_id))
    circles.leave_all([player_id])
    theirs = select(Play.id).filter_by(player_id=player_id)
    for results in (FriendResult, Share):
        db.session.execute(delete(results).where(results.play_id.in_(theirs)))


def to_export(
    visitor: Visitor, layouts: list[shown.Layout], book: list[wishes.Wish]
) -> dict[str, Any]:
    """The keys of an exported file that stand before its plays. None may open anything."""
    return {
        "preferences": visitor.preferences.to_json(),
        "shown": layouts,
        "practice": practice.to_json(visitor.player_id),
        "wishes": wishes.to_json(book),
        "nickname": nicknames.nickname_of(visitor.player_id),
        "picture": profiles.picture_of(visitor.player_id),
        "nicknames": friends.nicknames_of(visitor),
        "circles": [circle.name for circle in circles.circles_of(visitor.player_id)],
    }


def add_from_export(
    player_id: int,
    preferences: Preferences,
    layouts: list[shown.Layout],
    tries: dict[str, practice.Try],
    nickname: object,
    picture: object,
    book: list[wishes.Wish],
) -> None:
    _store_preferences(player_id, _preferences_of(player_id).filled_from(preferences))
    shown.add(player_id, layouts)
    practice.add(player_id, tries)
    wishes.add(player_id, book, wishes.MAX_IMPORTED)
    profiles.give_picture(player_id, picture)
    if isinstance(nickname, str) and not nicknames.nickname_of(player_id):
        with suppress(Refused):
            nicknames.store([player_id], nicknames.read_nickname(nickname))


def _store_preferences(player_id: int, preferences: Preferences) -> None:
    stored = preferences.to_json()
    db.session.execute(update(Player).filter_by(id=player_id).values(preferences=stored))


def _preferences_of(player_id: int) -> Preferences:
    stored = db.session.scalar(select(Player.preferences).filter_by(id=player_id))
    return Preferences.from_json(stored)
