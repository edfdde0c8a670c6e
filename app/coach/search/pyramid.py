"""The search for Pyramid: depth first over pairs, each taken as early in the passes as it can be.

Drawing is no move of its own. A position is the cards left, the turnings over left, and the loose
cards that lie in the waste. A table that is lost with unlimited passes is cut off at once, and so
is one whose cards were already lost at an earlier point of the passes.
"""

from app.coach.search.base import Search
from app.coach.search.budget import Budget
from app.coach.search.pyramid_cards import PLACES, PYRAMID, TOTAL, Cards, Numbering, each
from app.engine import Game, Move, Step, Table, take

_PASS = 128


class Passes:
    def __init__(self, game: Game, table: Table, budget: Budget) -> None:
        self.numbering = Numbering(game, table, budget)
        self.budget = budget
        self.last = ((game.passes or 1) - 1) * _PASS
        self.time = table.cycles * _PASS + PLACES + len(table.waste)
        self._lost: dict[Cards, int] = {}
        self._free: dict[Cards, tuple[Cards, Cards, list[Cards]]] = {}

    def solve(self) -> list[Cards] | None:
        cards = self.numbering.all
        plan = self.numbering.plan(cards)
        return None if plan is None else self._win(cards, self.time, plan)

    def _look(self, left: Cards) -> tuple[Cards, Cards, list[Cards]]:
        cones, partners = self.numbering.cones, self.numbering.partners
        free = wanted = 0
        pairs = []
        for card in each(left):
            if not cones[card] & left:
                if card & wanted:
                    pairs += [card | other for other in each(partners[card] & free)]
                free |= card
                wanted |= partners[card]
        self._free[left] = found = free, wanted & ~PYRAMID, pairs
        return found

    def _win(self, cards: Cards, time: int, plan: Cards) -> list[Cards] | None:
        left = cards & PYRAMID
        if not left:
            return []
        free, wanted, pairs = self._free.get(left) or self._look(left)
        partners, lost = self.numbering.partners, self._lost
        moves = [(pair, time) for pair in pairs]
        loose, drawn = cards ^ left, time % _PASS
        start = time - drawn
        waste = loose & (1 << drawn) - 1
        top = 1 << waste.bit_length() >> 1
        rounds = [(loose ^ waste | top, start)]
        if start < self.last:
            rounds.append((waste, start + _PASS))
        spare = []
        for coming, start in rounds:
            before = 0
            while coming:
                card = coming & -coming
                coming ^= card
                if card & wanted:
                    then = start + card.bit_length() - 1
                    moves += [(card | other, then) for other in each(partners[card] & free)]
                if partners[card] & before:
                    spare.append((card | before, start + before.bit_length() - 1))
                before = card
        moves += spare
        self.budget.spend(len(moves) + 1)
        for pair, then in moves:
            after = cards ^ pair
            if lost.get(after, 999) <= then:
                continue
            kept = plan if pair & PYRAMID and not pair & plan else self.numbering.plan(after)
            if kept is None:
                lost[after] = 0
            elif (rest := self._win(after, then, kept)) is not None:
                return [pair, *rest]
        lost[cards] = time
        return None


class PyramidSearch(Search):
    def __init__(self, game: Game, budget: Budget) -> None:
        super().__init__(game, budget)
        self._known: dict[Table, list[Move] | None] = {}

    def wins(self, table: Table) -> bool:
        return self.pairs(table) is not None

    def pairs(self, table: Table) -> list[Move] | None:
        if table not in self._known:
            passes = Passes(self.game, table, self.budget)
            found, card = passes.solve(), passes.numbering.card
            self._known[table] = found and [take(*[card[b] for b in each(p)]) for p in found]
        return self._known[table]

    def line(self, table: Table) -> tuple[Move, ...]:
        game, pairs = self.game, list(self.pairs(table) or ())
        moves: list[Move] = []
        while not game.is_won(table):
            free = game.playable(table)
            if kings := [card for card in free if game.values[card.rank] == TOTAL]:
                moves.append(take(kings[0]))
            elif set(pairs[0].cards).issubset(free):
                moves.append(pairs.pop(0))
            else:
                moves.append(Step.DRAW)
            table = game.apply(table, moves[-1])
        return tuple(moves)
