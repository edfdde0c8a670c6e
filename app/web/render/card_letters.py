"""The letters that aces and courts show in the player's language, and the sprite that has them."""

from collections.abc import Mapping
from functools import cache

from app import i18n
from app.engine.card_letters import letters_in
from app.folders import STATIC

#: The ranks that show a letter, by the style of deck, in the order that a sprite's name has them.
_LETTERED = {"french": "AJQK", "tarot": "APNQK"}


def card_letter(rank: str) -> str:
    """What a card of this rank shows in its corner. Its code is the same in every language."""
    return _letters(i18n.language()).get(rank, rank)


def sprite_name(style: str) -> str:
    """The file under static/ that draws a deck with those letters."""
    return _sprite_name(style, i18n.language())


@cache
def _sprite_name(style: str, language: str) -> str:
    return _file(style, _letters(language))


@cache
def _letters(language: str) -> Mapping[str, str]:
    """The catalogue's letters if they have been drawn, so that keys and cards always agree."""
    letters = letters_in(language)
    is_drawn = all((STATIC / _file(style, letters)).exists() for style in _LETTERED)
    return letters if is_drawn else letters_in(i18n.ENGLISH)


def _file(style: str, letters: Mapping[str, str]) -> str:
    shown, english = (
        "".join(table[rank] for rank in _LETTERED[style])
        for table in (letters, letters_in(i18n.ENGLISH))
    )
    if shown == english:
        return f"art/{style}.svg"
    return f"art/{style}-{shown.encode('punycode').decode().rstrip('-')}.svg"
