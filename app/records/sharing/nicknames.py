"""The name that a player may put beside a result."""

import unicodedata

from app.records.db.models.shares import LONGEST_NICKNAME
from app.records.errors import Refused

#: The invisible characters that emoji, Persian and Indic scripts need.
_JOINERS = "\u200c\u200d"
#: Controls, halves of characters, and marks that would turn the text around them.
_UNSEEN = ("Cc", "Cf", "Cs")


def read_nickname(typed: str) -> str:
    """One line with nothing hidden in it. It may be empty."""
    # Normalising is quadratic in a run of accents, so its input is capped.
    line = " ".join(typed.split())[: 10 * LONGEST_NICKNAME]
    seen = "".join(c for c in line if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    nickname = unicodedata.normalize("NFC", seen).strip(" " + _JOINERS)
    if len(nickname) > LONGEST_NICKNAME:
        raise Refused(f"That nickname is too long. It may have up to {LONGEST_NICKNAME} letters.")
    return nickname
