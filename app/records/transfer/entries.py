"""One play as an export writes it, and back."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from app.engine import GAMES, LAST_DEAL, MAX_MOVES, Deal, EngineError, Timeline, quoted
from app.i18n import _, sentences
from app.records.db.damaged_rows import YEARS
from app.records.db.models.plays import Origin, Play, Result
from app.records.errors import BadExport
from app.records.play.plays import RESULT_OF
from app.records.play.upgrading import upgraded

Entry = dict[str, Any]

_UID = re.compile("[0-9a-f]{32}")
_MAX_HELP = 999_999_999


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _uid(value: object) -> str:
    if not _UID.fullmatch(_text(value)):
        raise ValueError
    return _text(value)


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


def _whole(least: int, most: int, value: object) -> int:
    # Some tools write every number with a decimal point.
    if isinstance(value, bool) or not isinstance(value, int | float) or value != int(value):
        raise TypeError
    if not least <= value <= most:
        raise ValueError
    return int(value)


def _time(value: object) -> datetime:
    moment = datetime.fromisoformat(_text(value))
    if moment.tzinfo is None or moment.astimezone(UTC).year not in YEARS:
        raise ValueError
    return moment.astimezone(UTC)


def _time_opened(value: object) -> datetime:
    """Putting a deal's plays in order moves this by microseconds, which must stay within YEARS."""
    earliest, latest = datetime(YEARS[0], 1, 2, tzinfo=UTC), datetime(YEARS[-1], 12, 31, tzinfo=UTC)
    return min(max(_time(value), earliest), latest)


def _day(value: object) -> date | None:
    day = None if value is None else date.fromisoformat(_text(value))
    if day and day.year not in YEARS:
        raise ValueError
    return day


_count = partial(_whole, 0, _MAX_HELP)

#: Each key of an entry, in the order of the file, with its column and how to read it.
_FIELDS: dict[str, tuple[str, Callable[[Any], object]]] = {
    "id": ("uid", _uid),
    "game": ("game", lambda value: GAMES[value].id),
    "deal": ("number", partial(_whole, 1, LAST_DEAL)),
    "origin": ("origin", Origin),
    "result": ("result", Result),
    "given_up": ("given_up", _flag),
    "day": ("day", lambda value: None if value is None else date.fromisoformat(value)),
    "daily_on": ("daily_on", _day),
    "done_on": ("done_on", _day),
    "started_at": ("started_at", _time),
    "opened_at": ("opened_at", _time_opened),
    "updated_at": ("updated_at", _time),
    "finished_at": ("finished_at", lambda value: None if value is None else _time(value)),
    "undos": ("undos", _count),
    "restarts": ("restarts", _count),
    "hints": ("hints", _count),
    "saw_odds": ("saw_odds", _flag),
    "seen_before": ("seen_before", _flag),
    "was_shown": ("was_shown", lambda value: value is not None and _flag(value)),
    "cursor": ("cursor", _count),
    "moves": ("moves", _text),
}
KEYS = frozenset(_FIELDS)


def entry_of(play: Play) -> Entry:
    values = ((key, getattr(play, column)) for key, (column, _) in _FIELDS.items())
    return {key: value.isoformat() if isinstance(value, date) else value for key, value in values}


def replayed(entry: Entry) -> Entry:
    """The entry with what the engine finds at its cursor, or `BadExport` with the reason."""
    values = _read(entry)
    deal = Deal(GAMES[values["game"]], values["number"])
    if len(values["moves"].split()) > MAX_MOVES:
        raise BadExport(_("It has more moves than the limit of {limit}.", limit=MAX_MOVES))
    try:
        timeline = Timeline.parse(deal, values["moves"])  # Those to be redone must be legal too.
        if timeline.cursor != values["cursor"]:
            timeline = timeline.rewind(values["cursor"])
    except EngineError as error:
        fault = _("Its moves cannot be played in {deal}.", deal=str(deal))
        raise BadExport(sentences(fault, str(error))) from error
    if timeline.moves or values["result"] is not Result.UNFINISHED:
        _check_result(values, RESULT_OF[timeline.status])
    else:  # Also a deal with no first move, which nobody has lost.
        _check_result(values, Result.UNFINISHED)
    return entry | {
        "moves": timeline.notation,
        "cards_left": deal.game.cards_left(timeline.table),
        "clean_sweep": deal.game.is_clean_sweep(timeline.table),
    }


def columns_of(entry: Entry) -> dict[str, Any]:
    """Of an entry that has been `replayed`."""
    return upgraded(_read(entry) | {name: entry[name] for name in ("cards_left", "clean_sweep")})


def _read(entry: Entry) -> dict[str, Any]:
    values = {}
    for key, (column, read) in _FIELDS.items():
        try:
            # Some tools leave nulls out, and an older export lacks the newer keys.
            values[column] = read(entry.get(key))
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            if entry.get(key) is None:
                raise BadExport(_("Its “{key}” is missing.", key=key)) from error
            found = quoted(str(entry[key]))
            raise BadExport(
                _("Its “{key}” is not valid: {value}.", key=key, value=found)
            ) from error
    return values


def _check_result(values: dict[str, Any], reached: Result) -> None:
    if values["given_up"]:
        if reached is Result.WON:
            raise BadExport(_("Its “{key}” does not agree with its moves.", key="given_up"))
        reached = Result.LOST
    if values["result"] is not reached:
        raise BadExport(_("Its “{key}” does not agree with its moves.", key="result"))
    day, finished_at = values["day"], values["finished_at"]
    if reached is Result.UNFINISHED:
        fits = day is None and finished_at is None
    else:
        fits = day and finished_at and abs((day - finished_at.date()).days) <= 1
    if not fits:
        raise BadExport(_("Its dates do not agree with its result, or with each other."))
