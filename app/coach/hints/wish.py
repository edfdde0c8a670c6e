"""Advice for The Wish: the best play there is, looked up in the table of odds."""

from collections.abc import Sequence
from functools import partial

from app.coach.hints.adviser import Advice, Adviser, height
from app.coach.hints.reasons import Outlook, is_safe, why_safe
from app.coach.hints.sampling import Chances
from app.coach.odds import TIE, chance, has_odds, pair_chances
from app.coach.wording import Reasons
from app.engine import Game, Move, Table
from app.i18n import N_


class WishReason(Reasons):
    LAST_PAIR = N_("That is the last pair. You win!")
    # Translators: {ours} and {theirs} are percentages.
    TALLER = N_("They are on the taller piles. Your chance is {ours}, not {theirs}.")
    TALLER_ALONE = N_("They are on the taller piles.")
    # Translators: {rival} is another move, such as "taking the two queens".
    LIKELIER = N_("Your chance is {ours}. {rival} would make it {theirs}.")
    AS_GOOD = N_("No other pair gives a better chance.")
    ONLY_PAIR = N_("It is the only pair, and your chance is {ours}.")


class OddsAdviser(Adviser):
    is_exact = True

    @staticmethod
    def suits(game: Game) -> bool:
        return has_odds(game)

    def hides_something(self, table: Table) -> bool:
        return len({card.rank for card in self.game.unseen(table)}) > 1

    def is_hopeless(self, table: Table) -> bool:
        return chance(self.game, table) == 0

    def is_trap(self, table: Table, move: Move) -> bool:
        return pair_chances(self.game, table)[move] == 0

    def chances(self, table: Table, moves: Sequence[Move]) -> Chances[Move]:
        return Chances(pair_chances(self.game, table), TIE)

    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        game, chances = self.game, pair_chances(self.game, table)
        best = max(chances.values())
        pairs = [pair for pair, odds in chances.items() if odds >= best - TIE]
        pair = max(pairs, key=lambda pair: (is_safe(game, table, pair), height(table, pair)))
        say = partial(self.say, table, pair, ours=chances[pair])
        if game.cards_left(table) == 2:
            return say(WishReason.LAST_PAIR)
        if best == 0:
            return say(Outlook.LOST)
        if safe := why_safe(game, table, pair):
            return say(safe)
        if worse := [other for other in chances if other not in pairs]:
            rival = max(worse, key=chances.__getitem__)
            is_taller = height(table, pair) > height(table, rival)
            kind = WishReason.TALLER if is_taller else WishReason.LIKELIER
            return say(kind, rival=rival, theirs=chances[rival])
        return say(WishReason.AS_GOOD if len(chances) > 1 else WishReason.ONLY_PAIR)
