"""Where the coach's searches run: in a server, in worker processes, so that they slow no click.

Without `pooled`, as in a command or a test client, a search is a plain call.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from app import i18n

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Waiting = Callable[[], AbstractContextManager[object]]

WORKERS = 2
#: Searches that may run or wait at once. Each holds a request's thread meanwhile.
MAX_SEARCHES = 16
#: A search that is still in its asker's queue, or in the workers', after so long is given up.
WAIT_SECONDS = 5


class Busy(Exception):
    """The search could not be started soon."""


class Broken(Busy):
    """The workers cannot be started, or they die."""


class _Share:
    """What one asker has in the pool."""

    def __init__(self) -> None:
        self.places = 0
        #: The rest wait outside the workers' queue, so another asker is never behind them.
        self.turns = threading.Semaphore(WORKERS)


class _Pool:
    def __init__(self, waiting: _Waiting, asker: Callable[[], str]) -> None:
        self._waiting, self._asker = waiting, asker
        self._shares: dict[str, _Share] = {}
        self._lock = threading.Lock()
        self.executor = _new_executor()
        #: None before the first search.
        self.last_search_ran: bool | None = None

    def run(self, search: Callable[[], _T]) -> _T:
        with self._place() as share, self._waiting():
            if not share.turns.acquire(timeout=WAIT_SECONDS):
                raise Busy
            try:
                # Searches are pure, so one whose worker has died may be run again.
                with suppress(Broken):
                    return self._try(search)
                return self._try(search)
            finally:
                share.turns.release()

    @contextmanager
    def _place(self) -> Iterator[_Share]:
        """An asker leaves a place free for every three that it holds, so a newcomer finds one."""
        asker = self._asker()
        with self._lock:
            free = MAX_SEARCHES - sum(share.places for share in self._shares.values())
            share = self._shares.get(asker) or _Share()
            if share.places >= 3 * free:
                raise Busy
            share.places += 1
            self._shares[asker] = share
        try:
            yield share
        finally:
            with self._lock:
                share.places -= 1
                if not share.places:
                    del self._shares[asker]

    def _try(self, search: Callable[[], _T]) -> _T:
        executor = self.executor
        try:
            future = executor.submit(search)
            if wait([future], WAIT_SECONDS).not_done and future.cancel():
                raise Busy
            result = future.result()
        except (BrokenExecutor, OSError) as error:
            self.last_search_ran = False
            with self._lock:
                if self.executor is executor:
                    self.executor = _new_executor()
            raise Broken(str(error)) from error
        self.last_search_ran = True
        return result


_pool: _Pool | None = None


def run(search: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """The result of a pure, module-level function whose arguments and result can be pickled.

    A worker imports the function's module, so keep Flask and SQLAlchemy out of that.
    """
    call = partial(search, *args, **kwargs)
    return _pool.run(partial(_in_language, i18n.language(), call)) if _pool else call()


def can_run() -> bool:
    """Unless the last search ran, it tries one. Workers that are only busy are well."""
    if _pool and not _pool.last_search_ran:
        with suppress(Busy):
            run(os.getpid)
    return not _pool or _pool.last_search_ran is not False


def _in_language(language: str, call: Callable[[], _T]) -> _T:
    with i18n.use_language(language):
        return call()


@contextmanager
def pooled(waiting: _Waiting = nullcontext, asker: Callable[[], str] = str) -> Iterator[None]:
    """Send searches to workers, which start when first needed. Callers wait inside `waiting`.

    `asker` names whoever is asking now, and each name gets a fair share of the workers.
    """
    global _pool
    _pool = pool = _Pool(waiting, asker)
    try:
        yield
    finally:
        _pool = None
        pool.executor.shutdown(cancel_futures=True)


def _new_executor() -> ProcessPoolExecutor:
    # A worker begins by entering the server's folder, which may be gone or closed to this user.
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir(os.sep)
    # Not forked: a fork would inherit the server's sockets, and locks that other threads hold.
    return ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole process group.
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # So does closing the terminal.
        os.nice(5)  # Where a click and a search want the same core, the click gets it.
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    """A server that is killed outright cannot end its workers."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
