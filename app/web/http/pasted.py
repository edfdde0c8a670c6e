"""What people paste into "Go to a deal": a number, a name, a link, or a message that holds one.

A message is read by its link. Without one it is read by a game's name and the number that
follows, in the player's language or in English.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from app import i18n
from app.engine import GAMES, Deal, EngineError, Game, UnknownGame, find_game, parse_deal_number
from app.i18n import _, ngettext, pgettext
from app.web.http.urls import find_page

#: Room for the longest link to a real pack, and a message around it.
MAX_PASTE = 4000

# Each pattern starts only where a word does, so it is linear. No group is possessive, because
# Python gets those wrong before 3.11.5.
_NAME = r"(?<![a-z-])([a-z-]+)"
_DEAL_LINK = re.compile(rf"{_NAME}/(\d+(?:[,.]\d+)*)(?![\d:]|[,.]\d)")
_LINK = re.compile(r"(?<![a-z0-9.:\[\]-])([a-z0-9.:\[\]-]*)(/[^\s?]*)(\?[a-z0-9_=&.-]+)?")
_SCHEME = re.compile(r"https?://")
_MAX_LINKS = 8
_WORDS_AND_NUMBER = re.compile(r"([^\W\d][^\d#/]{0,60})(#? ?\d.*)")
_NUMBER = r"(\d+(?:[,. ]\d{3})*)(?![,.]?\d)"


class PastedLink(NamedTuple):
    #: With any port. Empty if the path alone was pasted.
    host: str
    #: That of one of our pages.
    path: str
    #: With its question mark, if there is one.
    query: str


class Paste:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_PASTE:
            raise EngineError(
                ngettext(
                    "That is over {count} character. Paste just the link.",
                    "That is over {count} characters. Paste just the link.",
                    MAX_PASTE,
                )
            )
        self._text, self._plain = text, _plain(unquote(text))

    def link(self) -> PastedLink | None:
        """The first link that has the form of one of ours, whichever site it leads to."""
        for host, path, query in _LINK.findall(_SCHEME.sub(" ", self._plain))[:_MAX_LINKS]:
            if host in GAMES:
                host, path = "", f"/{host}{path}"
            with suppress(EngineError):
                if (page := find_page(path)) not in (None, "/"):
                    return PastedLink(host, str(page), query.rstrip("."))
        return None

    def mention(self) -> Deal | None:
        """A deal in the middle of a message: "The Wish #1,234" or "The Wish, number 1,234"."""
        number = rf"[ ,:]{{0,3}}(?:#|{_label()}) ?{_NUMBER}"
        for game, name in _names():
            if found := re.search(re.escape(name) + number, self._plain):
                return Deal(game, parse_deal_number(found[1]))
        return None

    def deal(self, game: Game) -> Deal:
        """A link to any Wishdeck, a game's name and a number, or a number in the game given."""
        if links := _DEAL_LINK.findall(self._plain):
            name, number = next((link for link in links if link[0] in GAMES), links[0])
            return Deal(find_game(name), parse_deal_number(number))
        try:
            return self._typed(game)
        except EngineError:
            if mentioned := self.mention():
                return mentioned
            raise

    def _typed(self, game: Game) -> Deal:
        if "://" in self._plain:
            raise UnknownGame(_("That is not a link to a deal, which ends in a game and a number."))
        if not (typed := _WORDS_AND_NUMBER.fullmatch(self._plain)):
            return Deal(game, parse_deal_number(self._text))
        words, number = typed[1].rstrip(" ,:"), parse_deal_number(typed[2])
        with suppress(UnknownGame):  # A name may itself end like a label: "open deal".
            return Deal(find_game(words), number)
        name = re.sub(rf"\b{_label()}$", "", words).rstrip(" ,:")
        return Deal(find_game(name) if name else game, number)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().strip()


def _languages() -> list[str]:
    return [i18n.language(), i18n.ENGLISH]


def _names() -> list[tuple[Game, str]]:
    """Each game with its names. The longest come first, for one may hold another."""
    names = []
    for language in _languages():
        with i18n.use_language(language):
            names += [(game, _plain(game.name)) for game in GAMES.values()]
    return sorted(names, key=lambda named: -len(named[1]))


def _label() -> str:
    """A pattern for the word that may stand before a deal's number."""
    words = []
    for language in _languages():
        with i18n.use_language(language):
            # Translators: not shown. Every word or short form that stands before a deal's number,
            # in your messages or as people type it, with commas between.
            words += _plain(pgettext("words before a number", "number, deal, no")).split(",")
    return rf"(?:{'|'.join(re.escape(word.strip(' .')) for word in words)})\.?"
