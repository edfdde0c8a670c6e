"""Which of waitress's threads takes a request, when the database is SQLite.

A click there is all Python and waits for nothing, so threads that share clicks only pass the
interpreter and the write lock to and fro: one thread serves half as many again as four.
"""

import re
from typing import Any

from waitress.task import ThreadedTaskDispatcher

_TABLE = re.compile(r"/[a-z-]+/[0-9]+")
_MAY_SEARCH = re.compile(rb"\bdo=(?:hint|new)\b")
_LONGEST_CLICK = 1024


class Lanes(ThreadedTaskDispatcher):
    """Clicks have one thread to themselves. Whatever may take long shares the others."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        self._clicks = ThreadedTaskDispatcher()
        self._clicks.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        """The task is a connection, and its first request the one to be served."""
        if is_quick_click(task.requests[0]):
            self._clicks.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self._clicks.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


def is_quick_click(request: Any) -> bool:
    if request.error or request.body_rcv is None or not _TABLE.fullmatch(request.path):
        return False
    return not _MAY_SEARCH.search(request.body_rcv.getbuf().get(_LONGEST_CLICK))
