"""Choosing a language."""

from urllib.parse import quote

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from app.i18n import LANGUAGES, _
from app.web.http.urls import is_own_address
from app.web.http.visitors import current_visitor

blueprint = Blueprint("language", __name__)


@blueprint.get("/language")
def show() -> str:
    return render_template("language.html")


@blueprint.post("/language")
def choose() -> Response:
    if (code := request.form.get("language")) not in LANGUAGES:
        abort(400, _("Wishdeck does not have that language."))
    current_visitor().save_preferences({"language": code})
    back = request.form.get("back", "")
    return redirect(back if is_own_address(back) else url_for("home.show"), 303)


@blueprint.app_template_global()
def this_page() -> str:
    """Where to come back to. A page that answered a form may have no address of its own."""
    if request.method != "GET" and request.endpoint != "table.click":
        return url_for("home.show")
    # A language in the address would outrank the one that is about to be chosen.
    fields = (field for field in request.query_string.split(b"&") if not field.startswith(b"lang="))
    query = quote(b"&".join(fields), safe="%&=+")
    return quote(request.script_root + request.path) + (query and f"?{query}")
