"""Writing a history as JSON, which can be imported, or as CSV for a spreadsheet."""

import csv
import io
import json
from array import array
from collections.abc import Iterator, Sequence

from sqlalchemy import func, select

from app.records.db import batching, damaged_rows
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.people import belongings, days
from app.records.people.visitor import Visitor
from app.records.transfer import BYTES_PER_PLAY, FORMAT, MAX_EXPORT_BYTES, VERSION
from app.records.transfer.entries import entry_of

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_CSV_COLUMNS = (
    *("day", "game", "deal", "result", "given_up", "cards_left", "clean_sweep", "unaided"),
    *("undos", "restarts", "hints", "saw_odds", "seen_before", "origin"),
    *("started_utc", "finished_utc", "move_count", "moves", "was_shown", "daily_on"),
)


def parts_of(visitor: Visitor, max_import_bytes: int) -> list[Sequence[int]]:
    """The ids of the plays, oldest first, in as many parts as keep each file importable."""
    query = (
        select(Play.id, func.length(Play.moves))
        .filter_by(player_id=visitor.player_id)
        .order_by(Play.started_at, Play.id)
    )
    max_bytes = min(MAX_EXPORT_BYTES, max_import_bytes * 2 // 3)
    parts, size = [array("q")], 0
    for id, moves in db.session.execute(query, execution_options={"yield_per": 2000}):
        size += BYTES_PER_PLAY + moves
        if size > max_bytes and parts[-1]:
            parts.append(array("q"))
            size = BYTES_PER_PLAY + moves
        parts[-1].append(id)
    return list(parts)


def count_damaged(parts: list[Sequence[int]]) -> int:
    """The plays that an export leaves out. Finding them takes a replay of each."""
    return sum(len(ids) - sum(map(len, _in_batches(ids))) for ids in parts)


def as_json(visitor: Visitor, ids: Sequence[int]) -> Iterator[str]:
    """A play to a line."""
    header = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": days.now().isoformat(timespec="seconds"),
        **belongings.to_export(visitor),
    }
    yield json.dumps(header).removesuffix("}") + ', "plays": ['
    separator = "\n"
    for plays in _in_batches(ids):
        yield separator + ",\n".join(json.dumps(entry_of(play)) for play in plays)
        separator = ",\n"
    yield "\n]}\n"


def as_csv(parts: list[Sequence[int]]) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    yield "\ufeff" + _csv_lines([_CSV_COLUMNS])
    for ids in parts:
        for plays in _in_batches(ids):
            rows = (_row(play) for play in plays if play.is_touched)
            yield _csv_lines([[_cell(value) for value in row] for row in rows])


def _in_batches(ids: Sequence[int]) -> Iterator[list[Play]]:
    """Without the damaged ones."""
    for start in range(0, len(ids), batching.BATCH):
        some = list(ids[start : start + batching.BATCH])
        sound = damaged_rows.sound_plays(some)
        db.session.close()  # A slow download must not hold a connection.
        if sound:
            yield [sound[id] for id in some if id in sound]


def _row(play: Play) -> Sequence[object]:
    played = play.moves.split()[: play.cursor]
    times = (time and f"{time:%Y-%m-%d %H:%M:%S}" for time in (play.started_at, play.finished_at))
    return (
        *(play.day, play.game, play.number, play.result, play.given_up, play.cards_left),
        *(play.clean_sweep, play.unaided, play.undos, play.restarts, play.hints, play.saw_odds),
        *(play.seen_before, play.origin, *times, len(played), " ".join(played)),
        *(play.was_shown, play.daily_on),
    )


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _csv_lines(rows: Sequence[Sequence[str]]) -> str:
    lines = io.StringIO()
    csv.writer(lines).writerows(rows)
    return lines.getvalue()
