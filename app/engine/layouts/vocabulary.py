"""The catalogue's words for cards and places, so that whatever a player is shown can be typed."""

import re
import unicodedata
from functools import cache
from itertools import product

from app import i18n
from app.engine import Deck, Rank, rank_name
from app.engine.card_letters import letter_of
from app.engine.places import PlaceKind
from app.i18n import Phrase, _, noun


def fold(text: str) -> str:
    """In small letters and without accents. Every character keeps its position."""
    return "".join(unicodedata.normalize("NFD", c)[0].lower()[0] for c in text).replace("’", "'")


def spellings(*words: str) -> set[str]:
    """Each word in each of its grammatical forms, folded."""
    forms = {*words, *(format(w, form) for w in words for form in _forms_of(w))} - {""}
    return {fold(typed) for form in forms for typed in (form, form.replace("œ", "oe"))}


def _forms_of(word: str) -> set[str]:
    return set(word.patterns) - {"gender"} if isinstance(word, Phrase) else set()


def rank_spellings(rank: Rank) -> set[str]:
    return spellings(letter_of(rank), rank_name(rank))


def translate(deck: Deck, text: str) -> str:
    """With codes for the names of whole cards, and English for the names of places."""
    find, meanings = _phrases(deck, i18n.language())
    parts, end = [], 0
    for match in find.finditer(fold(text)):
        parts += [text[end : match.start()], meanings[match[0]]]
        end = match.end()
    return "".join([*parts, text[end:]])


@cache
def _phrases(deck: Deck, _language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {
        typed: meaning
        for meaning, word in (
            ("stock", noun(*PlaceKind.STOCK.value)),
            ("waste", noun(*PlaceKind.WASTE.value)),
            ("reserve", _("Reserve")),
        )
        for typed in spellings(word)
    }
    for kind, number in product((PlaceKind.PILE, PlaceKind.RESERVE), range(1, len(deck.cards))):
        name = noun(*kind.value, number=number)
        meanings |= dict.fromkeys(spellings(name), f"{kind.name.lower()} {number}")
    for card in deck.cards:
        name = deck.name(card)
        short = name.replace(rank_name(card.rank), letter_of(card.rank))
        meanings |= dict.fromkeys(spellings(name, deck.the_card(card), short), card.code)
    choices = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    # A place's number may follow it with no space, but a card's 1 is not the start of a 10.
    return re.compile(rf"(?<!\w)(?:{choices})(?![^\W\d]|(?<=\d)\d)"), meanings
