"""What people paste into "Go to a deal": a number, a name, a link, or a message that holds one."""

import re
import time
import unicodedata
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from app.engine import GAMES, Deal, EngineError, Game, UnknownGame, find_game, parse_deal_number

#: Room for the longest link to a real pack, and a message around it.
LONGEST_PASTE = 4000

# Each pattern starts only where a word does, and never gives characters back, so it is linear.
_NAME = r"(?<![a-z-])([a-z-]++)"
_DEAL_LINK = re.compile(rf"{_NAME}/(\d++(?:[,.]\d++)*+)(?!:)")
_PAGE_LINK = re.compile(
    rf"{_NAME}/(daily(?:/\d{{4}}-\d\d-\d\d)?|real(?:\?[\w=&.-]*+)?)(?![a-z])", re.ASCII
)
_RESULT_LINK = re.compile(r"(?<![^\s/])([^\s/]*+)/plays/([0-9a-f]*+)")
# This one backtracks, so it is tried on short text only.
_NAME_AND_NUMBER = re.compile(
    r"(?:play )?([a-z][a-z ,-]{0,40}?)[ ,:]{0,3}(?:deal|no\.?|number)? ?(#? ?\d.*?)(?: on .*)?"
)
_LONGEST_NAME_AND_NUMBER = 120
_DAY = r", the daily deal for (\d\d? [a-z]{3,9} \d{4})"
_NUMBER = r"(?: #|, number )(\d++(?:,\d{3})*+)(?![.,]\d| \d{3})"


class ResultLink(NamedTuple):
    #: With any port. Empty if the path alone was pasted.
    host: str
    token: str


class Paste:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_PASTE:
            raise EngineError(f"That is over {LONGEST_PASTE:,} characters. Paste just the link.")
        self._text = text
        self._plain = unicodedata.normalize("NFKC", unquote(text)).lower().strip()

    def result(self) -> ResultLink | None:
        link = _RESULT_LINK.search(self._plain)
        return ResultLink(*link.groups()) if link else None

    def page(self) -> str | None:
        """The path of a daily deal or a real pack, which any Wishdeck can open."""
        links = _PAGE_LINK.findall(self._plain)
        paths = (f"/{name}/{page.rstrip('.')}" for name, page in links if name in GAMES)
        return next(paths, None) or self._daily()

    def mention(self) -> Deal | None:
        """A deal written as we write it, "The Wish #1,234" or "The Wish, number 1,234"."""
        for game in GAMES.values():
            if found := re.search(re.escape(game.name.lower()) + _NUMBER, self._plain):
                return Deal(game, parse_deal_number(found[1]))
        return None

    def deal(self, game: Game) -> Deal:
        """A link to any Wishdeck, a game's name and a number, or a number in the game given."""
        plain = self._plain
        if links := _DEAL_LINK.findall(plain):
            name, number = next((link for link in links if link[0] in GAMES), links[0])
            return Deal(find_game(name), parse_deal_number(number))
        try:
            return self._typed(game)
        except EngineError:
            if mentioned := self.mention():
                return mentioned
            raise

    def _daily(self) -> str | None:
        """What Share says of a daily, without its link."""
        for game in GAMES.values():
            if found := re.search(re.escape(game.name.lower()) + _DAY, self._plain):
                with suppress(ValueError):
                    day = date(*time.strptime(found[1], "%d %B %Y")[:3])
                    return f"/{game.id}/daily/{day}"
        return None

    def _typed(self, game: Game) -> Deal:
        plain = self._plain
        if len(plain) <= _LONGEST_NAME_AND_NUMBER and (named := _NAME_AND_NUMBER.fullmatch(plain)):
            if named[1].strip(" ,") not in ("deal", "no", "number"):
                game = find_game(named[1])
            return Deal(game, parse_deal_number(named[2]))
        if "://" in plain:
            raise UnknownGame("That link is not a deal's link, which ends in a game and a number.")
        return Deal(game, parse_deal_number(self._text))
