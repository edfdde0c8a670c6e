"""What the hints of The Wish claim."""

from pytest import approx

from app.coach import chance
from app.coach.hints.wish import WishReason
from app.coach.odds import TIE, pair_chances
from tests.coach.claims import checks
from tests.coach.claims.hints import only_move, wins

checks(WishReason.LAST_PAIR)(wins)
checks(WishReason.ONLY_PAIR)(only_move)


@checks(*WishReason)
def _(at):
    chances = pair_chances(at.game, at.table)
    assert 0 < chances[at.move] >= max(chances.values()) - TIE


@checks(WishReason.TALLER, WishReason.LIKELIER, WishReason.ONLY_PAIR)
def _(at, ours):
    assert ours == approx(chance(at.game, at.table), abs=2 * TIE)


@checks(WishReason.TALLER, WishReason.LIKELIER)
def _(at, rival, ours, theirs):
    assert ours > theirs == pair_chances(at.game, at.table)[rival]


@checks(WishReason.TALLER, WishReason.TALLER_ALONE)
def _(at, rival):
    def cards_in_piles(pair):
        return sum(len(at.table.piles[at.table.pile_of(card)]) for card in pair.cards)

    assert cards_in_piles(at.move) > cards_in_piles(rival)


@checks(WishReason.AS_GOOD)
def _(at):
    assert len(at.takes) > 1 and at.game.unseen(at.table)
