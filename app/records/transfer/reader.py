"""Reading an export a play at a time, whatever an editor has made of it."""

import codecs
import json
from collections.abc import Iterator
from decimal import Decimal
from typing import IO, Any

import ijson

from app.engine import quoted
from app.records.errors import BadExport
from app.records.transfer import FORMAT, MOST_IMPORT_PLAYS, VERSION
from app.records.transfer.entries import KEYS, Entry

_CHUNK_BYTES = 32_768
#: Several times the longest play. Nothing larger is ever held in memory.
_MOST_VALUE_BYTES = 262_144
_DEEPEST = 16

_NOT_OURS = "This is not a Wishdeck history. Choose the .json file that Wishdeck exported."
_OTHER_KINDS = {
    (b"day,", b"day;", b"day\t", b'"day"'): (
        "This is the spreadsheet (CSV), which cannot be imported. Choose the .json file."
    ),
    (b"PK", b"\x1f\x8b"): "This is a compressed file or a workbook. Choose the .json file itself.",
    (b"{\\rtf",): "An editor saved this file as rich text. Save it again as plain text.",
}


class ExportReader:
    """Iterate for the entries. `header` is whole only afterwards: keys may come in any order."""

    def __init__(self, file: IO[bytes]) -> None:
        self.header: dict[str, Any] = {}
        self._file = file
        self._count = 0
        self._has_plays = False
        self._held = 0
        self._is_at_end = False
        self._events = self._parse()

    def __iter__(self) -> Iterator[Entry]:
        try:
            yield from self._entries()
        except BadExport:
            raise
        except (ijson.JSONError, ArithmeticError, ValueError) as error:
            where = f"after play {self._count:,}" if self._count else "before its first play"
            if self._is_at_end:
                raise BadExport(
                    f"The file is cut off {where}. Download or copy it again."
                ) from error
            raise BadExport(f"The file is damaged {where}: it is not valid JSON.") from error

    def _entries(self) -> Iterator[Entry]:
        next(self._events)
        for key in self._keys():
            event, value = next(self._events)
            if key == "plays" and event == "start_array":
                self._has_plays = True
                yield from self._plays()
            else:
                value = self._build(event, value)
                if key in ("format", "version", "preferences"):
                    self.header[key] = value
                if self.header.keys() >= {"format", "version"}:
                    self._check_header()
            self._held = 0
        next(self._events, None)  # Anything after the closing brace is an error.
        self._check_header()
        if not self._has_plays:
            raise BadExport("The file has no list of plays.")

    def _plays(self) -> Iterator[Entry]:
        while (item := next(self._events))[0] != "end_array":
            play = self._build(*item)
            self._count, self._held = self._count + 1, 0
            if self._count > MOST_IMPORT_PLAYS:
                raise BadExport(f"One file may hold at most {MOST_IMPORT_PLAYS:,} plays.")
            yield {key: play[key] for key in play if key in KEYS} if isinstance(play, dict) else {}

    def _check_header(self) -> None:
        version = self.header.get("version")
        if self.header.get("format") != FORMAT:
            raise BadExport(_NOT_OURS)
        if isinstance(version, int | float) and version > VERSION:
            raise BadExport(
                f"This file comes from a newer Wishdeck: its version is {quoted(str(version))}, "
                f"and this one reads up to {VERSION}. Update Wishdeck, then import it."
            )
        if version is True or version not in range(1, VERSION + 1):
            raise BadExport("The file’s “version” is missing or not valid.")

    def _keys(self) -> Iterator[str]:
        while (item := next(self._events))[0] != "end_map":
            yield item[1]

    def _build(self, event: str, value: object, depth: int = 0) -> object:
        if event not in ("start_map", "start_array"):
            return float(value) if isinstance(value, Decimal) else value
        if depth > _DEEPEST:
            raise BadExport(_NOT_OURS)
        if event == "start_map":
            return {key: self._build(*next(self._events), depth + 1) for key in self._keys()}
        items = []
        while (item := next(self._events))[0] != "end_array":
            items.append(self._build(*item, depth + 1))
        return items

    def _parse(self) -> Iterator[tuple[str, Any]]:
        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events)
        for chunk in self._chunks():
            self._held += len(chunk)
            if self._held > _MOST_VALUE_BYTES:
                raise BadExport("Part of this file is far larger than any play can be.")
            try:
                parser.send(chunk)
            finally:
                yield from events  # Before any error, so that it is reported at the right play.
            events.clear()
        self._is_at_end = True
        parser.close()

    def _chunks(self) -> Iterator[bytes]:
        """As UTF-8 with no byte-order mark. Notepad and PowerShell also write UTF-16."""
        raw = self._file.read(_CHUNK_BYTES)
        decoder = codecs.getincrementaldecoder(json.detect_encoding(raw))("replace")
        first = decoder.decode(raw).lstrip("\ufeff \t\r\n").encode()
        for starts, message in _OTHER_KINDS.items():
            if first.startswith(starts) or raw.startswith(starts):
                raise BadExport(message)
        if not first.startswith(b"{"):
            raise BadExport(_NOT_OURS if first else "The file is empty.")
        yield first
        while raw := self._file.read(_CHUNK_BYTES):
            if text := decoder.decode(raw):
                yield text.encode()
