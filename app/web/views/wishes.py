"""The wish book. The server sees a wish only when its player presses a button that says so."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine import GAMES
from app.i18n import LANGUAGES, N_, _, language, locale_of
from app.records.db.models.plays import Play, Result
from app.records.errors import Refused
from app.records.history import wishes
from app.web.http.visitors import current_visitor, is_htmx, own_play

blueprint = Blueprint("wishes", __name__)

_SOME_STAY = N_(
    "Some wishes cannot be stored, because they are damaged or far too long. "
    "They stay in this browser."
)


@blueprint.get("/wishes")
def show() -> str:
    return _book()


@blueprint.get("/wishes/won/<token:uid>")
def after_win(uid: str) -> str:
    """The book, with a field for a wish that no script has noted."""
    win = _own_win(uid)
    return _book(None if wishes.granted_by(win.player_id, uid) else win)


@blueprint.post("/wishes/won/<token:uid>")
def keep(uid: str) -> ResponseReturnValue:
    win = _own_win(uid)
    try:
        text = wishes.read_text(request.form.get("text", ""))
        day, path = win.day or current_visitor().today, f"/{win.game}/{win.number}"
        wishes.keep(current_visitor(), [wishes.Wish(text, day, path, win.uid)])
    except Refused as error:
        if is_htmx():
            raise
        return _book(win, str(error)), 422
    if is_htmx():
        return "", 204
    flash(N_("Your wish is stored in your wish book."), "wish-stored")
    return redirect(url_for(".show"), 303)


@blueprint.post("/wishes/move")
def move() -> ResponseReturnValue:
    """Store wishes from the browser's book. The answer says of each whether it is stored now."""
    if "left" in request.form:  # The script has sent them all, and asks for the book.
        if request.form.get("left", type=int):
            flash(_SOME_STAY, "wishes-left")
        return redirect(url_for(".show"), 303)
    names = wishes.Wish.__struct_fields__
    entries = zip(*map(request.form.getlist, names), strict=False)
    read = [wishes.read_wish(dict(zip(names, entry, strict=True))) for entry in entries]
    if sound := [wish for wish in read if wish]:
        wishes.keep(current_visitor(), sound)
    return [wish is not None for wish in read]


@blueprint.get("/wishes/delete")
@blueprint.get("/wishes/<token:key>/delete")
def confirm_delete(key: str | None = None) -> ResponseReturnValue:
    book = wishes.wishes_of(current_visitor().player_id)
    wish = next((wish for wish in book if wish.key == key), None)
    if key and not wish:
        return redirect(url_for(".show"))
    return render_template("wishes/delete.html", wish=wish)


@blueprint.post("/wishes/delete")
@blueprint.post("/wishes/<token:key>/delete")
def delete(key: str | None = None) -> ResponseReturnValue:
    wishes.remove(current_visitor(), key)
    flash(N_("Deleted."), "wish-deleted" if key else "wishes-deleted")
    return redirect(url_for(".show"), 303)


def _own_win(uid: str) -> Play:
    play = own_play(uid)
    if play.result is not Result.WON or not GAMES[play.game].begins_with_wish:
        abort(404, _("You can store a wish only for a game of The Wish that you won."))
    return play


def _book(win: Play | None = None, error: str = "") -> str:
    return render_template(
        "wishes/book.html",
        wishes=wishes.wishes_of(current_visitor().player_id),
        win=win,
        error=error,
        longest=wishes.LONGEST_WISH,
        most=wishes.MAX_WISHES,
        locale=_tag(language()),
        locales=map(_tag, LANGUAGES),
    )


def _tag(code: str) -> str:
    return str(locale_of(code)).replace("_", "-")
