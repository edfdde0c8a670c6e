"""Reading the board's form."""

import re

from werkzeug.datastructures import MultiDict

from app.engine import Game, MalformedMove, Step, quoted
from app.records.play.clicks import Button, Click, Press, StepBack

_BUTTONS: dict[str, Press] = {press.value: press for press in (*Button, *Step)}
_COUNT = re.compile("[0-9]{1,9}")
_CLICK_ID = re.compile("[0-9a-z]{8,32}")


def read_click(game: Game, form: MultiDict[str, str]) -> Click:
    selected, click_id = form.get("selected"), form.get("click", "")
    return Click(
        press=_press(game, form),
        version=(form.get("play", ""), _count(form.get("revision", ""), "revision")),
        selected=game.deck.card(selected) if selected else None,
        id=click_id if _CLICK_ID.fullmatch(click_id) else None,
    )


def _press(game: Game, form: MultiDict[str, str]) -> Press:
    if "card" in form:
        return game.deck.card(form["card"])
    if "back" in form:
        return StepBack(_count(form["back"], "move number"))
    name = form.get("do", "")
    if name not in _BUTTONS:
        raise MalformedMove(f"The table has no button called {quoted(name)}.")
    return _BUTTONS[name]


def _count(text: str, what: str) -> int:
    if not _COUNT.fullmatch(text):
        raise MalformedMove(f"{quoted(text)} is not a {what}.")
    return int(text)
