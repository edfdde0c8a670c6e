"""Pages and fragments travel compressed.

Flask-Compress would do it, but makes a click cost a twentieth more than zlib-ng does.
"""

from functools import lru_cache

from flask import Flask, Response, request
from werkzeug.http import parse_accept_header
from zlib_ng import zlib_ng

#: Most clicks' answers are smaller than this, and come under 3 KB even at the quickest level.
_SMALL_BYTES = 12_000
_QUICKEST, _TIGHTER = 1, 4
_AS_GZIP = 31
_TEXTS = ("text/html", "application/json")


def init_app(app: Flask) -> None:
    app.after_request(_compress)


@lru_cache(maxsize=16)  # Browsers send few kinds.
def takes_gzip(accept_encoding: str) -> bool:
    return bool(parse_accept_header(accept_encoding)["gzip"])


def _compress(response: Response) -> Response:
    text = response.data if response.mimetype in _TEXTS and not response.is_streamed else b""
    if text and takes_gzip(request.headers.get("Accept-Encoding", "")):
        level = _QUICKEST if len(text) < _SMALL_BYTES else _TIGHTER
        response.data = zlib_ng.compress(text, level, _AS_GZIP)
        response.headers.add("Content-Encoding", "gzip")
    return response
