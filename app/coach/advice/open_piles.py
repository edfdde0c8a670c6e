"""Advice for pile games that hide nothing that matters: the solver's plan, with a reason."""

from collections.abc import Sequence

from app.coach.advice.base import Advice, Adviser, height, is_safe, of_its_kind
from app.coach.search import OutOfBudget, PileSearch, Verdict
from app.coach.search.piles import Plan, could_sweep
from app.coach.words import the_card, the_pair, uncovered
from app.engine import Pair, Step, Table, a_rank, rank_name
from app.words import capital, listed

#: What may be spent on a pair that is not in the plan, to take it early or to warn against it.
_SIDE_LOOK = 3_000


class OpenPileAdviser(Adviser):
    search: PileSearch

    def hides_something(self, table: Table) -> bool:
        return False

    def is_hopeless(self, table: Table) -> bool:
        return self.search.verdict(table) is Verdict.UNWINNABLE

    def advise(self, table: Table, earlier: Sequence[Table] = ()) -> Advice:
        try:
            plan = self.search.plan(table)
        except OutOfBudget:
            return self._best_try(table, "This table is too tangled for me to be sure, but try")
        if plan is None:
            return self._best_try(table, "To clear as much as you can, try")
        pairs = self.search.planned_pairs(table, plan) or self._harmless_pairs(table)
        if not pairs:
            return Advice(Step.DRAW, self._why_draw(table, plan))
        pair = max(pairs, key=lambda pair: (is_safe(self.game, table, pair), height(table, pair)))
        return Advice(pair, self._why_pair(table, pair))

    def _glance(self, table: Table) -> Verdict:
        with self.search.at_most(_SIDE_LOOK):
            return self.search.verdict(table)

    def _harmless_pairs(self, table: Table) -> list[Pair]:
        """Pairs outside the plan that save drawing, and give up neither the win nor a sweep."""
        sweep = could_sweep(self.game, table)
        return [
            pair
            for pair in self.game.pairs(table)
            if could_sweep(self.game, after := table.without(pair.cards)) >= sweep
            and self._glance(after) is Verdict.WINNABLE
        ]

    def _best_try(self, table: Table, opening: str) -> Advice:
        game = self.game

        def promise(pair: Pair) -> tuple[bool, int, int]:
            following = len(game.pairs(table.without(pair.cards)))
            return is_safe(game, table, pair), following, height(table, pair)

        if pairs := game.pairs(table):
            pair = max(pairs, key=promise)
            return Advice(pair, f"{opening} {self._with_what_it_frees(table, pair)}.")
        step = "drawing a card" if table.stock else "turning the waste over"
        return Advice(Step.DRAW, f"{opening} {step}, since no pair is showing.")

    def _with_what_it_frees(self, table: Table, pair: Pair) -> str:
        these = the_pair(self.game, table, pair)
        freed = [a_rank(card.rank) for card in uncovered(table, pair)]
        return f"{these}, which will uncover {listed(freed)}" if freed else these

    def _why_draw(self, table: Table, plan: Plan) -> str:
        wanted = dict.fromkeys(self.game.partner(top.rank) for top in table.tops if top not in plan)
        needed = listed([a_rank(rank) for rank in wanted][:3], "or")
        if not table.stock:
            return f"Turn the waste over and go through it again, looking for {needed}."
        if pairs := self.game.pairs(table):
            waiting = the_pair(self.game, table, pairs[0])
            if len(table.stock) % 2:
                return f"Keep drawing for {needed}, and save {waiting} for better partners."
            return f"Leave {waiting}, which are needed for other partners, and draw for {needed}."
        if table.waste:
            drawn = rank_name(table.waste[-1].rank)
            return f"The {drawn} has no partner yet, so draw again and look out for {needed}."
        return f"No pair is showing, so draw a card and look out for {needed}."

    def _why_pair(self, table: Table, pair: Pair) -> str:
        game = self.game
        these, after = the_pair(game, table, pair), table.without(pair.cards)
        others = [other for other in game.pairs(table) if other != pair]
        if game.is_won(after):
            return f"Take {these}, and the game is won!"
        free, left = of_its_kind(game, table, pair)
        if left == 2:
            return f"{capital(these)} are the last of their kind, so it is safe to take them."
        if free == left:
            return f"Take {these}: no more of their kind are buried, so it can do no harm."
        for rival in others:
            shares_a_card = not set(rival.cards).isdisjoint(pair.cards)
            if shares_a_card and self._glance(table.without(rival.cards)) is Verdict.UNWINNABLE:
                trap = the_pair(game, table, rival)
                return f"Take {these}, because {trap} would leave cards trapped for good."
        reasons = self._plain_reasons(table, pair)
        return reasons[game.pairs_cleared(table) % len(reasons)]

    def _plain_reasons(self, table: Table, pair: Pair) -> list[str]:
        """Everything true that is worth saying. They take turns, so that a guide does not drone."""
        game = self.game
        these, freed = the_pair(game, table, pair), uncovered(table, pair)
        following = game.pairs(table.without(pair.cards))
        reasons = []
        if opened := next((new for new in following if set(new.cards) & set(freed)), None):
            card, partner = opened.cards if opened.first in freed else opened.cards[::-1]
            freeing, waiting = the_card(game, card), the_card(game, partner)
            reasons.append(f"Take {these} to free {freeing}, a partner for {waiting}.")
        if table.waste and table.waste[-1] in pair.cards:
            reasons.append(f"The card on the waste has a partner, so take {these}.")
        elif len(game.pairs(table)) == 1:
            reasons.append(f"{capital(these)} are the only pair showing, and safe to take.")
        elif height(table, pair) == max(height(table, other) for other in game.pairs(table)) > 4:
            reasons.append(
                f"Take {these}, which dig into tall piles, where most cards are waiting."
            )
        if len(reasons) < 2:
            taking = self._with_what_it_frees(table, pair)
            reasons.append(f"Take {taking}, and the game can still be won.")
        return reasons
