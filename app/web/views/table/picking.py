"""Picking cards on a table that is not stored: a puzzle's, or a tutorial's."""

from contextlib import suppress

from flask import request

from app.engine import EngineError, Game, Pick, Table, pick
from app.records.db.transactions import transaction
from app.web.http.visitors import current_visitor

#: More presses than a hand can make before the answer to the first.
_MAX_PRESSES = 20


def pick_from_form(game: Game, table: Table) -> Pick:
    """`selected` may hold presses that have had no answer yet, so each is played in turn."""
    form, picked = request.form, Pick()
    codes = [*form.get("selected", "").split(), form.get("card", "")]
    with transaction():  # It ends here, so that no search holds a connection.
        one_tap = "drag" not in form and current_visitor().preferences.one_tap
    for code in (form["drag"].split("-") if "drag" in form else codes)[-_MAX_PRESSES:]:
        with suppress(EngineError):  # No such card is free, so no button sent it.
            picked = pick(game, table, picked.selected, game.deck.card(code), one_tap=one_tap)
        if picked.move:
            break
    return picked
