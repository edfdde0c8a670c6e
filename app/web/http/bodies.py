"""Keep waitress from storing a body that the site will refuse.

Waitress reads a whole body before it calls Flask. Here it stops as soon as the body is known to be
too large, and calls Flask without it. `limits.py` then words the refusal.
"""

import socket
import threading
from contextlib import suppress
from http import HTTPStatus

from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.receiver import ChunkedReceiver

from app.settings import Settings
from app.web.http import limits

#: A body up to this size waits in memory, and a larger one in a temporary file.
BLOCK_BYTES = 64 * 1024
#: All temporary files together may hold so many of the largest bodies.
_LARGEST_AT_ONCE = 4


class Parser(HTTPRequestParser):
    """One request. It takes a block of the shared room for each block that it stores."""

    headers: dict[str, str]
    path: str
    is_refused = False
    _blocks = 0

    def __init__(self, adj: Adjustments, settings: Settings, room: threading.Semaphore) -> None:
        super().__init__(adj)
        self._settings, self._room = settings, room

    def received(self, data: bytes) -> int:
        try:
            consumed = super().received(data)
        except OSError:  # The disk is full.
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE)
        else:
            if self.body_rcv is not None and not self.error:
                self._check(stored=len(self.body_rcv))
        return len(data) if self.is_refused else consumed

    def close(self) -> None:
        with suppress(OSError):
            super().close()
        if self._blocks:
            self._room.release(self._blocks)
        self.body_rcv, self._blocks = None, 0

    def _check(self, stored: int) -> None:
        limit = limits.max_body_bytes(self._settings, self.path)
        if max(self.content_length, stored) > limit or self._framing_bytes() > BLOCK_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif stored // BLOCK_BYTES > self._blocks:  # One read is smaller than a block.
            if self._room.acquire(blocking=False):
                self._blocks += 1
            else:
                self._refuse(HTTPStatus.SERVICE_UNAVAILABLE)

    def _framing_bytes(self) -> int:
        """Waitress keeps the unfinished lines around chunks in memory, however long they are."""
        body = self.body_rcv
        return len(body.control_line + body.trailer) if isinstance(body, ChunkedReceiver) else 0

    def _refuse(self, status: HTTPStatus) -> None:
        self.close()
        self.headers |= {limits.REFUSAL: str(status.value), "CONNECTION": "close"}
        self.is_refused, self.completed, self.expect_continue = True, True, False


def channel_class(settings: Settings) -> type[HTTPChannel]:
    """Waitress's class for a connection, with one room for the bodies of them all."""
    largest = max(settings.max_import_bytes, settings.max_request_bytes)
    room = threading.Semaphore(_LARGEST_AT_ONCE * (largest // BLOCK_BYTES))

    class Channel(HTTPChannel):
        _latest: Parser | None = None
        _is_draining = False

        def parser_class(self, adj: Adjustments) -> Parser:  # type: ignore[override]
            self._latest = Parser(adj, settings, room)
            return self._latest

        def received(self, data: bytes) -> bool:
            return not (self._latest and self._latest.is_refused) and super().received(data)

        def handle_close(self) -> None:
            if self.socket and self._latest and self._latest.is_refused and not self._is_draining:
                # A browser reads the answer only once it has sent everything. If we hung up on
                # it, it would show an error of its own, so the rest is read and thrown away.
                self._is_draining, self.will_close = True, False
                with suppress(OSError):
                    self.socket.shutdown(socket.SHUT_WR)
                    return
            if self.request:  # It will never be finished.
                self.request.close()
            super().handle_close()

    return Channel
