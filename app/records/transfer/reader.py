"""Reading an export a play at a time, whatever an editor has made of it."""

import codecs
import json
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import ijson

# The C backend can crash the process on a 5,000-digit number, and refuses a whole file for half
# a surrogate pair.
from ijson.backends.python import basic_parse

from app.i18n import N_, _, sentences
from app.records.errors import BadExport
from app.records.transfer import FORMAT, MAX_IMPORT_PLAYS, VERSION
from app.records.transfer.entries import KEYS, Entry

#: Several times the longest play. ijson itself would gather a value of any size or depth.
_MAX_VALUE_BYTES, _MAX_DEPTH = 300_000, 50
#: A play is under 50 of the parser's events.
_MAX_EVENTS = 75 * MAX_IMPORT_PLAYS
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
#: Of the keys beside the plays. Memory stays bounded, however many a file has.
_MAX_KEYS = 20

_NOT_OURS = N_("This is not a Wishdeck history. Choose the .json file that Wishdeck exported.")
_OTHER_KINDS = {
    (b"day,", b"day;", b"day\t", b'"day"'): N_(
        "This is the spreadsheet (CSV), which cannot be imported. Choose the .json file."
    ),
    (b"PK", b"\x1f"): N_("This is a compressed file or a workbook. Choose the .json file itself."),
    (b"{\\rtf",): N_("An editor saved this file as rich text. Save it again as plain text."),
}


class ExportReader:
    """Iterate for the entries. `header` is whole only afterwards: keys may come in any order."""

    def __init__(self, file: IO[bytes]) -> None:
        self.header: dict[str, Any] = {}
        # Notepad adds a byte-order mark, and PowerShell writes UTF-16.
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._file = codecs.EncodedFile(file, "utf-8", encoding, "replace")
        self._events: Iterator[tuple[str, Any]] = iter(())
        self._plays = self._events_read = self._bytes_of_value = 0
        self._has_plays = self._is_all_read = self._is_closed = False

    def __iter__(self) -> Iterator[Entry]:
        self._check_kind()
        self._events = basic_parse(self, use_float=True)
        try:
            yield from self._entries()
        except (ijson.JSONError, json.JSONDecodeError) as error:
            raise self._not_json() from error
        self._check_header()
        if not self._has_plays:
            raise BadExport(_("The file has no list of games."))

    def read(self, size: int) -> bytes:
        """For ijson. Too large a value ends the file, because ijson cannot be raised through."""
        data = b"" if self._bytes_of_value > _MAX_VALUE_BYTES else self._file.read(size)
        self._is_all_read = not data
        self._bytes_of_value += len(data)
        return data

    def _entries(self) -> Iterator[Entry]:
        next(self._events)  # The opening brace.
        for _event, key in iter(self._events.__next__, ("end_map", None)):
            first = next(self._events)
            if (key, first[0]) == ("plays", "start_array"):
                self._has_plays = True
                yield from map(self._entry, iter(self._events.__next__, ("end_array", None)))
                continue
            value = self._value(first)
            if len(self.header) < _MAX_KEYS or key in ("format", "version"):
                self.header[key] = value
            if self.header.keys() >= {"format", "version"}:
                self._check_header()
        self._is_closed = True
        next(self._events, None)

    def _entry(self, first: tuple[str, Any]) -> Entry:
        play = self._value(first)
        self._plays += 1
        if self._plays > MAX_IMPORT_PLAYS:
            raise BadExport(
                _("The file has more games than the limit of {limit}.", limit=MAX_IMPORT_PLAYS)
            )
        # No field is nested. One that is stays invalid, but is not carried along.
        return {
            key: [] if isinstance(value, dict | list) else value
            for key, value in (play.items() if isinstance(play, dict) else ())
            if key in KEYS
        }

    def _value(self, first: tuple[str, Any]) -> Any:
        """The value that starts with this event."""
        builder, depth = ijson.ObjectBuilder(), 0
        for event, value in chain([first], self._events):
            builder.event(event, value)
            depth += _DEPTH_CHANGES.get(event, 0)
            self._events_read += 1
            if depth > _MAX_DEPTH or self._events_read > _MAX_EVENTS:
                raise BadExport(_(_NOT_OURS))
            if depth == 0:
                break
        self._bytes_of_value = 0
        return builder.value

    def _check_kind(self) -> None:
        start = self._file.read(_MAX_VALUE_BYTES).lstrip()
        self._file.seek(0)
        if not start:
            raise BadExport(_("The file is empty."))
        for starts, message in _OTHER_KINDS.items():
            if start.startswith(starts):
                raise BadExport(_(message))
        if not start.startswith(b"{"):
            raise BadExport(_(_NOT_OURS))

    def _check_header(self) -> None:
        version = self.header.get("version")
        if self.header.get("format") != FORMAT:
            raise BadExport(_(_NOT_OURS))
        if isinstance(version, int | float) and version > VERSION:
            raise BadExport(
                _("This file comes from a newer Wishdeck. Update Wishdeck, then import it.")
            )
        if version is True or version not in range(1, VERSION + 1):
            raise BadExport(_("The file’s “{key}” is missing or not valid.", key="version"))

    def _not_json(self) -> BadExport:
        if self._is_closed:
            return BadExport(_("The file goes on after its end, so it is not valid JSON."))
        if self._bytes_of_value > _MAX_VALUE_BYTES:
            fault = _("The file is damaged: a part of it is far too large.")
        elif self._is_all_read:
            fault = _("The end of the file is missing. Download or copy it again.")
        else:
            fault = _("The file is damaged: it is not valid JSON.")
        where = _("The problem comes after game {number}.", number=self._plays)
        return BadExport(sentences(fault, where) if self._plays else fault)
