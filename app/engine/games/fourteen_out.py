"""Fourteen Out: tops that add up to fourteen."""

from app.engine.cards import FRENCH, Card, Rank, a_rank
from app.engine.game import Game

_VALUES = {rank: value for value, rank in enumerate(FRENCH.ranks, start=1)}
_PARTNERS = dict(zip(FRENCH.ranks, reversed(FRENCH.ranks), strict=True))


class FourteenOut(Game):
    id = "fourteen-out"
    name = "Fourteen Out"
    deck = FRENCH
    pile_count = 12
    cards_in_piles = 52
    prompt = "Pick two top cards that add up to 14. Ace is 1, jack 11, queen 12, king 13."

    def partner(self, rank: Rank) -> Rank:
        return _PARTNERS[rank]

    def why_ranks_differ(self, first: Card, second: Card) -> str:
        total = _VALUES[first.rank] + _VALUES[second.rank]
        return f"{a_rank(first.rank)} and {a_rank(second.rank)} make {total}, not 14.".capitalize()

    def why_stuck(self) -> str:
        return "No two top cards add up to 14."
