"""The HTTP server: waitress, from the open port to a clean stop."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from sqlalchemy.exc import DBAPIError
from waitress.server import create_server
from waitress.task import WSGITask
from werkzeug.wsgi import ClosingIterator

from app import searches
from app.records.db import database
from app.records.transfer import MAX_EXPORT_BYTES
from app.settings import Settings, SetupError
from app.web.http import bodies, network
from app.web.http.proxies import TrustedProxy

_log = logging.getLogger(__name__)

# Every open connection is looked at on every turn of waitress's loop, so idle ones must go.
_IDLE_SECONDS = 30
# A proxy must close first, or it may send a click just as we hang up. Caddy waits two minutes.
_PROXY_IDLE_SECONDS = 150
_MAX_HEADER_BYTES = 64 * 1024
_WINDOWS_CONNECTIONS = 500  # Its `select` watches 512 sockets at most.
_TURN = "wishdeck.turn"


def listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use. Choose another with --port.") from error
        reason = os.strerror(code) if code > 0 else "unknown address"
        raise SetupError(f"Cannot listen on {host}, port {port} ({reason}).") from error


def addresses(settings: Settings, port: int) -> list[str]:
    """Where the site can be opened, in words."""
    everywhere = settings.host in network.EVERY_INTERFACE
    lines = [
        f"Wishdeck is at {network.origin('127.0.0.1' if everywhere else settings.host, port)}/"
    ]
    if settings.public_url:
        return [*lines, f"Its public address is {settings.public_url}/"]
    others = network.network_addresses() if everywhere else []
    return lines + [f"Other devices at home can use {network.origin(ip, port)}/" for ip in others]


def run(app: Flask, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until a signal to stop. Waitress then gives the requests at work five seconds."""
    settings: Settings = app.config["SETTINGS"]
    server = create_server(
        TrustedProxy(ClickQueue(app), settings),
        sockets=[listener],
        ident="Wishdeck",
        # A request that waits for a search holds a thread, so those come on top.
        threads=settings.threads + searches.MAX_SEARCHES,
        connection_limit=_make_room_for(settings.connections),
        asyncore_use_poll=True,
        channel_timeout=_PROXY_IDLE_SECONDS if settings.trusted_proxy else _IDLE_SECONDS,
        cleanup_interval=_IDLE_SECONDS // 3,
        max_request_header_size=_MAX_HEADER_BYTES,
        inbuf_overflow=bodies.BLOCK_BYTES,
        max_request_body_size=sys.maxsize,  # `bodies` applies each route's own limit.
        # A whole export waits in a temporary file, so that a slow download holds no thread.
        outbuf_high_watermark=MAX_EXPORT_BYTES,
        clear_untrusted_proxy_headers=False,  # `TrustedProxy` decides whose to believe.
    )
    channel = bodies.channel_class(settings)
    channel.task_class = _WholeAnswers
    server.channel_class = channel  # type: ignore[union-attr]
    gc.freeze()  # What start-up made is there for good, and need not be searched for garbage.
    gc.set_threshold(5000)  # Or it looks for garbage among the objects of most clicks.
    with suppress(KeyboardInterrupt), searches_pooled():
        _stop_on_signals()
        on_ready()
        server.run()
    # A request that is still at work would keep the log from being folded into the main file.
    with app.app_context(), suppress(DBAPIError):
        database.empty_log()
    database.disconnect(app)
    _log.info("Stopped.")


def searches_pooled() -> AbstractContextManager[None]:
    return searches.pooled(turn_given_up, lambda: network.subscriber_of(request.remote_addr or ""))


def _stop_on_signals() -> None:
    """Ctrl+C, SIGTERM, and the SIGHUP of a closed terminal, which `nohup` has us ignore."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        numbers.append(signal.SIGHUP)

    def stop(*_: object) -> None:
        for number in numbers:  # A second signal must not cut the stop short.
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, stop)


class _WholeAnswers(WSGITask):
    """Sends a header and its body together. Waitress would send two packets for each click."""

    def write(self, data: bytes) -> None:
        if self.wrote_header or not (self.has_body and len(data) == self.content_length):
            super().write(data)
        else:
            self.channel.write_soon(self.build_response_header() + data)
            self.wrote_header, self.content_bytes_written = True, len(data)


class ClickQueue:
    """WSGI middleware that makes each click wait for a turn."""

    def __init__(self, app: Flask) -> None:
        settings: Settings = app.config["SETTINGS"]
        self._app = app
        # On SQLite a click waits for no network, so several at once would only contend for the GIL
        # and for a write lock that has no queue.
        self._turns = threading.Semaphore(1 if settings.uses_sqlite else settings.threads)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Only a table's address ends in a number.
        is_table = environ["PATH_INFO"].rpartition("/")[2].isdigit()
        if is_table and environ["REQUEST_METHOD"] == "POST":
            return self._in_turn(environ, start_response)
        return self._app(environ, start_response)

    def _in_turn(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        environ[_TURN] = self._turns
        # The turn lasts until the answer is sent, for waitress spins while a sender awaits the GIL.
        with self._turns, closing(ClosingIterator(self._app(environ, start_response))) as body:
            yield from body


@contextmanager
def turn_given_up() -> Iterator[None]:
    """While a hint is searched for, other clicks go ahead."""
    if turn := request.environ.get(_TURN):
        turn.release()
    try:
        yield
    finally:
        if turn:
            turn.acquire()


def _make_room_for(connections: int) -> int:
    """Ask the system for enough open files, and return how many connections they allow."""
    if sys.platform == "win32":
        return min(connections, _WINDOWS_CONNECTIONS)
    import resource

    # Each connection may spool an upload to a file; the rest is for the database and the logs.
    spare = 64
    wanted = 2 * connections + spare
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return connections
    granted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (granted, hard))
    return (granted - spare) // 2
