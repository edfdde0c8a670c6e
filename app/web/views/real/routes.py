"""The page, and pasting a whole layout into it."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app import searches
from app.coach.real_cards.hint import RealHint, real_hint
from app.coach.real_cards.real_game import BadTap, RealGame
from app.engine import Game, layouts
from app.i18n import _, ngettext
from app.web.http import limits
from app.web.http.visitors import is_htmx
from app.web.views.real.screen import Screen
from app.web.views.real.state import BadAddress, State

blueprint = Blueprint("real", __name__)

#: Presses made while an answer is on its way travel together.
_MAX_PRESSES = 60
_MAX_PASTE = 10_000


@blueprint.get("/<game:game>/real")
def show(game: Game) -> ResponseReturnValue:
    """Each `tap` is a button pressed on the page that the rest of the address describes."""
    presses = request.args.getlist("tap")
    try:
        state = State.read(game, request.args)
    except BadAddress as error:
        if is_htmx():
            raise
        return render_template("real/refused.html", game=game, cause=str(error)), 400
    try:
        for count, button in enumerate(presses, start=1):
            if count > _MAX_PRESSES:
                raise BadTap(_("That was too many taps at once. Please continue from here."))
            state = state.press(button)
    except BadTap as error:
        state, status = replace(state, refusal=str(error)), 422
    else:
        status = 200
        if presses and not state.refusal and not is_htmx():
            return redirect(address_of(state), 303)
    screen = Screen(state, _hint(state))
    page = "real/board.html" if is_htmx() else "real/page.html"
    return render_template(page, game=game, screen=screen), status


@blueprint.route("/<game:game>/real/layout", methods=["GET", "POST"])
def layout(game: Game) -> ResponseReturnValue:
    text, error = request.form.get("layout", ""), ""
    if len(text) > _MAX_PASTE:
        error = ngettext(
            "A layout may have at most {count} character.",
            "A layout may have at most {count} characters.",
            _MAX_PASTE,
        )
    elif request.method == "POST":
        try:
            table = layouts.read_layout(game, text).table
            return redirect(address_of(State(RealGame.from_table(game, table))), 303)
        except layouts.BadLayout as refusal:
            error = str(refusal)
    page = render_template(
        "real/paste.html" if is_htmx() else "real/paste_page.html",
        game=game,
        text=text,
        error=error,
        how_to_write=layouts.how_to_write(game),
        example=layouts.example(game),
    )
    return page, 400 if error else 200


@blueprint.app_template_global("real_address")
def address_of(state: State, **changes: str) -> str:
    return url_for("real.show", game=state.real.game, **state.query | changes)  # type: ignore[arg-type]


def _hint(state: State) -> RealHint | None:
    real = state.real
    if real.wanted or state.editing or real.win or real.game.is_won(real.table):
        return None
    limits.spend(limits.Rate.SEARCHES)
    *earlier, table = real.timeline.tables()
    return searches.run(real_hint, real.game, table, earlier, is_known=not real.unknown)
