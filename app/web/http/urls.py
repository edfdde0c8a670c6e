"""Games and deals in addresses, and finding the page that a mangled address meant."""

import re
import unicodedata
from contextlib import suppress
from itertools import islice

from flask import Flask, current_app
from werkzeug.routing import BaseConverter, Map

from app.engine import GAMES, Deal, EngineError, Game, UnknownGame, find_game, parse_deal_number

#: No page has a longer path. The cap comes first because normalising can take quadratic time.
_LONGEST_PATH = 500
WHOLE_TOKEN = "[0-9a-f]{32}"
#: Where a link may end, and the sentence around it go on.
_END = re.compile(
    rf"""
      (?<=/{WHOLE_TOKEN})[^/]   # Anything after a token.
    | (?<!\d)[ ,.'_]           # A mark that may group digits, unless it stands between two.
    | [ ,.'_](?!\d)
    | -(?![a-z0-9])
    | [^\w/ ,.'-]              # Any other mark.
    | (?<=[a-z0-9])[^\Wa-z0-9_] # Another script.
    | $
    """,
    re.VERBOSE,
)
#: A file's name has a full stop in it, so the first of those places may be too early.
_ENDS_TRIED = 3


def _any_game() -> str:
    return f"(?:{'|'.join(map(re.escape, GAMES))})"


class GameConverter(BaseConverter):
    def __init__(self, map: Map) -> None:
        super().__init__(map)
        self.regex = _any_game()

    def to_python(self, value: str) -> Game:
        return GAMES[value]

    def to_url(self, value: Game) -> str:
        return value.id


class DealConverter(BaseConverter):
    part_isolating = False

    def __init__(self, map: Map) -> None:
        super().__init__(map)
        self.regex = f"{_any_game()}/[1-9][0-9]{{0,8}}"

    def to_python(self, value: str) -> Deal:
        game, number = value.split("/")
        return Deal(GAMES[game], int(number))

    def to_url(self, value: Deal) -> str:
        return f"{value.game.id}/{value.number}"


class TokenConverter(BaseConverter):
    """128 random bits in lower-case hexadecimal: a play's uid, for one.

    One that was cut short or mistyped matches too, so that its own page can say what is wrong.
    """

    regex = "(?:[0-9a-f]{1,32}|[0-9a-z]{16,32})"


class WordsConverter(BaseConverter):
    """As in `last-partner`. Flask's own would also take a number with a stray mark after it."""

    regex = "[a-z]+(?:-[a-z]+)*"


def init_app(app: Flask) -> None:
    app.url_map.converters.update(
        game=GameConverter, deal=DealConverter, token=TokenConverter, words=WordsConverter
    )


def find_page(path: str) -> str | None:
    """The page's own path, without what a sentence, a chat app or a tracker did to it.

    Raises `EngineError` if the fault is in a game's name or a deal's number.
    """
    path = unicodedata.normalize("NFKC", path[:_LONGEST_PATH]).lower()
    name, slash, rest = path.lstrip("/").partition("/")
    if slash:
        with suppress(UnknownGame):  # In another language, a name may hold what looks like an end.
            name = find_game(name).id
    path, faults = f"/{name}{slash}{rest}", []
    for end in islice(_END.finditer(path), _ENDS_TRIED):
        try:
            if page := _page_at(path[: end.start()]):
                return page
        except EngineError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return None


def is_own_address(text: str) -> bool:
    """Whether a form may send the browser there. `//` and `/\\` begin another site's address."""
    return bool(re.fullmatch(r"/(?![/\\])[!-~]*", text))


def _page_at(path: str) -> str | None:
    routes = current_app.url_map.bind("")
    name, *rest = [part for part in path.split("/") if part] or [""]
    if name and not any(rule.rule.split("/")[1] == name for rule in routes.map.iter_rules()):
        name = find_game(name).id
        if rest and not routes.test(f"/{name}/{rest[0]}", "GET"):
            rest[0] = str(parse_deal_number(rest[0]))
    meant = "/".join(("", name, *rest))
    return meant if routes.test(meant, "GET") else None
