"""The site's fields, and long texts for them. The fields are found, so new ones are covered too."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from urllib.parse import quote

from app.engine import GAMES
from app.records.people.preferences import CHOICES, SWITCHES
from scripts.servers import ROOT

#: A request's head and its body may each take 64 KB, of which this leaves room for the rest.
MAX_TEXT = 60_000
PIECES = [
    *" \n\t&#/.,-:(<%1aA♠\u0301ﷺ",
    *("1,", "1 ", "111,", "a ", "a-", "a/", "a/1", "a.", " on ", "#1", "%25", "&a=", "\r\n"),
    *("QH ", "QH-", "10", "draw ", "pile 1 ", "wish/", "/plays/", "http://", "[", '{"a":', '"'),
    *("\u0315\u0300", "the wish #1,"),
]
HEADERS = [
    *("Accept", "Accept-Encoding", "Accept-Language", "Content-Type", "Cookie", "Host", "Range"),
    *("Referer", "User-Agent"),
]
HEADER_PIECES = [*' ,;=\\"/(a1', "a=1;", "a;q=1,", "wishdeck=a.b.c;", "Mozilla/5.0 (", "a."]
_EXPORT = b'{"format": "wishdeck-history", "version": 1, "plays": ['


def field_names() -> list[str]:
    """Every name that a template sends or puts in an address, or that the code reads."""
    found = {*CHOICES, *SWITCHES, *(f"kind-{id}" for id in GAMES)}
    for path in [*ROOT.glob("templates/**/*.html"), *ROOT.glob("app/web/**/*.py")]:
        text = path.read_text(encoding="utf-8")
        found.update(re.findall(r'<(?:input|button|select|textarea)[^>]* name="(\w+)"', text))
        found.update(re.findall(r'(?:args|click|form|values)(?:\.get\w*\(|\[)"(\w+)"', text))
    return sorted(found - {"play", "revision"})


def long_texts(
    length: int, pieces: Iterable[str] = PIECES, starts: Iterable[str] = ("",)
) -> Iterator[str]:
    """Each repeats one short piece, which is what makes a pattern backtrack.

    Its end spoils the match, so that every way to make one is tried.
    """
    for start, piece in product(starts, pieces):
        yield start + piece * ((length - len(start) - 3) // len(piece)) + "\n!x"


def longest_in_an_address(piece: str) -> str:
    return next(long_texts(MAX_TEXT * len(piece) // len(quote(piece, safe="")), [piece]))


def imports_of_nothing(size: int) -> Iterator[bytes]:
    """Files that hold no play, and make a reader wait or descend for as long as they can."""
    for start, pieces in (
        (b"", (b" ", b"\r")),
        (_EXPORT, (b" ", b"[", b"9", b'{"a":')),
        (_EXPORT + b'"', (b"a", b"\\\\", b"\xff")),
    ):
        yield from (start + piece * (size // len(piece)) for piece in pieces)
