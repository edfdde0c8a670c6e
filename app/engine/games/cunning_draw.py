"""The Cunning Draw: tarot piles, with a stock that may be cycled without limit."""

from app.engine.cards import TAROT, Card
from app.engine.game import Game, Shape
from app.engine.moves import Step
from app.engine.table import Table


class CunningDraw(Game):
    id = "cunning-draw"
    name = "The Cunning Draw"
    deck = TAROT
    pile_count = 8
    cards_in_piles = 40
    prompt = "Pick two cards of the same rank, or draw from the stock."
    shape = Shape.PILES_AND_WASTE
    step = Step.DRAW
    has_clean_sweep = True

    def playable(self, table: Table) -> tuple[Card, ...]:
        return () if self.is_won(table) else table.tops + table.waste[-1:]

    def is_won(self, table: Table) -> bool:
        return not any(table.piles)

    def is_stuck(self, table: Table) -> bool:
        if table.stock and not table.cycles:
            return False  # Saying "stuck" now would tell the player about unseen cards.
        wanted = {card.rank for card in table.tops}
        return len(wanted) == len(table.tops) and not any(
            card.rank in wanted for card in table.stock + table.waste
        )

    def why_stuck(self) -> str:
        return "Drawing cannot help: no card in the stock or waste matches a top."

    def can_step(self, table: Table) -> bool:
        return bool(table.stock or table.waste) and any(table.piles)

    def why_no_step(self, table: Table) -> str:
        return "There is nothing left to draw."

    def take_step(self, table: Table) -> Table:
        piles, stock, waste, cycles = table
        if stock:
            return Table(piles, stock[1:], waste + stock[:1], cycles)
        return Table(piles, waste, (), cycles + 1)
