"""Reading an export a play at a time, whatever an editor has made of it.

This walks the outer object and the list of plays, and gives each value to `json`. The streaming
parser ijson would do the same, but its C backend crashes the process on a 5,000-digit number.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

from app.engine import quoted
from app.records.errors import BadExport
from app.records.transfer import FORMAT, MOST_IMPORT_PLAYS, VERSION
from app.records.transfer.entries import KEYS, Entry

#: Several times the longest play. So much text is always at hand, and never much more.
_WINDOW = 131_072
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()

_NOT_OURS = "This is not a Wishdeck history. Choose the .json file that Wishdeck exported."
_OTHER_KINDS = {
    ("day,", "day;", "day\t", '"day"'): (
        "This is the spreadsheet (CSV), which cannot be imported. Choose the .json file."
    ),
    ("PK", "\x1f"): "This is a compressed file or a workbook. Choose the .json file itself.",
    ("{\\rtf",): "An editor saved this file as rich text. Save it again as plain text.",
}


class ExportReader:
    """Iterate for the entries. `header` is whole only afterwards: keys may come in any order."""

    def __init__(self, file: IO[bytes]) -> None:
        self.header: dict[str, Any] = {}
        self._file = file
        self._count = 0
        start = file.read(4)
        # Notepad adds a byte-order mark, and PowerShell writes UTF-16.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))("replace")
        self._text, self._at, self._is_all_read = self._decoder.decode(start), 0, False

    def __iter__(self) -> Iterator[Entry]:
        self._check_kind()
        has_plays = False
        for _ in self._members("{}"):
            key = self._value()
            self._expect(":")
            if key == "plays" and self._peek() == "[":
                has_plays = True
                yield from self._plays()
                continue
            value = self._value()
            if key in ("format", "version", "preferences"):
                self.header[key] = value
            if self.header.keys() >= {"format", "version"}:
                self._check_header()
        self._check_header()
        if self._peek():
            raise BadExport("The file goes on after its end, so it is not valid JSON.")
        if not has_plays:
            raise BadExport("The file has no list of plays.")

    def _plays(self) -> Iterator[Entry]:
        for _ in self._members("[]"):
            play = self._value()
            self._count += 1
            if self._count > MOST_IMPORT_PLAYS:
                raise BadExport(f"One file may hold at most {MOST_IMPORT_PLAYS:,} plays.")
            # No field is nested. One that is stays invalid, but is not carried along.
            yield {
                key: [] if isinstance(value, dict | list) else value
                for key, value in (play.items() if isinstance(play, dict) else ())
                if key in KEYS
            }

    def _check_kind(self) -> None:
        if not self._peek():
            raise BadExport("The file is empty.")
        for starts, message in _OTHER_KINDS.items():
            if self._text.startswith(starts, self._at):
                raise BadExport(message)
        if self._peek() != "{":
            raise BadExport(_NOT_OURS)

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

    def _members(self, brackets: str) -> Iterator[None]:
        """Stops before each member of an object or a list, for the caller to read it."""
        self._expect(brackets[0])
        if self._peek() != brackets[1]:
            yield
            while self._peek() == ",":
                self._expect(",")
                yield
        self._expect(brackets[1])

    def _value(self) -> Any:
        self._peek()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            raise self._broken_at(error.pos) from error
        except (RecursionError, ValueError) as error:  # Endless nesting, or an endless number.
            raise BadExport(_NOT_OURS) from error
        return value

    def _expect(self, sign: str) -> None:
        if self._peek() != sign:
            raise self._broken_at(self._at)
        self._at += 1

    def _peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._is_all_read or len(self._text) - self._at >= _WINDOW:
                return self._text[self._at : self._at + 1]
            more = self._file.read(_WINDOW)
            self._text = self._text[self._at :] + self._decoder.decode(more)
            self._at, self._is_all_read = 0, not more

    def _broken_at(self, position: int) -> BadExport:
        where = f"after play {self._count:,}" if self._count else "before its first play"
        if self._text.find("}", position) >= 0:
            return BadExport(f"The file is damaged {where}: it is not valid JSON.")
        if self._is_all_read:
            return BadExport(f"The file is cut off {where}. Download or copy it again.")
        return BadExport(f"The file is damaged {where}: part of it is far larger than any play.")
