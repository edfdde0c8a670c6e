"""Games and deals in addresses: the exact forms, and the forms that people paste."""

import re
import unicodedata
from urllib.parse import unquote

from flask import Flask
from werkzeug.routing import BaseConverter

from app.engine import GAMES, Deal, Game, UnknownGame, find_game, parse_deal_number

_GAME_IDS = "|".join(sorted(GAMES, key=len, reverse=True))
_LINK = re.compile(r"([a-z][a-z-]*)/(\d+(?:[,.]\d+)*)(?![\d:]|\.\d)")
# "Monte Carlo 7", or the whole sentence that the Share button writes.
_NAME_AND_NUMBER = re.compile(
    r"(?:play )?([a-z][a-z ,-]{0,40}?)[ ,:]{0,3}(?:deal|no\.?|number)? ?(#? ?\d.*?)(?: on .*)?"
)
# What a sentence, a chat app or a tracker adds after a link.
_TRAILING = re.compile(r"(?:[&#].*)?$")
_PUNCTUATION = "/.,;:!?)]}>\"'*_”’…。 \t\r\n"


class GameConverter(BaseConverter):
    regex = f"(?:{_GAME_IDS})"

    def to_python(self, value: str) -> Game:
        return GAMES[value]

    def to_url(self, value: Game) -> str:
        return value.id


class DealConverter(BaseConverter):
    regex = f"(?:{_GAME_IDS})/[1-9][0-9]{{0,8}}"
    part_isolating = False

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
    """The path in lower case, without whatever got stuck to its end."""
    path = _TRAILING.sub("", unicodedata.normalize("NFKC", path).lower(), count=1)
    return "/" + "/".join(filter(None, path.rstrip(_PUNCTUATION).split("/")))


def read_deal(text: str, game: Game) -> Deal:
    """A link to any Wishdeck, a game's name and a number, or a number in the game given."""
    plain = unicodedata.normalize("NFKC", unquote(text)).lower().strip()
    if links := _LINK.findall(plain):
        name, number = next((link for link in links if link[0] in GAMES), links[0])
        return Deal(find_game(name), parse_deal_number(number))
    if named := _NAME_AND_NUMBER.fullmatch(plain):
        if named[1].strip(" ,") not in ("deal", "no", "number"):
            game = find_game(named[1])
        return Deal(game, parse_deal_number(named[2]))
    if "://" in plain:
        raise UnknownGame("That link is not a deal's link, which ends in a game and a number.")
    return Deal(game, parse_deal_number(text))
