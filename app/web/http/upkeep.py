"""What a server on SQLite does beside serving: the daily backup, and mending damaged caches."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from app.records.db import daily_backups, faults, salvage, site_lock
from app.records.db.database import db
from app.records.db.models.plays import Play
from app.settings import Settings, SetupError

_log = logging.getLogger(__name__)

_LOOK_SECONDS = 10
#: A backup or a mending that fails has read the whole database, so it is not soon tried again.
_RETRY_SECONDS = 600
_STOP_SECONDS = 3


@contextmanager
def running(app: Flask) -> Iterator[None]:
    settings: Settings = app.config["SETTINGS"]
    if not settings.uses_sqlite:
        yield
        return
    stop = threading.Event()
    thread = threading.Thread(target=_keep_up, args=(app, stop), name="upkeep", daemon=True)
    with site_lock.held(settings, site_lock.SERVING):
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(_STOP_SECONDS)


def _keep_up(app: Flask, stop: threading.Event) -> None:
    next_look = time.monotonic() + _LOOK_SECONDS
    knew_of_damage = False
    while not stop.wait(1):
        is_news = app.extensions.get("met_damage") and not knew_of_damage
        if is_news or time.monotonic() >= next_look:
            next_look = time.monotonic() + (_LOOK_SECONDS if look_after(app) else _RETRY_SECONDS)
            knew_of_damage = bool(app.extensions.get("met_damage"))


def look_after(app: Flask) -> bool:
    """Do what is due. Returns whether all is well."""
    try:
        app.extensions["sqlite_file"].check_in_place()
        if not app.extensions.get("met_damage"):
            try:
                _back_up(app)
                return True
            except faults.DamagedDatabase:
                app.extensions["met_damage"] = True
        if not salvage.mend(app.extensions["sqlite_file"].path):
            raise SetupError(f"the database is damaged. {faults.RESTORE}")
        del app.extensions["met_damage"]
        _back_up(app)
    except site_lock.InUse:
        pass  # Another process is making it.
    except (SetupError, OSError, sqlite3.Error, SQLAlchemyError) as error:
        _log.warning("No backup can be made: %s", error)
        return False
    return True


def _back_up(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    made = [folder.name for folder in daily_backups.newest_first(settings)]
    if not settings.keep_backups or daily_backups.today() in made:
        return
    with app.app_context(), faults.explained(db.engine):
        has_games = db.session.scalar(select(Play.id).limit(1)) is not None
    # Once begun they go on, even with no games, so that what was deleted leaves the backups.
    if has_games or made:
        daily_backups.make(settings, str(app.secret_key))
