"""The health check, for containers and load balancers."""

from flask import Blueprint, Response

from app.records.db import database

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> Response:
    """200 if the database answers, else 503. It sets no cookie."""
    database.touch()
    return Response("ok\n", mimetype="text/plain")
