"""Games in which cards go together by adding up to a total."""

from collections.abc import Mapping, Sequence

from app.engine.cards import FRENCH, Card, Rank, a_rank, rank_name
from app.engine.game import Game
from app.i18n import _, noun


class SumGame(Game, follows_facts=True):
    total: int
    deck = FRENCH
    values: Mapping[Rank, int] = {rank: value for value, rank in enumerate(FRENCH.ranks, start=1)}

    def partner(self, rank: Rank) -> Rank:
        """A rank that makes the total with no other is given itself."""
        wanted = self.total - self.values.get(rank, self.total)
        return next((other for other, value in self.values.items() if value == wanted), rank)

    def go_together(self, cards: Sequence[Card]) -> bool:
        return sum(self.values[card.rank] for card in cards) == self.total

    def needs(self, card: Card) -> str:
        if self.values[card.rank] == self.total:
            return ""
        if self.partner(card.rank) == card.rank:
            return _(
                # Translators: {card} is such as "a seven", and {rank} is then "seven".
                "{card} needs another {rank} to make {total}.",
                card=a_rank(card.rank),
                rank=rank_name(card.rank),
                total=self.total,
            )
        ours, theirs = a_rank(card.rank), a_rank(self.partner(card.rank))
        return _(
            "{card} needs {partner} to make {total}.", card=ours, partner=theirs, total=self.total
        )

    def why_apart(self, cards: Sequence[Card]) -> str:
        if len(cards) == 2 and all(card.rank in self.values for card in cards):
            return self.why_ranks_differ(*cards)
        return _("That is not a way to make {total}.", total=self.total)

    def why_ranks_differ(self, first: Card, second: Card) -> str:
        made = self.values[first.rank] + self.values[second.rank]
        if first.rank == second.rank:
            both = noun("card", "two {ranks}", ranks=rank_name(first.rank, plural=True))
            # Translators: {cards} is such as "two sevens".
            return _("{cards} make {sum}, not {total}.", cards=both, sum=made, total=self.total)
        return _(
            "{first} and {second} make {sum}, not {total}.",
            first=a_rank(first.rank),
            second=a_rank(second.rank),
            sum=made,
            total=self.total,
        )

    def why_stuck(self) -> str:
        return _("No pair makes {total}.", total=self.total)
