"""The health check, for containers and load balancers."""

from flask import Blueprint, Response, current_app

from app.records.db import database

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> Response:
    """200 if every table answers and no request has met damage, else 503. It sets no cookie."""
    if current_app.extensions.get("met_damage"):
        return Response("The database is damaged.\n", 503, mimetype="text/plain")
    database.touch_tables()
    return Response("ok\n", mimetype="text/plain")
