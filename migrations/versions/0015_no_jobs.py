"""Merges and deletions that were under way are finished. They and imports need no tables now."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_RESULTS = ("shares", "friend_results")
_TWINS = """
    SELECT theirs.id, ours.id FROM plays AS theirs JOIN plays AS ours ON ours.uid = theirs.uid
    WHERE theirs.player_id = :leaving AND ours.player_id = :heir
"""
# The second copy adds nothing to the first: it has the same moves and is no newer, or it stopped
# on the way. A win is never given up for anything else.
_HOLDS_ALL = """
    SELECT 1 FROM plays AS a, plays AS b WHERE a.id = :kept AND b.id = :other
    AND a.game = b.game AND a.number = b.number AND (a.result = 'won' OR b.result <> 'won')
    AND substr(a.moves, 1, length(b.moves)) = b.moves
    AND (a.moves <> b.moves OR a.result = 'won' OR a.updated_at >= b.updated_at)
"""
_KEEP_DAYS = """
    UPDATE plays SET
        daily_on = coalesce(daily_on, (SELECT daily_on FROM plays WHERE id = :other)),
        done_on = (SELECT min(done_on) FROM plays WHERE id IN (:kept, :other))
    WHERE id = :kept
"""
# The heir may have changed their nickname since the merge began.
_RENAME = """
    UPDATE {table} SET nickname = (SELECT nickname FROM players WHERE id = :heir)
    WHERE play_id IN (SELECT id FROM plays WHERE player_id = :leaving)
    AND (SELECT count(DISTINCT nickname) FROM players WHERE id IN (:leaving, :heir)) = 2
"""


def upgrade() -> None:
    departures = _run("SELECT player_id, heir_id FROM departures").all()
    for table in ("departures", "import_batches", "imports"):
        op.drop_table(table)
    for leaving, heir in departures:
        if heir:
            _move_plays(leaving, heir)
        _run("DELETE FROM players WHERE id = :id", id=leaving)


def _move_plays(leaving: int, heir: int) -> None:
    both = {"leaving": leaving, "heir": heir}
    for table in _RESULTS:
        _run(_RENAME.format(table=table), **both)
    for theirs, ours in _run(_TWINS, **both).all():
        if not (_absorb(ours, theirs) or _absorb(theirs, ours)):
            _run("UPDATE plays SET uid = :uid WHERE id = :id", uid=_free_uid(theirs), id=theirs)
    _run("UPDATE plays SET player_id = :heir WHERE player_id = :leaving", **both)


def _absorb(kept: int, other: int) -> bool:
    pair = {"kept": kept, "other": other}
    if not _run(_HOLDS_ALL, **pair).first():
        return False
    _run(_KEEP_DAYS, **pair)
    for table in _RESULTS:
        _run(f"UPDATE {table} SET play_id = :kept WHERE play_id = :other", **pair)
    _run("DELETE FROM plays WHERE id = :id", id=other)
    return True


def _free_uid(id: int) -> str:
    """An import knows a copy whose first digit is another of the same four."""
    uid = str(_run("SELECT uid FROM plays WHERE id = :id", id=id).scalar())
    digits = next((four for four in ("0123", "4567", "89ab", "cdef") if uid[:1] in four), "")
    taken = "SELECT 1 FROM plays WHERE uid = :uid"
    free = (digit + uid[1:] for digit in digits if not _run(taken, uid=digit + uid[1:]).first())
    return next(free, secrets.token_hex(16))


def _run(statement: str, **values: object) -> sa.CursorResult[*tuple[Any, ...]]:
    return op.get_bind().execute(sa.text(statement), values)
