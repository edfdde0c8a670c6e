"""Adding a file's plays to a history, a batch at a time.

A play is known by its id, so after any interruption the same file adds just what is missing.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO

from msgspec import Raw
from sqlalchemy import insert

from app import searches
from app.i18n import _, sentences
from app.records.db import batching
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.errors import BadExport
from app.records.history import practice, wishes
from app.records.people import belongings, copies
from app.records.people.copies import Arrival
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor
from app.records.play import room, shown
from app.records.transfer.entries import Entry, columns_of, read_entry
from app.records.transfer.reader import read_export, value_of
from app.records.transfer.replay import replay_all

#: Of moves in one batch, so that a worker is soon free for somebody's hint.
_BATCH_LETTERS = 50_000


@dataclass
class Report:
    """What became of a file's plays. One with no move is imported, but not counted."""

    total: int
    arrivals: Counter[Arrival] = field(default_factory=Counter)
    damaged: int = 0
    #: The number of the first damaged play in the file, and what is wrong with it.
    first_damage: tuple[int, str] | None = None

    def note_damage(self, number: int, error: BadExport) -> None:
        self.damaged += 1
        if self.first_damage is None or number < self.first_damage[0]:
            self.first_damage = number, str(error)

    def explain_damage(self) -> str:
        if self.first_damage is None:
            return ""
        number, reason = self.first_damage
        return sentences(_("The first is game {number} of the file.", number=number), reason)


def import_history(visitor: Visitor, file: IO[bytes]) -> Report:
    """Raises `BadExport` or `Refused` only before anything has been added."""
    export = read_export(file)
    plays = export.plays or []
    preferences = Preferences.from_json(value_of(export.preferences))
    layouts = shown.from_json(value_of(export.shown))
    tries = practice.from_json(value_of(export.practice))
    book = wishes.from_json(value_of(export.wishes))
    nickname, letters = value_of(export.nickname), _letters_in(plays[: room.MAX_PLAYS])
    picture = value_of(export.picture)
    with transaction():
        player_id = visitor.lock()
        room.check_room(player_id, len(plays), letters, len(layouts))
        belongings.add_from_export(player_id, preferences, layouts, tries, nickname, picture, book)
    report = Report(len(plays))
    for batch in _batches(plays, report):
        rows = list(_replayed(batch, report))
        with batching.turn():
            report.arrivals.update(_store(visitor.lock(), rows))
    visitor.reload()
    return report


def _letters_in(plays: list[Raw]) -> int:
    letters = 0
    for text in plays:
        with suppress(BadExport):
            letters += len(read_entry(text).moves)
    return letters


def _batches(plays: list[Raw], report: Report) -> Iterator[dict[int, Entry]]:
    """The entries that can be read, by their number in the file."""
    batch, letters = {}, 0
    for number, text in enumerate(plays, 1):
        try:
            batch[number] = read_entry(text)
        except BadExport as error:
            report.note_damage(number, error)
            continue
        letters += len(batch[number].moves)
        if len(batch) == batching.BATCH or letters > _BATCH_LETTERS:
            yield batch
            batch, letters = {}, 0
    if batch:
        yield batch


def _replayed(batch: dict[int, Entry], report: Report) -> Iterator[copies.Columns]:
    asked = [(entry.game, entry.number, entry.moves, entry.cursor) for entry in batch.values()]
    for number, reached in zip(batch, searches.run(replay_all, asked), strict=True):
        try:
            yield columns_of(batch[number], reached)
        except BadExport as error:
            report.note_damage(number, error)


def _store(player_id: int, rows: list[copies.Columns]) -> list[Arrival]:
    """What became of each play that has a move or a hint."""
    by_uid = {row["uid"]: row for row in rows}
    held = copies.Copies(player_id, by_uid)
    twins = [by_uid.pop(uid) for uid in list(by_uid) if held.may_include(uid)]
    arrivals = {row["uid"]: held.absorb(row)[0] for row in twins}
    if by_uid:
        new = [row | {"player_id": player_id, "revision": 1} for row in by_uid.values()]
        # With its nulls left out, each run of alike rows would be a statement of its own.
        db.session.execute(insert(Play), new, execution_options={"render_nulls": True})
    arrivals |= dict.fromkeys(by_uid, Arrival.ADDED)
    return [arrivals.pop(row["uid"], Arrival.KNOWN) for row in rows if row["moves"] or row["hints"]]
