"""Writing a history as JSON, which can be imported, or as CSV for a spreadsheet."""

import csv
import io
import json
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import LargeBinary, Text, cast, func, select

from app.records.db import batching, damaged_rows
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.history import wishes
from app.records.people import belongings, days
from app.records.people.visitor import Visitor
from app.records.play import shown
from app.records.transfer import (
    BYTES_PER_PLAY,
    BYTES_PER_SHOWN,
    FORMAT,
    MAX_EXPORT_BYTES,
    MAX_HEADER_BYTES,
    VERSION,
)
from app.records.transfer.entries import COLUMNS

#: A row that cannot be read as a play: the text of each column, by its key in a file.
_Stored = dict[str, str | None]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_CSV_COLUMNS = (
    *("day", "game", "deal", "result", "given_up", "cards_left", "clean_sweep", "unaided"),
    *("undos", "restarts", "hints", "saw_odds", "seen_before", "origin"),
    *("started_utc", "finished_utc", "move_count", "moves", "was_shown", "daily_on"),
)


@dataclass
class Part:
    """What one JSON file holds."""

    layouts: list[shown.Layout] = field(default_factory=list)
    book: list[wishes.Wish] = field(default_factory=list)
    ids: "array[int]" = field(default_factory=lambda: array("q"))


def parts_of(visitor: Visitor, max_import_bytes: int) -> list[Part]:
    """The shown deals, the wishes and then the plays, in files that can each be imported."""
    max_bytes = min(MAX_EXPORT_BYTES, max_import_bytes * 2 // 3)
    parts, size = [Part()], 0

    def with_room_for(needed: int, limit: int) -> Part:
        nonlocal size
        if size and size + needed > min(limit, max_bytes):
            parts.append(Part())
            size = 0
        size += needed
        return parts[-1]

    for layout in shown.layouts_of(visitor.player_id):
        with_room_for(BYTES_PER_SHOWN, MAX_HEADER_BYTES).layouts.append(layout)
    for wish in wishes.wishes_of(visitor.player_id):
        with_room_for(len(json.dumps(wishes.to_json([wish]))), MAX_HEADER_BYTES).book.append(wish)
    query = (
        select(Play.id, func.length(Play.moves))
        .filter_by(player_id=visitor.player_id)
        .order_by(Play.started_at, Play.id)
    )
    for id, moves in db.session.execute(query, execution_options={"yield_per": 2000}):
        with_room_for(BYTES_PER_PLAY + moves, max_bytes).ids.append(id)
    return parts


def as_json(visitor: Visitor, part: Part) -> Iterator[str]:
    """A play to a line."""
    header = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": days.now().isoformat(timespec="seconds"),
        **belongings.to_export(visitor, part.layouts, part.book),
    }
    yield json.dumps(header).removesuffix("}") + ', "plays": ['
    for number, play in enumerate(_plays(part.ids)):
        yield (",\n" if number else "\n") + json.dumps(_entry(play))
    yield "\n]}\n"


def as_csv(parts: list[Part]) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    yield "\ufeff" + _csv_line(_CSV_COLUMNS)
    for part in parts:
        for play in _plays(part.ids):
            if isinstance(play, dict):
                yield _csv_line([play.get(name) for name in _CSV_COLUMNS])
            elif play.is_touched:
                yield _csv_line(_row(play))


def _plays(ids: Sequence[int]) -> Iterator[Play | _Stored]:
    """Nothing is replayed or left out: a damaged play goes as it is, and an import reports it."""
    for start in range(0, len(ids), batching.BATCH):
        some = list(ids[start : start + batching.BATCH])
        readable = damaged_rows.readable_plays(some)
        plays = [readable.get(id) or _as_stored(id) for id in some]
        db.session.close()  # A slow download must not hold a connection.
        yield from filter(None, plays)


def _as_stored(id: int) -> _Stored:
    """Empty for a play that has just been deleted."""
    columns = (cast(cast(getattr(Play, name), Text), LargeBinary) for name in COLUMNS.values())
    row = db.session.execute(select(*columns).where(Play.id == id)).first() or ()
    texts = (None if value is None else value.decode(errors="replace") for value in row)
    return dict(zip(COLUMNS, texts, strict=False))


def _entry(play: Play | _Stored) -> object:
    if isinstance(play, dict):
        return play
    values = ((key, getattr(play, column)) for key, column in COLUMNS.items())
    return {key: value.isoformat() if isinstance(value, date) else value for key, value in values}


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


def _csv_line(values: Sequence[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, values))
    return line.getvalue()
