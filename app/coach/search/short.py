"""The search for short games of equal ranks, which end before the bit matrix would pay for itself.

It chooses partners too, but in the order of play: each card, as it comes to the top, either takes a
card that is waiting or waits for one that is still buried.
"""

from collections import defaultdict
from collections.abc import Sequence

from app.coach.search.budget import Budget
from app.engine import Card, Pair, Pile, Rank

#: Eight ranks have at most 3⁸ choices of partners.
MOST_CARDS = 32


def play_out(piles: Sequence[Pile], budget: Budget) -> list[Pair] | None:
    """The pairs of a win in an order that can be played, or None."""
    search = _PlayOut(piles)
    unmet = {rank: len(places) for rank, places in search.piles_of.items()}
    if any(count % 2 for count in unmet.values()):
        return None
    blockers = search.blockers([pile[-1] for pile in piles if pile], {}, unmet)
    budget.spend(search.positions)
    return None if blockers else [Pair(*two) for two in search.taken]


class _PlayOut:
    def __init__(self, piles: Sequence[Pile]) -> None:
        self.beneath: dict[Card, Pile] = {}
        self.piles_of: defaultdict[Rank, dict[Card, int]] = defaultdict(dict)
        for index, pile in enumerate(piles):
            below: Pile = ()
            for card in pile:
                self.beneath[card], below = below, (card,)
                self.piles_of[card.rank][card] = index
        self.taken: list[tuple[Card, Card]] = []
        self.positions = 0

    def blockers(
        self, tops: list[Card], waiting: dict[Rank, Pile], unmet: dict[Rank, int]
    ) -> set[Rank]:
        """The ranks left waiting when play sticks, or none for a win. It uses up its arguments.

        `tops` have yet to choose, and `unmet` counts each rank's cards that have yet to.
        """
        beneath, taken = self.beneath, self.taken
        # Cards with no choice go first, so that no branch has to repeat them.
        choosers = []
        for card in tops:
            rank = card.rank
            if rank not in waiting:
                waiting[rank] = (card,)
                unmet[rank] -= 1
            elif unmet[rank] == 1:
                (other,) = waiting.pop(rank)
                taken.append((other, card))
                tops += beneath[card] + beneath[other]
            else:
                choosers.append(card)
        self.positions += len(tops)
        if not choosers:
            return set(waiting)

        card, rank, depth = choosers[0], choosers[0].rank, len(taken)
        others = waiting.pop(rank)
        unmet[rank] -= 1
        found, places = {rank}, self.piles_of[rank]
        for other in others:
            if (
                len({at for each, at in places.items() if each is not card and each is not other})
                == 1
            ):
                continue  # The rest of the rank lie in one pile, and could never meet.
            still = tuple([each for each in others if each is not other])
            taken.append((other, card))
            after = [*choosers[1:], *beneath[card], *beneath[other]]
            result = self.blockers(
                after, waiting | {rank: still} if still else waiting.copy(), unmet.copy()
            )
            if rank not in result:
                return result  # A win, or a loss that another partner for this card cannot mend.
            found |= result
            del taken[depth:]
        if len(others) >= unmet[rank]:
            return found
        waiting[rank] = (*others, card)
        result = self.blockers(choosers[1:], waiting, unmet)
        return found | result if rank in result else result
