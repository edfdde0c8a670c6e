"""The wish book. A wish comes here only when its player asks for that."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Annotated

import msgspec
import regex
from msgspec import Meta
from sqlalchemy import delete, insert, select

from app.i18n import _
from app.records.db import database
from app.records.db.database import db
from app.records.db.models.wishes import StoredWish
from app.records.db.transactions import transaction
from app.records.errors import BadExport, Refused
from app.records.people.visitor import Visitor

#: Of a new wish, in letters as people see them, like a nickname's.
LONGEST_WISH = 120
#: Of any wish, in characters. One from a browser's book or a file is held only to this.
LONGEST_STORED = 2000
MAX_WISHES = 1000
#: A merge loses no wish, so an export may hold several full books.
MAX_IMPORTED = 10 * MAX_WISHES

_CONTROLS = re.compile(r"[\x00-\x1f]")


class Wish(msgspec.Struct, frozen=True):
    """As a browser's book and an export hold it."""

    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_STORED)]
    day: date
    path: Annotated[str, Meta(pattern=r"\A(/[a-z-]{1,32}/[0-9]{1,9})?\Z")] = ""
    play: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")] = ""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "text", _CONTROLS.sub(" ", self.text))

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.play or self.day}:{self.text}".encode()).hexdigest()[:32]


def read_text(typed: str) -> str:
    """Of a new wish."""
    if not (text := _CONTROLS.sub(" ", typed).strip()):
        raise Refused(_("Please write your wish first."))
    if len(text) > LONGEST_STORED or len(regex.findall(r"\X", text)) > LONGEST_WISH:
        raise Refused(_("A wish may have up to {letters} letters.", letters=LONGEST_WISH))
    return text


def read_wish(entry: object) -> Wish | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(entry, Wish)
    return None


def to_json(wishes: list[Wish]) -> object:
    return msgspec.to_builtins(wishes)


def from_json(value: object) -> list[Wish]:
    """Raises `BadExport` rather than leave a wish out."""
    try:
        return msgspec.convert(value, list[Wish])
    except msgspec.ValidationError as error:
        raise BadExport(_("The file’s “{key}” is missing or not valid.", key="wishes")) from error


def wishes_of(player_id: int | None) -> list[Wish]:
    """Newest first."""
    query = (
        select(StoredWish.text, StoredWish.day, StoredWish.path, StoredWish.play)
        .filter_by(player_id=player_id)
        .order_by(StoredWish.day.desc(), StoredWish.key)
    )
    return [Wish(*row) for row in db.session.execute(query)]


def granted_by(player_id: int, play: str) -> str:
    """The text of the wish that is stored for a play, or ""."""
    query = select(StoredWish.text).filter_by(player_id=player_id, play=play)
    return db.session.scalar(query.order_by(StoredWish.key).limit(1)) or ""


def keep(visitor: Visitor, wishes: list[Wish]) -> None:
    """All of them, or none if the book has no room."""
    with transaction():
        add(visitor.lock(), wishes, MAX_WISHES)


def add(player_id: int, wishes: Iterable[Wish], most: int | None = None) -> None:
    """Those that the player lacks. The caller holds the player's lock, and commits."""
    held = set(db.session.scalars(select(StoredWish.key).filter_by(player_id=player_id)))
    if not (new := {wish.key: wish for wish in wishes if wish.key not in held}):
        return
    if most and len(held) + len(new) > most:
        raise Refused(_("Your wish book is full. Delete some wishes to make room."))
    rows = [
        msgspec.structs.asdict(wish) | {"player_id": player_id, "key": key}
        for key, wish in new.items()
    ]
    db.session.execute(insert(StoredWish), rows)


def remove(visitor: Visitor, key: str | None = None) -> None:
    """One wish, or with no key all of them."""
    if visitor.player_id is None:
        return
    with transaction():
        theirs = delete(StoredWish).filter_by(player_id=visitor.lock())
        db.session.execute(theirs if key is None else theirs.filter_by(key=key))
    database.empty_log()
