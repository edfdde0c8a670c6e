"""The HTTP server: waitress, from the open port to a clean stop."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

from flask import Flask
from waitress.server import create_server

from app.records.db import database
from app.records.transfer import MOST_EXPORT_BYTES
from app.settings import Settings, SetupError
from app.web.http import network
from app.web.http.lanes import Lanes

_log = logging.getLogger(__name__)

# Every open connection is looked at on every turn of waitress's loop, so idle ones must go.
_IDLE_SECONDS = 30
_MOST_HEADER_BYTES = 64 * 1024
_WINDOWS_CONNECTIONS = 500  # Its `select` watches 512 sockets at most.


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
    """Serve until SIGTERM or Ctrl+C, and let the requests in hand finish."""
    settings: Settings = app.config["SETTINGS"]
    server = create_server(
        app,
        sockets=[listener],
        ident="Wishdeck",
        threads=settings.threads,
        _dispatcher=Lanes(settings.threads) if settings.uses_sqlite else None,
        connection_limit=_make_room_for(settings.connections),
        asyncore_use_poll=True,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=_IDLE_SECONDS // 3,
        max_request_header_size=_MOST_HEADER_BYTES,
        # A little over, so that the site's own refusal comes first. Waitress's is a bare 413.
        max_request_body_size=max(settings.most_import_bytes, settings.most_request_bytes) + 2**20,
        # A whole export waits in a temporary file, so that a slow download holds no thread.
        outbuf_high_watermark=MOST_EXPORT_BYTES,
        **_proxy_options(settings),
    )
    gc.freeze()  # What start-up made is there for good, and need not be searched for garbage.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        on_ready()
        server.run()
    finally:
        database.disconnect(app)
        _log.info("Stopped.")


def _proxy_options(settings: Settings) -> dict[str, Any]:
    if not settings.trusted_proxy:
        return {}
    return {
        "trusted_proxy": settings.trusted_proxy,
        "trusted_proxy_count": settings.proxy_count,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }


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
