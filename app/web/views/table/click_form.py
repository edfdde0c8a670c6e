"""Reading the clicks of the board's form."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from app.engine import (
    GAMES,
    LAST_DEAL,
    Card,
    Deal,
    Game,
    MalformedMove,
    Step,
    quoted,
)
from app.i18n import _, ngettext
from app.records.play.clicks import (
    Button,
    Click,
    Drag,
    Press,
    StepBack,
)
from app.web.views.table.client_rules import places_by_id

#: As in outbox.js. So many take about 25 KB.
MAX_CLICKS = 256

_BUTTONS: dict[str, Press] = {press.value: press for press in (*Button, *Step)}
_COUNT = re.compile("[0-9]{1,9}")
_CLICK_ID = re.compile("[0-9a-z]{8,32}")
_TABLE_PATH = re.compile("/([^/]+)/([0-9]{1,10})")
_MAX_HINT_LENGTH = 32


class Form(NamedTuple):
    #: The play and revision that the page showed before the first of the clicks.
    version: tuple[str, int]
    #: That play's moves and cursor. A page of an earlier release does not tell them.
    position: tuple[str, int] | None
    selected: tuple[Card, ...]
    hinted: str
    clicks: list[Click]
    #: It is a piece of a long outbox, and not the last.
    has_more: bool
    #: When the page was drawn on which the first click was made: see stamps.py.
    opened: str

    @property
    def ids(self) -> list[str]:
        return [click.id or "" for click in self.clicks]


def read_form(game: Game, form: MultiDict[str, str]) -> Form:
    earlier = form.getlist("earlier")
    if len(earlier) >= MAX_CLICKS:
        raise MalformedMove(
            ngettext(
                "The table takes at most {count} click at a time.",
                "The table takes at most {count} clicks at a time.",
                MAX_CLICKS,
            )
        )
    clicks: list[Mapping[str, str]] = [*(dict(parse_qsl(text)) for text in earlier), form]
    return Form(
        (form.get("play", ""), _count(form.get("revision", ""))),
        (form.get("moves", ""), _count(form["cursor"])) if "cursor" in form else None,
        tuple(map(game.deck.card, form.get("selected", "").split()[: max(game.take_sizes)])),
        form.get("hinted", "")[:_MAX_HINT_LENGTH],
        [Click(_press(game, click), _id(click), _age(click), _kept(click)) for click in clicks],
        "more" in form,
        form.get("opened", ""),
    )


def _press(game: Game, click: Mapping[str, str]) -> Press:
    if "card" in click:
        return game.deck.card(click["card"])
    if "drag" in click:
        card, _dash, onto = click["drag"].partition("-")
        return Drag(game.deck.card(card), game.deck.card(onto))
    if "top" in click:
        if place := places_by_id(game).get(click["top"]):
            return place
        raise MalformedMove(_("The table has no place called {name}.", name=quoted(click["top"])))
    if "back" in click:
        return StepBack(_count(click["back"]))
    if "rewind" in click:
        return StepBack(_count(click["rewind"]), with_hint=False)
    name = click.get("do", "")
    if name not in _BUTTONS:
        raise MalformedMove(_("The table has no button called {name}.", name=quoted(name)))
    return _BUTTONS[name]


def _id(click: Mapping[str, str]) -> str | None:
    return click["click"] if _CLICK_ID.fullmatch(click.get("click", "")) else None


def _count(text: str) -> int:
    if not _COUNT.fullmatch(text):
        raise MalformedMove(_("{text} is not a revision or a move number.", text=quoted(text)))
    return int(text)


def _age(click: Mapping[str, str]) -> timedelta:
    age = click.get("age", "")
    return timedelta(seconds=int(age) if _COUNT.fullmatch(age) else 0)


def _kept(click: Mapping[str, str]) -> Deal | None:
    path = _TABLE_PATH.fullmatch(click.get("kept", ""))
    if path and path[1] in GAMES and 1 <= int(path[2]) <= LAST_DEAL:
        return Deal(GAMES[path[1]], int(path[2]))
    return None
