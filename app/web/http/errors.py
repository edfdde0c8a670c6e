"""A friendly answer for everything that goes wrong."""

from contextlib import suppress

from flask import Flask, current_app, g, redirect, render_template, request
from sqlalchemy.exc import DatabaseError, DataError
from werkzeug import Response
from werkzeug.exceptions import BadHost, HTTPException, NotFound

from app import searches
from app.engine import EngineError
from app.i18n import N_, _
from app.records.db import database, faults
from app.records.errors import DamagedPlay, Refused, Stale
from app.records.people.preferences import Preferences
from app.web.http import logs, urls, visitors

_REFUSED = N_("We did not understand that"), N_("Part of that request was missing or damaged.")
_FAILED = (
    N_("Something went wrong"),
    N_("That was our fault. Your games are safe."),
)
_NOT_ALLOWED = N_("That cannot be done here"), N_("This address cannot be used in that way.")
#: The title for each status, and the message where `abort` was given none.
_WORDS = {
    403: _NOT_ALLOWED,
    404: (N_("Page not found"), N_("There is no page at this address.")),
    405: _NOT_ALLOWED,
    409: (N_("That cannot be done now"), N_("Another tab or device changed it. Please try again.")),
    410: (N_("Page not found"), N_("There is no page at this address.")),
    413: (N_("That is too large"), N_("Wishdeck cannot take so much at one time.")),
    429: (N_("Please wait"), N_("Please wait a moment.")),
    503: (N_("Please try again soon"), N_("Please wait a moment.")),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(BadHost, _bad_host)
    app.register_error_handler(EngineError, _refused)
    app.register_error_handler(Stale, _stale)
    app.register_error_handler(Refused, _not_now)
    app.register_error_handler(DamagedPlay, _damaged)
    app.register_error_handler(DataError, _unstorable)
    app.register_error_handler(searches.Busy, _busy)
    for kind in (*faults.UNAVAILABLE, DatabaseError):
        app.register_error_handler(kind, _database_fault)


def problem(status: int, title: str, message: str) -> Response:
    """A page; or for htmx the message alone, which the script shows without touching the table."""
    if visitors.is_htmx():
        return Response(message, status, mimetype="text/plain")
    g.preferences = Preferences()
    # After a fault the database may be what failed, and a flood should not reach it.
    if status < 500 and status != 429:
        with suppress(*faults.UNAVAILABLE, DatabaseError):
            g.preferences = visitors.current_visitor().preferences
    page = render_template("error.html", title=title, message=message)
    return Response(page, status, mimetype="text/html")


def _words_for(status: int) -> tuple[str, str]:
    title, message = _WORDS.get(status, _REFUSED if status < 500 else _FAILED)
    return _(title), _(message)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    g.spares_database = status >= 500 or status == 429
    title, message = _words_for(status)
    # The one that `abort` was given. The class's own description is English.
    response = problem(status, title, vars(error).get("description") or message)
    # Such as Allow and Retry-After.
    response.headers.extend(item for item in error.get_headers() if item[0] != "Content-Type")
    return response


def _not_found(error: NotFound) -> Response:
    """Find the page that a mangled link meant, or else say which part of it is wrong."""
    if request.method not in ("GET", "HEAD"):
        return _http_error(error)
    try:
        meant = urls.find_page(request.path)
    except EngineError as cause:
        return problem(404, _words_for(404)[0], str(cause))
    if meant and meant != request.path:
        return redirect(meant + request.full_path.removeprefix(request.path).removesuffix("?"), 301)
    return _http_error(error)


def _bad_host(_error: BadHost) -> Response:
    """No page, because its links cannot be built without a host."""
    return Response(_words_for(400)[1], 400, mimetype="text/plain")


def _refused(error: EngineError) -> Response:
    return problem(400, _words_for(400)[0], str(error))


def _unstorable(error: DataError) -> Response:
    """PostgreSQL refuses some values that SQLite takes, such as text with a NUL in it."""
    database.db.session.rollback()
    logs.warn(f"the database refused a value: {type(error.orig).__name__}")
    return problem(400, *_words_for(400))


def _database_fault(error: Exception) -> Response:
    g.spares_database = True
    is_damage = faults.is_damage(error)
    if not is_damage and not isinstance(error, faults.UNAVAILABLE):
        raise error  # A mistake of ours, such as a broken constraint, which is logged as a 500.
    logs.warn(f"the database is unavailable: {faults.reason_for(error, database.db.engine)}")
    if is_damage:
        current_app.extensions["met_damage"] = True
        return _come_back(
            _("Some saved games are damaged"),
            _("Wishdeck cannot read some saved games. Please tell the owner of this site."),
        )
    return _come_back(
        _("Please try again soon"),
        _("Wishdeck cannot reach the saved games just now. Your game is safe."),
    )


def _busy(error: searches.Busy) -> Response:
    if isinstance(error, searches.Broken):
        logs.warn(f"the search workers cannot run: {error}")
        return _come_back(
            _("Something went wrong"),
            _("The coach is not working. Please tell the owner of this site."),
        )
    logs.warn("too many searches are waiting")
    return _come_back(
        _("The coach is busy"), _("The coach is busy helping others. Please try again in a moment.")
    )


def _come_back(title: str, message: str) -> Response:
    response = problem(503, title, message)
    response.headers["Retry-After"] = "5"
    return response


def _not_now(error: Refused) -> Response:
    """Not 409, which tells a table's script that the answer is a newer board."""
    return problem(403, _words_for(409)[0], str(error))


def _stale(_error: Stale) -> Response:
    return problem(409, *_words_for(409))


def _damaged(_error: DamagedPlay) -> Response:
    return problem(
        422, _("This game is damaged"), _("Its moves cannot be read. Your other games are safe.")
    )
