"""Reading an export, whatever an editor has made of it.

Each value stays `Raw`, a view of the file's bytes, until it is known to be small. Otherwise a file
of tiny values would take thirty times its size in memory.
"""

import codecs
import io
import json
import re
import shutil
from typing import IO

import msgspec
from msgspec import Raw

from app.i18n import N_, _
from app.records.errors import BadExport
from app.records.transfer import BYTES_PER_SHOWN, FORMAT, MAX_HEADER_BYTES, VERSION

_MAX_SHOWN = MAX_HEADER_BYTES // BYTES_PER_SHOWN
#: Of a value beside the plays: room for a file's shown deals, however they are indented.
_MAX_BYTES, _MAX_ITEMS = 100 * _MAX_SHOWN, 4 * _MAX_SHOWN
#: Plays take over 20 bytes for each comma.
_BYTES_PER_COMMA = 18
#: An escape for half of a surrogate pair. JSON allows it, but msgspec would refuse the whole file.
_HALF_A_CHARACTER = re.compile(
    rb"""\\u (?<!\\\\u) d (?: [89ab]\w\w (?!\\ud[c-f]) | (?<!\\ud[89ab]..\\ud) [c-f]\w\w )""",
    re.IGNORECASE | re.VERBOSE,
)

_NULL = Raw(b"null")
_NOT_OURS = N_("This is not a Wishdeck history. Choose the .json file that Wishdeck exported.")
_TOO_LARGE = N_("The file is damaged: a part of it is far too large.")
_OTHER_KINDS = {
    (b"day,", b"day;", b"day\t", b'"day"'): N_(
        "This is the spreadsheet (CSV), which cannot be imported. Choose the .json file."
    ),
    (b"PK", b"\x1f"): N_("This is a compressed file or a workbook. Choose the .json file itself."),
    (b"{\\rtf",): N_("An editor saved this file as rich text. Save it again as plain text."),
}


class Export(msgspec.Struct):
    format: Raw = _NULL
    version: Raw = _NULL
    preferences: Raw = _NULL
    shown: Raw = _NULL
    practice: Raw = _NULL
    nickname: Raw = _NULL
    picture: Raw = _NULL
    wishes: Raw = Raw(b"[]")
    plays: list[Raw] | None = None


def read_export(file: IO[bytes]) -> Export:
    """Or `BadExport`, with the reason."""
    try:
        text = _as_utf8(file)
        _check_kind(text)
        if text.count(b",") > _MAX_ITEMS + file.tell() // _BYTES_PER_COMMA:
            raise BadExport(_(_TOO_LARGE))
        text = _HALF_A_CHARACTER.sub(rb"\\ufffd", text, count=_MAX_ITEMS)
        export = msgspec.json.decode(text, type=Export)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadExport(_(_NOT_OURS)) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        fault = _("The file is damaged, or its end is missing. Download or copy it again.")
        raise BadExport(fault) from error
    _check_format(value_of(export.format), value_of(export.version))
    if export.plays is None:
        raise BadExport(_("The file has no list of games."))
    return export


def value_of(raw: Raw) -> object:
    """Of any key but the plays. One that cannot be read is None."""
    if len(raw) > _MAX_BYTES or sum(map(bytes(raw).count, b",[{")) > _MAX_ITEMS:
        raise BadExport(_(_TOO_LARGE))
    try:
        return msgspec.json.decode(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _as_utf8(file: IO[bytes]) -> bytes:
    """Notepad adds a byte-order mark, and PowerShell writes UTF-16."""
    encoding, text = json.detect_encoding(file.read(4)), io.BytesIO()
    file.seek(0)
    shutil.copyfileobj(codecs.EncodedFile(file, "utf-8", encoding, "surrogateescape"), text)
    return text.getvalue()


def _check_kind(text: bytes) -> None:
    start = text[:_MAX_BYTES].lstrip()
    if not start:
        raise BadExport(_("The file is empty."))
    for starts, message in _OTHER_KINDS.items():
        if start.startswith(starts):
            raise BadExport(_(message))
    if not start.startswith(b"{"):
        raise BadExport(_(_NOT_OURS))


def _check_format(format: object, version: object) -> None:
    if format != FORMAT:
        raise BadExport(_(_NOT_OURS))
    if isinstance(version, int | float) and version > VERSION:
        raise BadExport(
            _("This file comes from a newer Wishdeck. Update Wishdeck, then import it.")
        )
    if version is True or version not in range(1, VERSION + 1):
        raise BadExport(_("The file’s “{key}” is missing or not valid.", key="version"))
