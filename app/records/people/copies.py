"""Bringing in plays that a history may hold already, because a file once carried them over.

Two copies of a play become one when that loses nothing. Copies that were played on in different
ways both stay, under uids that differ in the first digit, so either is known when it comes again.
"""

import secrets
from collections.abc import Iterable
from datetime import timedelta
from enum import Enum, auto
from itertools import takewhile
from typing import Any

from sqlalchemy import delete, insert, select, update

from app.records.db import damaged_rows
from app.records.db.database import db
from app.records.db.models.plays import Play, Result
from app.records.db.models.shares import FriendResult, Share

#: The columns of a play, but for those that only mean something where it is stored.
Columns = dict[str, Any]

_MOMENT = timedelta(microseconds=1)
_LOCAL = ("id", "player_id", "revision", "last_click", "receipts")
_TRAVELLING = [name for name in Play.__table__.columns.keys() if name not in _LOCAL]  # noqa: SIM118


class Arrival(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()


def columns_of(play: Play) -> Columns:
    return {name: getattr(play, name) for name in _TRAVELLING}


class Copies:
    """The copies that a player has of some incoming plays. The caller holds the player's lock."""

    def __init__(self, player_id: int, incoming: Iterable[str]) -> None:
        self._player_id = player_id
        wanted = [uid for original in incoming for uid in _uids_for_copies(original)]
        found = select(Play.uid, Play.id).where(Play.player_id == player_id, Play.uid.in_(wanted))
        self._ids = dict(db.session.execute(found).all())
        readable = damaged_rows.readable_plays(list(self._ids.values()))
        self._plays = {play.uid: columns_of(play) for play in readable.values()}

    def may_include(self, uid: str) -> bool:
        """If not, the play can go in as it is."""
        return any(other in self._ids for other in _uids_for_copies(uid))

    def absorb(self, theirs: Columns) -> tuple[Arrival, int]:
        """What became of the play, and the id of the row that now holds it."""
        uids = _uids_for_copies(theirs["uid"])
        for uid in filter(self._plays.__contains__, uids):
            ours = self._plays[uid]
            if survivor := _survivor(ours, theirs):
                return self._replace(uid, survivor | _lasting(survivor, ours, theirs))
        if uids[0] in self._ids and not damaged_rows.sound_plays([self._ids[uids[0]]]):
            return self._replace(uids[0], theirs)
        free = next((uid for uid in uids if uid not in self._ids), secrets.token_hex(16))
        # The play that was opened last is the one on the table, and that should not change.
        opened = [self._plays[uid]["opened_at"] - _MOMENT for uid in uids if uid in self._plays]
        return self._add(theirs | {"uid": free, "opened_at": min([theirs["opened_at"], *opened])})

    def _replace(self, uid: str, play: Columns) -> tuple[Arrival, int]:
        play = play | {"uid": uid}
        if play == self._plays.get(uid):
            return Arrival.KNOWN, self._ids[uid]
        changed = play | {"revision": Play.revision + 1, "last_click": None}
        db.session.execute(update(Play).filter_by(id=self._ids[uid]).values(changed))
        self._plays[uid] = play
        return Arrival.UPDATED, self._ids[uid]

    def _add(self, play: Columns) -> tuple[Arrival, int]:
        row = insert(Play).values(play | {"player_id": self._player_id, "revision": 1})
        id = db.session.scalars(row.returning(Play.id)).one()
        self._ids[play["uid"]], self._plays[play["uid"]] = id, play
        return Arrival.ADDED, id


def move_plays(ids: list[int], heir: int) -> None:
    """Their links and added results go with them. The caller holds both players' locks."""
    rows = db.session.execute(select(Play.id, Play.uid).where(Play.id.in_(ids)))
    uids = {id: str(uid) for id, uid in rows}  # A damaged one may not be text, and moves as it is.
    held = Copies(heir, uids.values())
    twins = [id for id, uid in uids.items() if held.may_include(uid)]
    copied = damaged_rows.readable_plays(twins).items()
    kept = {id: held.absorb(columns_of(play))[1] for id, play in copied}
    for table in (Share, FriendResult):
        for id in set(db.session.scalars(select(table.play_id).where(table.play_id.in_(kept)))):
            db.session.execute(update(table).filter_by(play_id=id).values(play_id=kept[id]))
    db.session.execute(delete(Play).where(Play.id.in_(twins)))
    db.session.execute(update(Play).where(Play.id.in_(ids)).values(player_id=heir))


def _uids_for_copies(uid: str) -> list[str]:
    """Its own and three more. Each of the four gives the same four."""
    digits = next((four for four in ("0123", "4567", "89ab", "cdef") if uid[:1] in four), "")
    return list(dict.fromkeys([uid, *(digit + uid[1:] for digit in digits)]))


def _survivor(ours: Columns, theirs: Columns) -> Columns | None:
    """The copy that holds all that the other does, if one does."""
    if (ours["game"], ours["number"]) != (theirs["game"], theirs["number"]):
        return None
    # A win is final. Of equals, ours comes first.
    newer, older = sorted(
        (ours, theirs), key=lambda p: (p["result"] is Result.WON, p["updated_at"]), reverse=True
    )
    if newer["moves"] == older["moves"]:
        return newer
    pairs = zip(_moves(newer), _moves(older), strict=False)
    common = sum(1 for _ in takewhile(lambda two: two[0] == two[1], pairs))
    if older["cursor"] <= common + _taken_back(older, newer):
        return newer
    is_ahead = common == len(_moves(newer)) and newer["result"] is Result.UNFINISHED
    return older if is_ahead else None


def _taken_back(older: Columns, newer: Columns) -> int:
    """The most of the older copy's moves that the newer one can have made and left behind."""
    if older["result"] is Result.WON:
        return 0
    is_later_state = all(newer[name] >= older[name] for name in ("updated_at", "undos", "hints"))
    if is_later_state and newer["restarts"] > older["restarts"]:
        return int(older["cursor"])
    return int(max(newer["undos"] - older["undos"], 0))


def _lasting(survivor: Columns, *both: Columns) -> Columns:
    """A day once earned stays, and so does having been shown the cards, unless after a win."""
    lasting = {
        name: min(filter(None, (play[name] for play in both)), default=None)
        for name in ("daily_on", "done_on")
    }
    if survivor["result"] is not Result.WON:
        lasting["was_shown"] = any(play["was_shown"] for play in both)
    return lasting


def _moves(play: Columns) -> list[set[str]]:
    """The cards of a move may be written in any order."""
    return [set(move.split("-")) for move in play["moves"].split()]
