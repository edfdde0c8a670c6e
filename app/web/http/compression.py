"""Pages and fragments travel compressed.

Flask-Compress would do it, but makes a click cost a twentieth more than zlib-ng does.
"""

from functools import lru_cache

from flask import Flask, Response, request
from werkzeug.http import parse_accept_header
from zlib_ng import zlib_ng

#: A click's answer is small and comes often. A page is larger, and a device may keep it.
_QUICKEST, _TIGHTER = 1, 4
_AS_GZIP = 31
_TEXTS = ("text/html", "application/json")


def init_app(app: Flask) -> None:
    app.after_request(_compress)


@lru_cache(maxsize=16)  # Browsers send few kinds.
def takes_gzip(accept_encoding: str) -> bool:
    return bool(parse_accept_header(accept_encoding)["gzip"])


def _compress(response: Response) -> Response:
    is_text = response.mimetype in _TEXTS and not response.is_streamed
    if is_text and takes_gzip(request.headers.get("Accept-Encoding", "")) and response.data:
        level = _QUICKEST if request.method == "POST" else _TIGHTER
        response.data = zlib_ng.compress(response.data, level, _AS_GZIP)
        response.headers.add("Content-Encoding", "gzip")
    return response
