"""A site of one's own to point a browser at, and playing on it by clicks."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.types import WSGIApplication

from playwright.sync_api import Page
from werkzeug.serving import make_server

from app.engine import Move
from app.settings import Settings
from app.web import create_app


@contextmanager
def serving(app: WSGIApplication) -> Iterator[str]:
    """The app's address, on a free port of this machine."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


@contextmanager
def scratch_site() -> Iterator[str]:
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        serving(create_app(Settings(data_dir=Path(folder)))) as address,
    ):
        yield address


def settle(page: Page) -> None:
    """Wait until every click has been answered."""
    busy = ".htmx-request:not([data-background]), [data-waiting]"
    page.wait_for_function("busy => !document.querySelector(busy)", arg=busy)


def click(page: Page, selector: str) -> None:
    """A deliberate press. A key goes first, so that it is never taken for a double tap."""
    page.keyboard.press("Shift")
    page.click(selector)
    settle(page)


def selectors(moves: Iterable[Move]) -> Iterator[str]:
    """The markup hook of each button to press, in order."""
    for move in moves:
        for press in move.presses:
            yield f'button[data-{"card" if move.cards else "action"}="{press}"]'
