"""What a browser keeps: the manifest, the offline page, and the service worker that shows it."""

from flask import Blueprint, Response, render_template

blueprint = Blueprint("offline", __name__)


@blueprint.get("/offline")
def page() -> str:
    return render_template("offline/page.html")


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, so that it serves the whole site."""
    return _rendered("offline/service-worker.js", "text/javascript")


@blueprint.get("/site.webmanifest")
def manifest() -> Response:
    return _rendered("offline/site.webmanifest", "application/manifest+json")


def _rendered(template: str, mimetype: str) -> Response:
    headers = {"Cache-Control": "private, no-cache"}
    return Response(render_template(template), mimetype=mimetype, headers=headers)
