"""A deal: a game and a number."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from app.engine.errors import BadDealNumber, quoted
from app.engine.game import Game
from app.engine.table import Table

LAST_DEAL = 999_999_999
_RANGE = f"Deal numbers run from 1 to {LAST_DEAL:,}."
# Separators count only between groups of three, so that "1.5" is never read as 15.
_NUMBER = re.compile(r"(?:#|no\.?)?\s*(-?)(\d+|\d{1,3}(?:[,.'’_ -]\s?\d{3})+)\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Deal:
    game: Game
    number: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= LAST_DEAL:
            raise BadDealNumber(f"There is no deal {self.number:,}. {_RANGE}")

    @property
    def table(self) -> Table:
        """The table as dealt."""
        return _dealt(self.game, self.number)

    def __str__(self) -> str:
        return f"{self.game.name} #{self.number:,}"


@lru_cache(maxsize=1024)
def _dealt(game: Game, number: int) -> Table:
    return game.deal(number)


def parse_deal_number(text: str) -> int:
    """A number as people type it: `#482,913,507`, `482 913 507`, full-width digits."""
    visible = (char for char in text if unicodedata.category(char) != "Cf")
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", "".join(visible)).strip())
    if not match:
        raise BadDealNumber(f"{quoted(text)} is not a deal number. {_RANGE}")
    digits = re.sub(r"\D", "", match[2])
    if match[1] or len(digits) > 20 or not 1 <= int(digits) <= LAST_DEAL:
        raise BadDealNumber(f"Deal {quoted(text.strip())} is out of range. {_RANGE}")
    return int(digits)
