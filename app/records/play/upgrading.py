"""Plays from an older export, under today's rules. Migration 0004 does the same to stored ones."""

from datetime import timedelta
from typing import Any

from app.engine import GAMES, Deal
from app.records.db.models.plays import Origin, Result
from app.records.play import daily

_NO_RESULT = {"result": Result.UNFINISHED, "given_up": False, "day": None, "finished_at": None}
#: A daily play's date, as days after its start in UTC. Zones and late starts make the spread.
_NEAR = (0, -1, 1, -2, -3)


def upgraded(columns: dict[str, Any]) -> dict[str, Any]:
    """A play's columns with an untouched loss made no result, and a daily deal given its date."""
    if not columns["moves"] and not columns["hints"]:
        columns = columns | _NO_RESULT
    if columns["origin"] is Origin.DAILY and not columns.get("daily_on"):
        deal, started = Deal(GAMES[columns["game"]], columns["number"]), columns["started_at"]
        near = (started.date() + timedelta(days=days) for days in _NEAR)
        daily_on = next((day for day in near if daily.is_candidate(deal, day)), None)
        done_on = columns["day"] if daily_on and not columns["given_up"] else None
        columns = columns | {"daily_on": daily_on, "done_on": done_on}
    return {"daily_on": None, "done_on": None} | columns
