"""The search for pile games: choose every card's partner so that no pair waits on itself.

A card leaves after those that lie on it, and at the same moment as its partner. That order is kept
as a bit matrix in one integer, in which bit `y` of row `x` says "x must leave before y". Two
cards may pair while neither must leave before the other, and pairing them updates the whole
transitive closure in a few operations.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from app.coach.search.budget import Budget
from app.engine import Card, Pair, Pile, Rank

#: One way to pair off the cards of one kind, each given by its number.
Matching = tuple[tuple[int, int], ...]


def find_partners(
    piles: Sequence[Pile], loose: Sequence[Rank], partner: Callable[[Rank], Rank], budget: Budget
) -> list[Pair] | None:
    """The pairs of pile cards in a win, or None. The other pile cards take a loose card each."""
    cards = [card for pile in piles for card in pile]
    order = _Order(len(cards), budget)
    kinds = list(_kinds(cards, Counter(loose), partner))
    chosen = order.choose(order.of_piles(piles), [_Kind(ways) for ways in kinds], kinds)
    if chosen is None:
        return None
    return [Pair(cards[a], cards[b]) for matching in chosen for a, b in matching]


def _kinds(
    cards: Sequence[Card], loose: Counter[Rank], partner: Callable[[Rank], Rank]
) -> Iterator[list[Matching]]:
    """The matchings of each kind: a rank together with the rank that it pairs with.

    A loose card waits on nothing, so it is never a worse partner, and as many as can be are used.
    """
    numbers: defaultdict[Rank, list[int]] = defaultdict(list)
    for number, card in enumerate(cards):
        numbers[card.rank].append(number)
    for rank in dict.fromkeys(min(rank, partner(rank)) for rank in numbers):
        other = partner(rank)
        ours, theirs = numbers[rank], numbers[other]
        if rank == other:
            ways = _among(len(ours), max(0, len(ours) - loose[rank] + 1) // 2)
        else:
            count = max(0, len(ours) - loose[other], len(theirs) - loose[rank])
            ways = _between(len(ours), len(theirs), count)
        yield [tuple([(ours[a], theirs[b]) for a, b in way]) for way in ways]


@lru_cache(maxsize=128)
def _among(cards: int, count: int) -> list[Matching]:
    ways = combinations(combinations(range(cards), 2), count)
    return [way for way in ways if len({card for pair in way for card in pair}) == 2 * count]


@lru_cache(maxsize=128)
def _between(ours: int, theirs: int, count: int) -> list[Matching]:
    return [
        tuple(zip(some, others, strict=True))
        for some in combinations(range(ours), count)
        for others in permutations(range(theirs), count)
    ]


class _Kind:
    """How often a kind has been left with no matching: the troublesome ones are settled first."""

    def __init__(self, ways: list[Matching]) -> None:
        self.failures = 1


class _Order:
    def __init__(self, size: int, budget: Budget) -> None:
        self.size = size
        self.budget = budget
        self.row = (1 << size) - 1
        self.column = ((1 << size * size) - 1) // (self.row or 1)

    def of_piles(self, piles: Sequence[Pile]) -> int:
        order = bottom = 0
        for pile in piles:
            for card in range(bottom, bottom + len(pile)):
                order |= ((1 << card) - (1 << bottom)) << card * self.size
            bottom += len(pile)
        return order

    def outcomes(self, order: int, ways: list[Matching]) -> list[tuple[int, Matching]]:
        """Each matching that is still possible, with the order that it would bring about."""
        self.budget.spend(sum(map(len, ways)))
        size, row, column = self.size, self.row, self.column
        found = []
        for way in ways:
            after = order
            for a, b in way:
                both = 1 << a | 1 << b
                later = (after >> a * size | after >> b * size) & row
                if later & both:
                    break
                earlier = (after >> a | after >> b) & column
                after |= earlier * (later | both) | later << a * size | later << b * size
            else:
                found.append((after, way))
        return found

    def choose(
        self, order: int, kinds: list[_Kind], domains: list[list[Matching]]
    ) -> list[Matching] | None:
        chosen: list[Matching] = []
        left = []
        for kind, ways in zip(kinds, domains, strict=True):
            found = self.outcomes(order, ways)
            if not found:
                kind.failures += 1
                return None
            order = found[0][0]
            for after, _ in found:
                order &= after
            if len(found) == 1:
                chosen.append(found[0][1])
            else:
                left.append((kind, [way for _, way in found]))
        if not left:
            return chosen
        left.sort(key=lambda item: len(item[1]) / item[0].failures)
        kinds, domains = [k for k, _ in left[1:]], [d for _, d in left[1:]]
        found = self.outcomes(order, left[0][1])
        found.sort(key=lambda item: item[0].bit_count())
        for after, way in found:
            rest = self.choose(after, kinds, domains)
            if rest is not None:
                return [*chosen, way, *rest]
        return None
