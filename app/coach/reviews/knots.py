"""Why a table is lost: the fewest kinds of card that cannot be cleared, whatever the others do.

A kind is a rank with its partner rank. Lifting the other kinds out only makes a table easier, so
if what is left cannot be cleared, neither can the whole. Those cards are a *knot*. Some of them
may still be taken, so only those that no play removes are called *trapped*.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations

from app.coach.solving import Budget, PileSearch, Verdict, solver_for
from app.coach.solving.pyramid import PyramidSearch
from app.coach.wording import Named, Plurals, Sentence, Sentences
from app.engine import Card, Game, Move, Rank, Status, Table
from app.i18n import N_

#: The most cards that a player can check by eye.
MAX_CARDS = 8
#: For telling whether there is a knot at all.
_BUDGET = 100_000
#: How many ways to play on from a large knot are followed side by side.
_BEAM = 12


class Tied(Sentences):
    # Translators: {ranks} is the plural of a rank, such as "sevens".
    LAST_TWO = N_("The last two {ranks} are in one pile, so they can never make a pair.")
    # Translators: {ranks} is the plural of a rank, such as "sevens".
    ONE_PILE = N_("More than half of the {ranks} are in one pile, so they cannot all make pairs.")
    # Translators: {card} is such as "the six of clubs", and {partner} such as "an eight".
    NO_PARTNER = N_("{card} needs {partner}, but each one that is left lies on it or under it.")
    # Translators: {cards} is two or more cards of one rank, and {partner} such as "an eight".
    # {within_reach} is one or more cards.
    FEW_PARTNERS = N_(
        "{cards} each need {partner}, but they must share {within_reach}. "
        "The others lie on them or under them."
    )
    # Translators: each field is one card, such as "a nine".
    TWO_PAIRS = N_("{a} is under {b}, and {c} is under {d}. So neither pair can be taken first.")
    # Translators: each field is one card, such as "a nine".
    THREE_PAIRS = N_(
        "{a} is under {b}, {c} is under {d}, and {e} is under {f}. So no pair can be taken first."
    )
    # Translators: {ranks} is a list of plurals, such as "sevens and nines".
    NO_FIRST = N_("The {ranks} block each other, so no pair of them can be taken first.")
    # Translators: {ranks} is a list of plurals, such as "sevens and nines".
    NO_ORDER = N_("The {ranks} block each other, in any order that you take them.")


@dataclass(frozen=True, slots=True)
class Knot:
    #: Where the cards lie knotted.
    table: Table
    #: All that are left of its kinds. Some may lie in the stock.
    cards: tuple[Card, ...]
    reason: Sentence
    #: Of the cards that the reason needs: those that no play removes, and the others. Neither has
    #: a card that lies out of sight in the stock or the waste.
    trapped: tuple[Card, ...]
    blocking: tuple[Card, ...]
    #: Those that the reason is about, if it names any.
    named: tuple[Card, ...]
    #: The moves that were played on to reach `table`, if the knot was too large to tell.
    line: tuple[Move, ...] = ()


def find_knot(game: Game, table: Table) -> Knot | None:
    """The smallest knot, or else the first small one that good play leads to.

    None if the table can be won, if it is lost only by where cards touch or by running out of
    passes, or if its knot stays too large to tell.
    """
    if not is_blocked(game, table):
        return None
    search = PileSearch(game, Budget(float("inf")))  # So few cards take next to no search.
    if ranks := _small_knot(search, table):
        return _knot(game, table, ranks)
    for end, line in _good_lines(game, table):
        if _small_knot(search, end):
            tables = list(accumulate(line, game.apply, initial=table))
            # Play never undoes a knot, so bisect.
            at = bisect_left(tables, True, lo=1, key=lambda t: bool(_small_knot(search, t)))
            return _knot(game, tables[at], _small_knot(search, tables[at]), line[:at])
    return None


def is_blocked(game: Game, table: Table) -> bool | None:
    """Whether it is lost even with the whole stock in reach. None if there is no telling."""
    if solver_for(game) not in (PileSearch, PyramidSearch):
        return None
    verdict = PileSearch(game, Budget(_BUDGET)).verdict(table)
    return None if verdict is Verdict.UNKNOWN else verdict is Verdict.UNWINNABLE


def _kinds_on(game: Game, table: Table) -> list[frozenset[Rank]]:
    piled = {card.rank for pile in table.piles for card in pile} - game.lone_ranks
    return [kind for kind in game.kinds if kind & piled]


def _small_knot(search: PileSearch, table: Table) -> frozenset[Rank]:
    """Of those with the fewest kinds, the one with the fewest cards."""
    sizes = {kind: len(table.only(kind).cards) for kind in _kinds_on(search.game, table)}
    for count in range(1, MAX_CARDS // 2 + 1):
        cards = {some: sum(sizes[kind] for kind in some) for some in combinations(sizes, count)}
        for some in sorted((s for s in cards if cards[s] <= MAX_CARDS), key=cards.__getitem__):
            ranks = frozenset[Rank]().union(*some)
            if not search.wins(table.only(ranks)):
                return ranks
    return frozenset()


def _good_lines(game: Game, table: Table) -> list[tuple[Table, tuple[Move, ...]]]:
    """The lines of a beam search that clear most cards, best first, each after its last table."""

    def promise(table: Table) -> tuple[int, int]:
        return game.cards_left(table), -len(game.takes(table))

    beam: dict[Table, tuple[Move, ...]] = {table: ()}
    ends = {}
    while beam:
        following = {}
        for before, line in beam.items():
            if game.status(before) is not Status.PLAYING:
                ends[before] = line
                continue
            for move in game.takes(before) or game.legal_moves(before):
                following[game.apply(before, move)] = (*line, move)
        beam = {after: following[after] for after in sorted(following, key=promise)[:_BEAM]}
    return [(end, ends[end]) for end in sorted(ends, key=game.cards_left)[:_BEAM]]


def _knot(game: Game, table: Table, ranks: frozenset[Rank], line: tuple[Move, ...] = ()) -> Knot:
    part = table.only(ranks)
    covering = _Covering(game, part)
    reason, named = next(covering.reasons())
    needed = {
        *named,
        *(c for c in part.cards if not named or c.rank == game.partner(named[0].rank)),
    }
    on_show = [*(card for pile in table.piles for card in pile), *game.in_hand(table)]
    marked, removable = [card for card in on_show if card in needed], covering.removable()
    trapped = tuple(card for card in marked if card not in removable)
    blocking = tuple(card for card in marked if card in removable)
    return Knot(table, part.cards, reason, trapped, blocking, named, line)


class _Covering:
    """What lies on what, among the cards of a knot."""

    def __init__(self, game: Game, part: Table) -> None:
        self.game, self.part = game, part
        self.ranks = [rank for rank in game.deck.ranks if any(c.rank == rank for c in part.cards)]
        self.over: dict[Card, set[Card]] = {card: set() for card in part.cards}
        for pile, covers in zip(part.piles, game.piles_over, strict=False):
            for height, card in enumerate(pile, start=1):
                self.over[card] = {*pile[height:], *(c for i in covers for c in part.piles[i])}

    def removable(self) -> set[Card]:
        """Every card that some order of pairs takes, even with no other kind in its way."""
        taken: set[Card] = set()
        tables = {frozenset(self.over)}
        while tables:
            pairs = [
                (left, two)
                for left in tables
                for two in combinations(left, 2)
                if self._can_go(*two, left)
            ]
            taken.update(*(two for _, two in pairs))
            tables = {left.difference(two) for left, two in pairs}
        return taken

    def reasons(self) -> Iterator[tuple[Sentence, tuple[Card, ...]]]:
        """The true ones, the easiest to check first, each with the cards that it is about."""
        game, part, ranks = self.game, self.part, Plurals(self.ranks)
        is_crowded = 2 * max(map(len, part.piles)) > len(part.cards)
        if len(self.ranks) == 1 and is_crowded and not game.pairs_overlap:
            crowded = Tied.LAST_TWO if len(part.cards) == 2 else Tied.ONE_PILE
            yield crowded(game, part, ranks=ranks), ()
        yield from self._short_of_partners()
        if any(self._can_go(*two, frozenset(part.cards)) for two in combinations(part.cards, 2)):
            yield Tied.NO_ORDER(game, part, ranks=ranks), ()
        kinds = _kinds_on(game, part)
        if len(part.cards) == 2 * len(kinds) and len(kinds) in (2, 3):
            cards = [[card.rank] for kind in kinds for card in self._held_down(kind)]
            pairs = Tied.TWO_PAIRS if len(kinds) == 2 else Tied.THREE_PAIRS
            yield pairs(game, part, **dict(zip("abcdef", cards, strict=False))), ()
        yield Tied.NO_FIRST(game, part, ranks=ranks), ()

    def _short_of_partners(self) -> Iterator[tuple[Sentence, tuple[Card, ...]]]:
        game, part = self.game, self.part
        piled = [card for pile in part.piles for card in pile]
        of_rank = [[card for card in piled if card.rank == rank] for rank in self.ranks]
        sets = (
            s for cards in of_rank for n in range(len(cards)) for s in combinations(cards, n + 1)
        )
        for cards in sorted(sets, key=len):
            within_reach, partner = self._partners(cards), [game.partner(cards[0].rank)]
            if not within_reach:
                yield Tied.NO_PARTNER(game, part, card=cards[0], partner=partner), cards
            elif len(within_reach) < len(cards):
                facts = {"cards": Named(cards), "within_reach": Named(within_reach)}
                yield Tied.FEW_PARTNERS(game, part, partner=partner, **facts), cards

    def _held_down(self, kind: frozenset[Rank]) -> tuple[Card, Card]:
        """A card of the kind, and one of another kind that lies on it."""
        own = (card for card in self.over if card.rank in kind)
        return min((card, on) for card in own for on in self.over[card] if on.rank not in kind)

    def _partners(self, cards: Sequence[Card]) -> list[Card]:
        return [other for other in self.over if any(self._can_meet(c, other) for c in cards)]

    def _can_meet(self, one: Card, other: Card) -> bool:
        if one == other or self.game.partner(one.rank) != other.rank:
            return False
        lower, upper = (one, other) if other in self.over[one] else (other, one)
        if upper not in self.over[lower]:
            return True
        return self.game.pairs_overlap and not any(upper in self.over[c] for c in self.over[lower])

    def _can_go(self, one: Card, other: Card, left: frozenset[Card]) -> bool:
        covers = (self.over[one] | self.over[other]) & left
        return self._can_meet(one, other) and covers <= {one, other}
