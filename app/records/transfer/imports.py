"""An import, in steps: the file is put aside, every play is replayed, and only then are any added.

Between steps everything is in the database. A step that runs twice at once counts once.
"""

import json
import secrets
import time
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import partial
from hashlib import sha256
from typing import IO

from sqlalchemy import delete, exists, insert, select, update

from app.i18n import _, sentences
from app.records.db import batching
from app.records.db.database import db
from app.records.db.models.imports import Import, ImportBatch
from app.records.db.models.plays import Play
from app.records.db.transactions import transaction
from app.records.errors import BadExport, Refused, Stale
from app.records.people import belongings, copies, days
from app.records.people.copies import Arrival
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor
from app.records.play import room
from app.records.transfer.entries import Entry, columns_of, replayed
from app.records.transfer.reader import ExportReader

KEPT_FOR = timedelta(days=1)
_BATCH_BYTES = 200_000
#: About as long as replaying one play takes.
_READ_BETWEEN_PAUSES = 20


def current_import(visitor: Visitor) -> Import | None:
    query = (
        select(Import)
        .where(Import.player_id == visitor.player_id, Import.total.is_not(None))
        .order_by(Import.id.desc())
    )
    return db.session.scalars(query, execution_options={"populate_existing": True}).first()


def begin(visitor: Visitor, file: IO[bytes], form_key: str = "") -> None:
    """Put the file's plays aside in place of any earlier import, or raise `BadExport`.

    The same file from the same form is the same import, however often it is sent.
    """
    upload = _digest(form_key or secrets.token_hex(16), file)
    twin = exists().where(Import.upload == upload, Import.total.is_not(None))
    with transaction():
        job = Import(player_id=visitor.lock(), created_at=days.now(), upload=upload)
        theirs = Import.player_id == job.player_id
        db.session.execute(delete(Import).where(Import.created_at < days.now() - KEPT_FOR))
        if db.session.scalar(select(twin.where(theirs))):
            return
        db.session.add(job)
    reader = ExportReader(file)
    try:
        total, letters = _put_aside(job.id, reader)
        with transaction():
            room.check_room(visitor.lock(), total, letters)
    except (BadExport, Refused) as error:
        with transaction():
            db.session.execute(delete(Import).filter_by(id=job.id))
        raise BadExport(str(error)) from error
    with transaction():
        visitor.lock()
        if db.session.scalar(select(twin.where(theirs))):  # It was read alongside this one.
            db.session.execute(delete(Import).filter_by(id=job.id))
            return
        _change(job.id, total=total)
        belongings.add_from_export(job.player_id, reader.header)
        earlier = (Import.id < job.id) & Import.upload.is_distinct_from(upload)
        db.session.execute(delete(Import).where(theirs, earlier))


def advance(visitor: Visitor, seconds: float) -> Import | None:
    """Work on the visitor's import for about so long, and for one batch at least."""
    deadline = time.monotonic() + seconds
    job = current_import(visitor)
    while job and not job.is_done:
        if job.is_checked:
            _add_batch(visitor, job)
        else:
            _check_batch(job)
        job = current_import(visitor)
        if time.monotonic() >= deadline:
            break
    if job and job.is_checked and job.preferences:
        with transaction():
            belongings.add_preferences(visitor.lock(), Preferences.from_json(job.preferences))
            _change(job.id, preferences={})
    return job


def cancel(visitor: Visitor) -> None:
    """Plays that have been added stay."""
    with transaction():
        db.session.execute(delete(Import).filter_by(player_id=visitor.player_id))


def explain_damage(job: Import) -> str:
    """What is wrong with the first play that was left out, in the reader's language."""
    try:
        number, entry = json.loads(job.first_damage or "")
        replayed(entry)
    except BadExport as error:
        which = _("The first is game {number} of the file.", number=number)
        return sentences(which, str(error))
    except json.JSONDecodeError:
        return job.first_damage or ""
    return ""


def _digest(form_key: str, file: IO[bytes]) -> str:
    digest = sha256(form_key.encode())
    for chunk in iter(partial(file.read, 2**20), b""):
        digest.update(chunk)
    file.seek(0)
    return digest.hexdigest()


def _put_aside(id: int, entries: Iterable[Entry]) -> tuple[int, int]:
    """Returns how many there were, and the length of all their moves."""
    total = letters = 0

    def measured(entry: Entry) -> Entry:
        nonlocal letters
        letters += len(str(entry.get("moves", "")))
        return entry

    for batch in _batches(map(measured, entries)):
        packed = _pack(batch)
        with batching.turn():
            _change(id, checked=0)
            db.session.add(ImportBatch(import_id=id, position=total, plays=packed))
        total += len(batch)
    return total, letters


def _check_batch(job: Import) -> None:
    here = {"import_id": job.id, "position": job.checked}
    entries = _unpack(db.session.scalar(select(ImportBatch.plays).filter_by(**here)))
    sound, first_damage = [], job.first_damage
    for number, entry in enumerate(entries, job.checked + 1):
        try:
            sound.append(json.dumps(replayed(entry)))
        except BadExport:
            first_damage = first_damage or json.dumps([number, entry])
        batching.let_others_run()
    packed = _pack(sound)
    progress = update(Import).filter_by(id=job.id, checked=job.checked)
    progress = progress.values(
        checked=job.checked + len(entries),
        damaged=job.damaged + len(entries) - len(sound),
        first_damage=first_damage,
    )
    with transaction():
        if db.session.scalar(progress.returning(Import.id)):
            db.session.execute(update(ImportBatch).filter_by(**here).values(plays=packed))


def _add_batch(visitor: Visitor, job: Import) -> None:
    waiting = select(ImportBatch.position, ImportBatch.plays).filter_by(import_id=job.id)
    first = db.session.execute(waiting.order_by("position").limit(1)).first()
    position, packed = first or (-1, b"")
    rows = [columns_of(entry) for entry in _unpack(packed)]
    taken = delete(ImportBatch).filter_by(import_id=job.id, position=position)
    with batching.turn():
        player_id = visitor.lock()
        _change(job.id, checked=Import.checked)  # Locked before its batch, as a deletion does.
        if db.session.scalar(taken.returning(ImportBatch.import_id)):
            touched = [row for row in rows if row["moves"] or row["hints"]]
            arrivals = _store(player_id, rows)
            counts = Counter(arrivals.pop(row["uid"], Arrival.KNOWN) for row in touched)
            _change(
                job.id,
                added=Import.added + counts[Arrival.ADDED],
                updated=Import.updated + counts[Arrival.UPDATED],
                known=Import.known + counts[Arrival.KNOWN],
                untouched=Import.untouched + len(rows) - len(touched),
            )


def _store(player_id: int, rows: list[copies.Columns]) -> dict[str, Arrival]:
    """By uid, what became of each."""
    by_uid = {row["uid"]: row for row in rows}
    held = copies.Copies(player_id, by_uid)
    twins = [by_uid.pop(uid) for uid in list(by_uid) if held.may_include(uid)]
    arrivals = {row["uid"]: held.absorb(row)[0] for row in twins}
    if by_uid:
        new = [row | {"player_id": player_id, "revision": 1} for row in by_uid.values()]
        # With its nulls left out, each run of alike rows would be a statement of its own.
        db.session.execute(insert(Play), new, execution_options={"render_nulls": True})
    return arrivals | dict.fromkeys(by_uid, Arrival.ADDED)


def _change(id: int, **values: object) -> None:
    changed = update(Import).filter_by(id=id).values(values).returning(Import.id)
    if db.session.scalar(changed) is None:
        raise Stale  # Stopped, replaced or deleted meanwhile.


def _batches(entries: Iterable[Entry]) -> Iterator[list[str]]:
    batch, size = [], 0
    for entry in entries:
        batch.append(json.dumps(entry))
        size += len(batch[-1])
        if len(batch) % _READ_BETWEEN_PAUSES == 0:
            batching.let_others_run()
        if len(batch) == batching.BATCH or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _pack(lines: list[str]) -> bytes:
    return zlib.compress(f"[{','.join(lines)}]".encode(), 1)


def _unpack(packed: bytes | None) -> list[Entry]:
    entries: list[Entry] = json.loads(zlib.decompress(packed)) if packed else []
    return entries
