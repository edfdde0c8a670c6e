"""Monte Carlo: touching cards pair, and the grid closes up."""

from app.engine.cards import FRENCH, Card
from app.engine.game import Game
from app.engine.moves import Step
from app.engine.places import Layout, grid_layout
from app.engine.table import Table
from app.words import plural

GRID_COLUMNS = 5


def places_touch(one: int, other: int) -> bool:
    """Side to side, top to bottom or corner to corner. Rows do not wrap."""
    row, column = divmod(one, GRID_COLUMNS)
    other_row, other_column = divmod(other, GRID_COLUMNS)
    return max(abs(row - other_row), abs(column - other_column)) == 1


class MonteCarlo(Game):
    id = "monte-carlo"
    name = "Monte Carlo"
    deck = FRENCH
    pile_count = 25
    cards_in_piles = 25
    prompt = "Pick two touching cards of the same rank, then close up the gaps."
    step = Step.CLOSE
    step_icon = "close-up"
    has_luck = True
    specialist = "grid"
    showcase = 5

    def arrange(self) -> Layout:
        return grid_layout(self.pile_count // GRID_COLUMNS, GRID_COLUMNS)

    def in_reach(self, table: Table, first: Card, second: Card) -> bool:
        return places_touch(table.piles.index((first,)), table.piles.index((second,)))

    def why_stuck(self) -> str:
        return "No matching cards touch, and closing up would change nothing."

    def can_step(self, table: Table) -> bool:
        return self.take_step(table) != table

    def why_no_step(self, table: Table) -> str:
        return "There are no gaps to close."

    def take_step(self, table: Table) -> Table:
        row = table.tops + table.stock
        places = [(card,) for card in row[: self.pile_count]]
        return Table((*places, *[()] * (self.pile_count - len(places))), row[self.pile_count :])

    def step_label(self, table: Table) -> str:
        return "Close up"

    def step_doing(self, table: Table) -> str:
        return "closing up"

    def tell_step(self, table: Table) -> str:
        if dealt := len(table.stock) - len(self.take_step(table).stock):
            return f"The cards close up, and the stock adds {plural(dealt, 'card')}."
        return "The cards close up."
