"""Games in which the stock is drawn onto a waste."""

from app.engine.game import Game
from app.engine.moves import Step
from app.engine.table import Table
from app.i18n import _, noun, pgettext


class DrawingGame(Game, follows_facts=True):
    step = Step.DRAW
    step_icon = "restart"
    must_clear_all = False

    def is_won(self, table: Table) -> bool:
        return not (any(table.piles) or (self.must_clear_all and (table.stock or table.waste)))

    def is_stuck(self, table: Table) -> bool:
        if self.unseen_stock(table):
            return False  # Saying "stuck" now would tell the player about unseen cards.
        # Once round shows all there is.
        for _draw in range(len(table.stock) + len(table.waste) + 1):
            if self.takes(table):
                return False
            if not self.can_step(table):
                break
            table = self.take_step(table)
        return True

    def can_step(self, table: Table) -> bool:
        may_turn_over = table.waste and table.cycles + 1 != self.passes
        return bool(table.stock or may_turn_over) and (self.must_clear_all or any(table.piles))

    def take_step(self, table: Table) -> Table:
        piles, stock, waste, cycles = table
        if stock:
            return Table(piles, stock[1:], waste + stock[:1], cycles)
        return Table(piles, waste, (), cycles + 1)

    def cards_left(self, table: Table) -> int:
        """The stock and the waste count only where there is something to gain by clearing them."""
        if self.must_clear_all or self.has_clean_sweep:
            return super().cards_left(table)
        return sum(map(len, table.piles))

    def step_label(self, table: Table) -> str:
        if table.stock or not self.can_step(table):
            return super().step_label(table)
        # Translators: turns the waste over, to make a new stock.
        return pgettext("button", "Turn over")

    def step_doing(self, table: Table) -> str:
        return super().step_doing(table) if table.stock else noun("move", "turning the waste over")

    def tell_step(self, table: Table) -> str:
        if not table.stock:
            return _("The waste is turned over to make a new stock.")
        card = self.deck.the_card(table.stock[0])
        if self.shows_stock:
            return _("{card} goes onto the waste.", card=card)
        return _("{card} is drawn.", card=card)

    def why_no_step(self, table: Table) -> str:
        if table.waste and not self.is_won(table):
            return _("That was the last pass through the stock.")
        return _("There is nothing left to draw.")
