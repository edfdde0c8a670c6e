"""The player's data: taking it away, bringing it back, and deleting it."""

import errno
from collections.abc import Iterator
from threading import BoundedSemaphore
from typing import Any

from babel.units import format_unit
from flask import (
    Blueprint,
    abort,
    current_app,
    flash,
    redirect,
    render_template,
    request,
    session,
    stream_with_context,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from app.i18n import N_, _, language, locale_of, sentences
from app.records.errors import BadExport, Refused
from app.records.people import deleting, devices, linking, players, summary
from app.records.people.copies import Arrival
from app.records.transfer import exports, imports
from app.web.http import limits, logs
from app.web.http.device_cookie import has_cookies
from app.web.http.visitors import current_visitor, is_htmx
from app.web.views.devices import ask_again

blueprint = Blueprint("data", __name__)

#: Waitress's `outbuf_overflow`. It spools a larger piece, and all that follows, to a temporary
#: file. Smaller ones that a quick reader keeps up with would pile up in memory instead.
_PIECE_BYTES = 2**20
#: An export of more plays than this keeps a thread for seconds, so only two may run at once.
LONG_EXPORT = 2000
_long_exports = BoundedSemaphore(2)
#: An import holds its file in memory.
_imports = BoundedSemaphore(2)
_NO_ROOM = N_("This site has no room for that file just now. Please try later.")


@blueprint.url_value_preprocessor
def _allow_a_large_upload(endpoint: str | None, _values: dict[str, Any] | None) -> None:
    """This runs before anything reads the form."""
    if endpoint == "data.upload" and request.mimetype == "multipart/form-data":
        limits.spend(limits.Rate.IMPORTS)
        request.max_content_length = _max_bytes()


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return show(_why_too_large()), 413


@blueprint.errorhandler(OSError)
def _no_room(error: OSError) -> ResponseReturnValue:
    """An upload and an export each wait in a temporary file."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        raise error
    logs.warn("there is no room for temporary files")
    return show(_(_NO_ROOM)), 507


@blueprint.get("/privacy")
def privacy() -> str:
    settings = current_app.config["SETTINGS"]
    backups = settings.keep_backups if settings.uses_sqlite else 0
    return render_template("data/privacy.html", backups=backups)


@blueprint.get("/data")
def show(error: str = "") -> str:
    visitor = current_visitor()
    return render_template(
        "data/page.html",
        plays=summary.count_plays(visitor.player_id),
        parts=len(exports.parts_of(visitor, _max_bytes())),
        key_dates=linking.keys_of(visitor.player_id).dates,
        max_bytes=_max_bytes(),
        max_size=_max_size(),
        room=limits.room_for_upload(),
        too_large=_why_too_large(),
        no_room=_(_NO_ROOM),
        error=error,
    )


@blueprint.get("/data/export.json")
def export_json() -> Response:
    visitor = current_visitor()
    parts = exports.parts_of(visitor, _max_bytes())
    part = request.args.get("part", 1, type=int)
    if not 1 <= part <= len(parts):
        abort(404, _("Your history has no such part."))
    ending = f"-part-{part}-of-{len(parts)}.json" if len(parts) > 1 else ".json"
    chosen = parts[part - 1]
    return _download(exports.as_json(visitor, chosen), len(chosen.ids), "application/json", ending)


@blueprint.get("/data/export.csv")
def export_csv() -> Response:
    parts = exports.parts_of(current_visitor(), _max_bytes())
    return _download(
        exports.as_csv(parts), sum(len(part.ids) for part in parts), "text/csv", ".csv"
    )


@blueprint.post("/data/import")
def upload() -> ResponseReturnValue:
    visitor, file = current_visitor(), request.files.get("file")
    if not file:
        return show(_("Choose a file first.")), 400
    if not _imports.acquire(blocking=False):
        busy = _("Other histories are being imported just now. Please try again in a minute.")
        return show(busy), 503
    try:
        report = imports.import_history(visitor, file.stream)
    except (BadExport, Refused) as error:
        return show(str(error)), 400
    finally:
        _imports.release()
    counts = {arrival.name.lower(): report.arrivals[arrival] for arrival in Arrival}
    return render_template("data/import.html", report=report, **counts)


@blueprint.get("/data/import")
def after_import() -> Response:
    """A report is not kept, so its address leads back to the form."""
    return redirect(url_for(".show"))


@blueprint.get("/data/delete")
def confirm_delete() -> str:
    visitor = current_visitor()
    return render_template(
        "data/delete.html",
        history=summary.summary_of(visitor),
        stamp=devices.stamp_of(visitor),
    )


@blueprint.post("/data/delete")
def delete() -> Response:
    visitor, shown = current_visitor(), request.form.get("shown", "")
    if visitor.player_id is None and players.on_device(visitor.device_id):
        # The page showed no history, or one that has since been deleted or joined to another.
        was_empty = shown == summary.summary_of(visitor).stamp
        return _ask_again(url_for(".confirm_delete" if was_empty else "players.show"))
    if not deleting.delete_everything(visitor, shown):
        return _ask_again(url_for(".confirm_delete"))
    session.clear()
    flash(N_("Everything is deleted."), "all-deleted")
    is_shared = players.on_device(current_visitor().device_id)
    return _see_other(url_for("players.show" if is_shared else "history.show"))


@blueprint.get("/data/stamp")
def stamp() -> Response:
    """For a browser that asked to delete everything and never heard the answer."""
    if not has_cookies():
        abort(400)  # Without its cookie, a history that is still here would look deleted.
    return Response(devices.stamp_of(current_visitor()), mimetype="text/plain")


def _ask_again(address: str) -> Response:
    again = ask_again(address)
    return Response(headers={"HX-Refresh": "true"}) if is_htmx() else again


def _max_bytes() -> int:
    return int(current_app.config["SETTINGS"].max_import_bytes)


def _why_too_large() -> str:
    return sentences(
        _("The file is larger than {size}, the most that this site takes.", size=_max_size()),
        _("Export it again to get smaller files, or ask whoever runs this site to allow more."),
    )


def _max_size() -> str:
    locale = locale_of(language())
    return format_unit(_max_bytes() / 10**6, "digital-megabyte", "short", locale=locale)


def _download(chunks: Iterator[str], plays: int, mimetype: str, ending: str) -> Response:
    is_long = plays > LONG_EXPORT
    if is_long and not _long_exports.acquire(blocking=False):
        busy = _("Other long histories are being saved just now. Please try again in a minute.")
        abort(503, busy, retry_after=60)
    response = Response(stream_with_context(_in_pieces(chunks)), mimetype=mimetype)
    if is_long:
        response.call_on_close(_long_exports.release)
    name = f"wishdeck-{current_visitor().today}{ending}"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def _in_pieces(chunks: Iterator[str]) -> Iterator[bytes]:
    piece = bytearray()
    for chunk in chunks:
        piece += chunk.encode()
        if len(piece) > _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)


def _see_other(url: str) -> Response:
    """After a POST, send the whole window to another page, also from htmx."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)
