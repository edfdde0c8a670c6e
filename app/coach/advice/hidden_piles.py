"""Advice for pile games whose buried cards lie face down."""

from collections.abc import Sequence

from app.coach.advice.base import Advice, Adviser, height, is_safe, of_its_kind
from app.coach.odds import TIE, chance, pair_chances
from app.coach.words import the_pair
from app.engine import Pair, Table
from app.words import capital, percent, percents


class OddsAdviser(Adviser):
    """The best play there is, looked up in the table of odds."""

    def hides_something(self, table: Table) -> bool:
        return len({card.rank for card in self.game.unseen(table)}) > 1

    def is_hopeless(self, table: Table) -> bool:
        return chance(self.game, table) == 0

    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        chances = pair_chances(self.game, table)
        best = max(chances.values())
        pairs = [pair for pair, odds in chances.items() if odds >= best - TIE]
        pair = max(pairs, key=lambda pair: (is_safe(self.game, table, pair), height(table, pair)))
        return Advice(pair, self._why(table, pair, chances))

    def _why(self, table: Table, pair: Pair, chances: dict[Pair, float]) -> str:
        game, best = self.game, chances[pair]
        these = the_pair(game, table, pair)
        worse = [other for other, odds in chances.items() if odds < best - TIE]
        free, left = of_its_kind(game, table, pair)
        if game.cards_left(table) == 2:
            return f"Take {these}, and your wish comes true!"
        if best == 0:
            return f"To clear as much as you can, try {these}."
        if left == 2:
            return f"{capital(these)} are the last of their kind, so it is safe to take them."
        if free == left:
            return f"All four of a kind are showing, so taking {these} can do no harm."
        if worse:
            rival = max(worse, key=chances.__getitem__)
            ours, theirs = percents(best, chances[rival])
            if height(table, pair) > height(table, rival):
                return f"Take {these} from the taller piles: your chance is {ours}, not {theirs}."
            other = the_pair(game, table, rival)
            return f"Take {these}: your chance is {ours} with them, and {theirs} with {other}."
        if best >= 1 - TIE:
            return f"Take {these}: however the hidden cards lie, you can win from here."
        if len(chances) > 1:
            return f"I cannot see the hidden cards, but no pair gives a better chance than {these}."
        if game.pairs_cleared(table) % 2:
            return f"Only {these} match, and taking them gives you a chance of {percent(best)}."
        return f"{capital(these)} are the only pair, so take them and let us see what turns up."
