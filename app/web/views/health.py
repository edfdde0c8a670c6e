"""The health check, for containers and load balancers."""

import threading

from flask import Blueprint, Response, current_app

from app import searches
from app.records.db import database, faults, site_key
from app.web.http import logs

blueprint = Blueprint("health", __name__)

#: Anybody may ask, and a flood of checks must not keep clicks from writing.
_one_at_a_time = threading.Lock()


@blueprint.get("/healthz")
def check() -> Response:
    """200 if a move could be saved and searches can run, else 503. It sets no cookie."""
    if current_app.extensions.get("met_damage"):
        return Response(f"The database is damaged. {faults.RESTORE}\n", 503, mimetype="text/plain")
    if not searches.can_run():
        return Response("The search workers cannot run.\n", 503, mimetype="text/plain")
    if (file := current_app.extensions["sqlite_file"]) and (reason := file.why_unwritable()):
        logs.warn(f"the database is unavailable: {reason}")
        return Response("The database cannot be written.\n", 503, mimetype="text/plain")
    with _one_at_a_time:
        database.touch_tables()
        site_key.try_a_write()
    return Response("ok\n", mimetype="text/plain")
