"""Games and deals in addresses, and tidying an address that was mangled on its way here."""

import re
import unicodedata

from flask import Flask
from werkzeug.routing import BaseConverter, Map

from app.engine import GAMES, Deal, Game

#: No page has a longer path. The cap comes first because normalising can take quadratic time.
_LONGEST_PATH = 500
_PUNCTUATION = "/.,;:!?)]}>\"'*_”’…。 \t\r\n"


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
    """128 random bits in lower-case hexadecimal: a play's uid, for one."""

    regex = "[0-9a-f]{32}"


def init_app(app: Flask) -> None:
    app.url_map.converters.update(game=GameConverter, deal=DealConverter, token=TokenConverter)


def tidy_path(path: str) -> str:
    """The path in lower case, without what a sentence, a chat app or a tracker added to its end."""
    path = unicodedata.normalize("NFKC", path[:_LONGEST_PATH]).lower()
    path = path.partition("&")[0].partition("#")[0]
    return "/" + "/".join(filter(None, path.rstrip(_PUNCTUATION).split("/")))
