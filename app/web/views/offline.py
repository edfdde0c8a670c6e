"""The page for when there is no connection, and the service worker that keeps and shows it."""

from flask import Blueprint, Response, render_template

blueprint = Blueprint("offline", __name__)


@blueprint.get("/offline")
def page() -> str:
    return render_template("offline/page.html")


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, so that it serves the whole site. It changes with the static files."""
    script = render_template("offline/service-worker.js")
    return Response(script, mimetype="text/javascript", headers={"Cache-Control": "no-cache"})
