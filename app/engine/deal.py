"""A deal: a game and a number."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from app.engine.errors import BadDealNumber, quoted
from app.engine.game import Game
from app.engine.table import Table
from app.i18n import _, sentences

LAST_DEAL = 999_999_999
# Separators count only between groups of three, so that "1.5" is never read as 15.
_NUMBER = re.compile(r"(?:#|no\.?)?\s*(-?)(\d+|\d{1,3}(?:[,.'’_ -]\s?\d{3})+)\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Deal:
    game: Game
    number: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= LAST_DEAL:
            number = f"{self.number:,}"
            raise _bad_number(_("There is no deal {number}.", number=number))

    @property
    def table(self) -> Table:
        """The table as dealt."""
        return _dealt(self.game, self.number)

    def __str__(self) -> str:
        # Translators: the name of a deal, such as "Pyramid #1,234".
        return _("{game} #{number}", game=self.game.name, number=self.number)


@lru_cache(maxsize=1024)
def _dealt(game: Game, number: int) -> Table:
    return game.deal(number)


def parse_deal_number(text: str) -> int:
    """A number as people type it: `#482,913,507`, `482 913 507`, full-width digits."""
    visible = (char for char in text if unicodedata.category(char) != "Cf")
    # One character at a time, because putting a long run of accents in order takes quadratic time.
    plain = "".join(unicodedata.normalize("NFKC", char) for char in visible)
    match = _NUMBER.fullmatch(plain.strip())
    if not match:
        raise _bad_number(_("{text} is not a deal number.", text=quoted(text)))
    digits = re.sub(r"\D", "", match[2])
    if match[1] or len(digits) > 20 or not 1 <= int(digits) <= LAST_DEAL:
        raise _bad_number(_("There is no deal {number}.", number=quoted(text.strip())))
    return int(digits)


def _bad_number(why: str) -> BadDealNumber:
    allowed = _("Deal numbers go from 1 to {last}.", last=LAST_DEAL)
    return BadDealNumber(sentences(why, allowed))
