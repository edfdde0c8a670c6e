"""How long a request waits for a lock in the database.

Requests queue for threads. If each waited out a long lock in turn, the last would hear of it
minutes later. So once one has waited in vain, those behind it try once and do not wait.
"""

import time
from typing import Any

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.pool import ConnectionPoolEntry

from app.records.db import faults

#: The longest wait: less than the browser's for a click, so that it hears the cause.
BUSY_SECONDS = 6
#: Long enough to answer a full queue.
_HURRY_SECONDS = 4


def limit(engine: Engine) -> None:
    is_sqlite = engine.dialect.name == "sqlite"
    statement = "PRAGMA busy_timeout = {}" if is_sqlite else "SET lock_timeout = {}"
    hurry_until = 0.0

    @event.listens_for(engine, "handle_error")
    def note_timeout(context: ExceptionContext) -> None:
        nonlocal hurry_until
        if faults.is_lock_timeout(context.original_exception) and time.monotonic() > hurry_until:
            hurry_until = time.monotonic() + _HURRY_SECONDS

    @event.listens_for(engine, "checkout")
    def set_wait(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
        milliseconds = 1 if time.monotonic() < hurry_until else BUSY_SECONDS * 1000
        if record.info.get("lock_wait") != milliseconds:
            connection.execute(statement.format(milliseconds))
            connection.commit()
            record.info["lock_wait"] = milliseconds
