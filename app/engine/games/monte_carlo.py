"""Monte Carlo: touching cards pair, and the grid closes up."""

from app.engine.cards import FRENCH
from app.engine.game import Game
from app.engine.moves import Step
from app.engine.places import Layout, grid_layout
from app.engine.table import Table
from app.i18n import Translated, _, ngettext, noun, pgettext

GRID_COLUMNS = 5


def places_touch(one: int, other: int) -> bool:
    """Side to side, top to bottom or corner to corner. Rows do not wrap."""
    row, column = divmod(one, GRID_COLUMNS)
    other_row, other_column = divmod(other, GRID_COLUMNS)
    return max(abs(row - other_row), abs(column - other_column)) == 1


class MonteCarlo(Game, follows_facts=True):
    id = "monte-carlo"
    name = Translated("Monte Carlo")
    deck = FRENCH
    pile_count = 25
    cards_in_piles = 25
    prompt = Translated("Pick two cards that match and touch. Then close the gaps.")
    must_touch = True
    step = Step.CLOSE
    step_icon = "close-up"
    has_luck = True
    showcase = 5

    def arrange(self) -> Layout:
        return grid_layout(self.pile_count // GRID_COLUMNS, GRID_COLUMNS)

    def why_stuck(self) -> str:
        return _("No pair touches.")

    def can_step(self, table: Table) -> bool:
        return self.take_step(table) != table

    def why_no_step(self, table: Table) -> str:
        return _("There are no gaps to close.")

    def take_step(self, table: Table) -> Table:
        row = table.tops + table.stock
        places = [(card,) for card in row[: self.pile_count]]
        return Table((*places, *[()] * (self.pile_count - len(places))), row[self.pile_count :])

    def step_label(self, table: Table) -> str:
        return pgettext("button", "Close gaps")

    def step_doing(self, table: Table) -> str:
        return noun("move", "closing the gaps")

    def tell_step(self, table: Table) -> str:
        if dealt := len(table.stock) - len(self.take_step(table).stock):
            return ngettext(
                "The gaps close, and the stock adds {count} card.",
                "The gaps close, and the stock adds {count} cards.",
                dealt,
            )
        return _("The gaps close.")
