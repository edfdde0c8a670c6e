"""Choosing deals that can be won."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count
from math import inf

from app.coach.search import REQUEST_BUDGET, search_for
from app.engine import LAST_DEAL, Deal, Game

#: A deal that takes more than this is passed over: the next will almost surely be quick.
_ONE_DEAL = REQUEST_BUDGET // 10

#: Hands that the hints win without a peek, and that show a real choice on the way.
_SHOWCASES: Mapping[str, int] = {}


def first_winnable(game: Game, numbers: Iterable[int]) -> int | None:
    """The first that is soon shown to be winnable; None if the numbers or the budget run out."""
    search = search_for(game)
    for number in numbers:
        with search.at_most(_ONE_DEAL):
            # Shuffling takes time too, and this ends an endless run of deals that are dead at once.
            search.budget.spend(len(game.deck.cards))
            if search.wins(game.deal(number)):
                return number
        if search.budget.left <= 0:
            break
    return None


def daily_numbers(game: Game, day: date) -> Iterator[int]:
    """The day's candidates. Frozen, like the shuffle."""
    for k in count():
        digest = sha256(f"daily:{game.id}:{day.isoformat()}:{k}".encode()).digest()
        yield int.from_bytes(digest, "big") % LAST_DEAL + 1


@lru_cache(maxsize=4096)
def daily_deal(game: Game, day: date) -> Deal:
    """The day's first winnable candidate, which is a fact about the cards and not the solver."""
    return _first_proved(game, daily_numbers(game, day))


@lru_cache(maxsize=32)
def showcase(game: Game) -> Deal:
    """A winning hand for the rules page."""
    if game.id in _SHOWCASES:
        return Deal(game, _SHOWCASES[game.id])
    return Deal(game, first_winnable(game, count(1)) or 1)


def _first_proved(game: Game, numbers: Iterator[int]) -> Deal:
    return Deal(game, next(n for n in numbers if search_for(game, inf).wins(game.deal(n))))
