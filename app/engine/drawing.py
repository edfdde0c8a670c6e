"""Games in which the stock is drawn onto a waste, and the piles alone must be cleared."""

from app.engine.game import Game
from app.engine.moves import Step
from app.engine.table import Table


class DrawingGame(Game):
    step = Step.DRAW
    step_icon = "restart"

    def is_won(self, table: Table) -> bool:
        return not any(table.piles)

    def is_stuck(self, table: Table) -> bool:
        if self.unseen_stock(table):
            return False  # Saying "stuck" now would tell the player about unseen cards.
        for _ in range(len(table.stock) + len(table.waste) + 1):  # Once round shows all there is.
            if self.takes(table):
                return False
            if not self.can_step(table):
                break
            table = self.take_step(table)
        return True

    def can_step(self, table: Table) -> bool:
        may_turn_over = table.waste and table.cycles + 1 != self.passes
        return bool(table.stock or may_turn_over) and any(table.piles)

    def take_step(self, table: Table) -> Table:
        piles, stock, waste, cycles = table
        if stock:
            return Table(piles, stock[1:], waste + stock[:1], cycles)
        return Table(piles, waste, (), cycles + 1)

    def step_label(self, table: Table) -> str:
        return "Turn over" if not table.stock and self.can_step(table) else "Draw"

    def step_doing(self, table: Table) -> str:
        return "drawing" if table.stock else "turning the waste over"

    def tell_step(self, table: Table) -> str:
        if not table.stock:
            return "The waste is turned over to make a new stock."
        name = self.deck.name(table.stock[0])
        return f"The {name} goes onto the waste." if self.shows_stock else f"The {name} is drawn."

    def why_no_step(self, table: Table) -> str:
        if table.waste and any(table.piles):
            return "That was the last pass through the stock."
        return "There is nothing left to draw."
