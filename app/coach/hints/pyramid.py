"""Advice for Pyramid, from the cards seen so far. After the first pass that is all of them.

In the first pass, most moves that are safe with unlimited passes are safe with three. So the most
natural of them is made, unless another wins more of the orders that the stock could be in.
Where the passes really are unlimited, that order never matters, and any safe move will do.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from app.coach.hints.adviser import Advice, freed
from app.coach.hints.plain import PlainAdviser
from app.coach.hints.pyramid_reasons import why_draw_for, why_look, why_take, why_wait
from app.coach.hints.reasons import Outlook, Reason
from app.coach.hints.sampling import Effort, Sampler, orders
from app.coach.solving import Budget, Verdict, solver_for
from app.coach.solving.pyramid import Passes, PyramidSearch, time_of
from app.coach.solving.pyramid_cards import Numbering, each
from app.coach.wording import Sentences
from app.engine import Game, Move, Step, Table, Take

#: What may be spent on a pair that is not the solver's, to take it early or to warn against it.
_SIDE_LOOK = 4_000
#: What may be spent on proving that every order of the last unseen cards loses.
_EVERY_ORDER = 40_000
#: For one choice in the first pass, and what imagining one order costs of it.
_EFFORT, _IMAGINING = Effort(orders=100, positions=70_000, one_try=4_000), 40
#: Where every card must go, more moves are in doubt, and a loss is seldom worth proving.
_EFFORT_TO_CLEAR_ALL = Effort(orders=100, positions=30_000, one_try=1_200)
#: A natural move that wins this many orders in a row is made without more trials; a plain one,
#: which can go wrong only through the order of the loose cards, sooner.
_TRUSTED_AFTER, _PLAIN_TRUSTED_AFTER = 20, 4
#: Another move is made as soon as it has won this many orders more.
_DROP = 2


class PyramidAdviser(PlainAdviser):
    search: PyramidSearch

    @staticmethod
    def suits(game: Game) -> bool:
        return solver_for(game) is PyramidSearch

    def hides_something(self, table: Table) -> bool:
        """Where the kings lie never matters."""
        if self._any_order_will_do:
            return False
        return len({card.rank for card in self.game.unseen(table)} - self.game.lone_ranks) > 1

    def is_hopeless(self, table: Table) -> bool:
        table = self._blind(table)
        if not self.hides_something(table):
            return self.search.verdict(table) is Verdict.UNWINNABLE
        with self.search.at_most(_EVERY_ORDER):
            return self._is_blocked(table) or super().is_hopeless(table)
        return False

    def is_trap(self, table: Table, move: Move) -> bool:
        return self._is_blocked(table.without(move.cards)) or super().is_trap(table, move)

    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        game, table = self.game, self._blind(table)
        takes = sorted(game.takes(table), key=lambda take: self._promise(table, take), reverse=True)
        if kings := [take for take in takes if len(take.cards) == 1]:
            return Advice(kings[0], why_take(game, table, kings[0]))
        if self._is_blocked(table):
            return self._without_a_win(table, takes, Outlook.LOST)
        traps = [take for take in takes if self._is_blocked(table.without(take.cards))]
        pairs = [take for take in takes if take not in traps]
        if self._any_order_will_do:
            # The reasons for a planned draw would tell of an order that is only imagined.
            useful = [pair for pair in pairs if self._in_pyramid(table, pair)]
            return self._explain(table, useful[0] if useful else Step.DRAW, [], traps)
        if self.hides_something(table):
            return self._guess(table, pairs, traps)
        if (verdict := self.search.verdict(table)) is Verdict.WINNABLE:
            return self._towards_the_win(table, pairs, traps)
        kind = Outlook.LOST if verdict is Verdict.UNWINNABLE else Reason.TANGLED
        return self._without_a_win(table, pairs + traps, kind)

    def sampler(self, table: Table, effort: Effort) -> Sampler[Passes, Move]:
        table = self._blind(table)
        numbering, now = Numbering(self.game, table, self.search.budget), time_of(table)

        def wins(order: Passes, move: Move) -> bool:
            # Taking a loose card leaves the others on their own sides of this time.
            left, time = numbering.all ^ numbering.bits(move.cards), now + (not move.cards)
            return order.solve(left, time) is not None

        return Sampler(self.search, self._orders(table, numbering), wins, effort)

    def _orders(self, table: Table, numbering: Numbering) -> Iterator[Passes]:
        unseen = numbering.bits(self.game.unseen(table))
        places = list(each(unseen))
        cards = sorted(numbering.card[place] for place in places)
        # Ranks alone make the seed, so that suits change no hint.
        seed = " ".join(card.rank for bit, card in numbering.card.items() if not bit & unseen)
        for order in orders(cards, seed):
            self.search.budget.spend(_IMAGINING)
            yield Passes(self.game, numbering.reordered(dict(zip(places, order, strict=True))))

    def _guess(self, table: Table, pairs: list[Take], traps: list[Take]) -> Advice:
        game = self.game
        moves = self._by_nature(table, pairs)
        move = moves[0]
        if pairs:
            most = _EFFORT_TO_CLEAR_ALL if game.must_clear_all else _EFFORT
            # A guide makes every choice on one budget, and must keep some to check that it wins.
            effort = most._replace(positions=min(most.positions, self.search.budget.left / 5))
            is_plain = self._has_no_rival(table, move) and not game.must_clear_all
            trusted = _PLAIN_TRUSTED_AFTER if is_plain else _TRUSTED_AFTER
            move = self.sampler(table, effort).challenge(moves, trusted, _DROP)
        return self._explain(table, move, pairs, traps)

    def _by_nature(self, table: Table, pairs: list[Take]) -> list[Move]:
        """The pairs that are natural to take, then a draw, then those that are better left."""
        if self.game.must_clear_all:
            # Loose cards seldom meet, so a pair of them comes first.
            pairs = sorted(pairs, key=lambda pair: bool(self._in_pyramid(table, pair)))
            spared = [pair for pair in pairs if self._unbalances(table, pair)]
        else:
            # Two loose cards are better left alone while the pyramid could use either.
            wanted = {self.game.partner(card.rank) for card in table.tops}
            loose = (pair for pair in pairs if not self._in_pyramid(table, pair))
            spared = [pair for pair in loose if any(card.rank in wanted for card in pair.cards)]
        return [*(pair for pair in pairs if pair not in spared), Step.DRAW, *spared]

    def _unbalances(self, table: Table, pair: Take) -> bool:
        """Whether more cards of its ranks would be left without a partner on the other side.

        The sides are the pyramid and the loose cards. A pair across them is the easiest to make.
        """

        def surplus(table: Table) -> int:
            ranks = {card.rank for card in pair.cards}
            loose = sum(card.rank in ranks for card in table.stock + table.waste)
            return abs(sum(card.rank in ranks for card in table.tops) - loose)

        return surplus(table.without(pair.cards)) > surplus(table)

    def _explain(self, table: Table, move: Move, pairs: list[Take], traps: list[Take]) -> Advice:
        game = self.game
        if isinstance(move, Take):
            return Advice(move, why_take(game, table, move, traps))
        return Advice(move, why_wait(game, table, pairs, traps) or why_look(game, table))

    def _towards_the_win(self, table: Table, pairs: list[Take], traps: list[Take]) -> Advice:
        """A pair that clears the pyramid and keeps the win, or else the way to the solver's."""
        game, planned = self.game, (self.search.pairs(table) or [])[0]
        for pair in pairs:
            if pair != planned and not self._in_pyramid(table, pair):
                continue
            verdict = Verdict.WINNABLE
            if pair != planned:
                verdict = self.search.bounded_verdict(table.without(pair.cards), _SIDE_LOOK)
            if verdict is Verdict.WINNABLE:
                return Advice(pair, why_take(game, table, pair, traps))
            if verdict is Verdict.UNWINNABLE:
                traps.append(pair)
        # The two reasons take turns, so that a guide does not drone.
        warning = why_wait(game, table, [], traps) if len(table.stock) % 2 else None
        why = warning or why_draw_for(game, table, planned)
        return Advice(Step.DRAW, why)

    def _without_a_win(self, table: Table, takes: list[Take], kind: Sentences) -> Advice:
        return self.say(table, takes[0] if takes else Step.DRAW, kind)

    @property
    def _any_order_will_do(self) -> bool:
        """Each loose card can be had when it is needed, and none has to meet another."""
        return not (self.game.passes or self.game.must_clear_all)

    def _blind(self, table: Table) -> Table:
        """The unseen cards sorted, so that nothing after this can depend on how they lie."""
        unseen = self.game.unseen(table)
        return table.swapped(dict(zip(unseen, sorted(unseen), strict=True))) if unseen else table

    def _is_blocked(self, table: Table) -> bool:
        """Lost even with unlimited passes, and so in any order of the stock."""
        numbering = Numbering(self.game, table, Budget())
        return numbering.plan(numbering.all) is None

    def _promise(self, table: Table, take: Take) -> tuple[int, int, int]:
        """Most cards of the pyramid taken, then most freed, then most rows beneath them."""
        places = self._in_pyramid(table, take)
        rows = sum(_rows_beneath(self.game, index) for index in places)
        return len(places), len(freed(self.game, table, take)), rows

    def _in_pyramid(self, table: Table, move: Move) -> list[int]:
        return [index for card in move.cards if (index := table.pile_of(card)) is not None]

    def _has_no_rival(self, table: Table, move: Move) -> bool:
        """Whether it takes the last card of its rank in the pyramid with a loose one."""
        if len(places := self._in_pyramid(table, move)) != 1:
            return False
        return [card.rank for card in table.tops].count(table.piles[places[0]][0].rank) == 1


@lru_cache(maxsize=1024)
def _rows_beneath(game: Game, index: int) -> int:
    """The longest chain of cards, each lying on the next, that this place covers."""
    covered = (at for at, place in enumerate(game.layout.piles) if index in place.covered_by)
    return max((1 + _rows_beneath(game, at) for at in covered), default=0)
