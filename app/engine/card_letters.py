"""The letters that aces and picture cards have in each language."""

from collections.abc import Mapping
from functools import cache

from app import i18n
from app.i18n import pgettext


@cache
def letters_in(language: str) -> Mapping[str, str]:
    """By rank. A card's code is the same in every language."""
    with i18n.use_language(language):
        return {
            # Translators: The ace. Use a set of letters from LETTERINGS in art/decks.py.
            "A": pgettext("card letter", "A"),
            # Translators: The jack.
            "J": pgettext("card letter", "J"),
            # Translators: The tarot's page.
            "P": pgettext("card letter", "P"),
            # Translators: The tarot's knight.
            "N": pgettext("card letter", "Kn"),
            # Translators: The queen.
            "Q": pgettext("card letter", "Q"),
            # Translators: The king.
            "K": pgettext("card letter", "K"),
        }


def letter_of(rank: str) -> str:
    """In the player's language."""
    return letters_in(i18n.language()).get(rank, rank)
