"""One play as an export writes it, and back."""

import re
from datetime import UTC, date, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, field

from app.engine import GAMES, LAST_DEAL
from app.i18n import _
from app.records.db.damaged_rows import YEARS
from app.records.db.models.plays import Origin, Result
from app.records.errors import BadExport
from app.records.play.plays import RESULT_OF
from app.records.play.upgrading import upgraded
from app.records.transfer.replay import Reached

#: Several times the longest play.
_MAX_BYTES = 300_000
#: Putting a deal's plays in order moves `opened_at` a little, and it must stay within YEARS.
_EARLIEST, _LATEST = datetime(YEARS[0], 1, 2, tzinfo=UTC), datetime(YEARS[-1], 12, 31, tzinfo=UTC)

_Count = Annotated[int, Meta(ge=0, le=999_999_999)]
_Time = Annotated[datetime, Meta(tz=True)]


class Entry(msgspec.Struct, kw_only=True):
    """Its fields are columns of `Play`. Some tools leave nulls out, and old files lack new keys."""

    uid: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")] = field(name="id")
    game: str
    number: Annotated[int, Meta(ge=1, le=LAST_DEAL)] = field(name="deal")
    origin: Origin
    result: Result
    given_up: bool
    day: date | None = None
    daily_on: date | None = None
    done_on: date | None = None
    started_at: _Time
    opened_at: _Time
    updated_at: _Time
    finished_at: _Time | None = None
    undos: _Count
    restarts: _Count
    hints: _Count
    saw_odds: bool
    seen_before: bool
    was_shown: bool = False
    cursor: _Count
    moves: str


#: Each key of an entry, in the order of the file, with its column.
COLUMNS = {item.encode_name: item.name for item in msgspec.structs.fields(Entry)}

# Not strict, because some tools write every number with a decimal point.
_decoder = msgspec.json.Decoder(Entry, strict=False)


def read_entry(text: msgspec.Raw) -> Entry:
    """Or `BadExport`, with the reason."""
    if len(text) > _MAX_BYTES:
        raise BadExport(_("It is far too large."))
    try:
        entry = _decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        at = re.search(r"(\w+)`$", str(error))  # The message ends with the field at fault.
        raise _not_valid(at[1] if at and at[1] in COLUMNS else "id") from error
    if entry.game not in GAMES:
        raise _not_valid("game")
    for key in ("daily_on", "done_on", "started_at", "opened_at", "updated_at", "finished_at"):
        if (when := getattr(entry, key)) and not _is_in_range(when):
            raise _not_valid(key)
    entry.opened_at = min(max(entry.opened_at, _EARLIEST), _LATEST)
    return entry


def columns_of(entry: Entry, reached: Reached | str) -> dict[str, Any]:
    """The play's row, or `BadExport` if its replay does not bear it out."""
    if isinstance(reached, str):
        raise BadExport(reached)
    if reached.moves or entry.result is not Result.UNFINISHED:
        _check_result(entry, RESULT_OF[reached.status])
    else:  # Also a deal with no first move, which nobody has lost.
        _check_result(entry, Result.UNFINISHED)
    found = {name: getattr(reached, name) for name in ("moves", "cards_left", "clean_sweep")}
    return upgraded(msgspec.structs.asdict(entry) | found)


def _is_in_range(when: date) -> bool:
    is_near = when.year in YEARS  # Or else a change of zone might overflow.
    return is_near and (not isinstance(when, datetime) or when.astimezone(UTC).year in YEARS)


def _not_valid(key: str) -> BadExport:
    return BadExport(_("Its “{key}” is missing or not valid.", key=key))


def _check_result(entry: Entry, reached: Result) -> None:
    if entry.given_up:
        if reached is Result.WON:
            raise BadExport(_("Its “{key}” does not agree with its moves.", key="given_up"))
        reached = Result.LOST
    if entry.result is not reached:
        raise BadExport(_("Its “{key}” does not agree with its moves.", key="result"))
    day, end = entry.day, entry.finished_at
    if reached is Result.UNFINISHED:
        fits = day is None and end is None
    else:
        fits = bool(day and end and abs((day - end.astimezone(UTC).date()).days) <= 1)
    if not fits:
        raise BadExport(_("Its dates do not agree with its result, or with each other."))
