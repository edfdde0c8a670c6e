"""Monte Carlo: touching cards pair, and the grid closes up."""

from app.engine.cards import FRENCH, Card
from app.engine.game import Game, Shape
from app.engine.moves import Step
from app.engine.table import Table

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
    shape = Shape.GRID
    step = Step.CLOSE
    has_luck = True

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
