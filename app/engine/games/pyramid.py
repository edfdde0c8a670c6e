"""Pyramid: free cards that add up to thirteen, in three passes through the stock."""

from app.engine.drawing import DrawingGame
from app.engine.places import Layout, Place, Sign, Spot
from app.engine.sums import SumGame
from app.engine.table import Table

ROWS = 7
#: How far each row lies below the last, besides its fan.
_DROP = 0.18


class Pyramid(SumGame, DrawingGame):
    id = "pyramid"
    name = "Pyramid"
    total = 13
    take_sizes = (1, 2)
    pile_count = cards_in_piles = 28
    prompt = "Pick two free cards that add up to 13. A king goes alone."
    passes = 3
    shows_stock = True
    has_luck = True
    specialist = "pyramid"
    showcase = 11

    def arrange(self) -> Layout:
        piles: list[Place] = []
        for row in range(ROWS):
            for card in range(row + 1):
                x, y, below = (ROWS - 1 - row) / 2 + card, row * _DROP, len(piles) + row + 1
                covered_by = (below, below + 1) if row + 1 < ROWS else ()
                name = f"row {row + 1}, card {card + 1}"
                piles.append(Place(name, Spot(x + 1.6, y, row), Spot(x, y, row), 1, covered_by))
        foot = (ROWS - 1) * _DROP + 1.15
        stock, button, waste = (
            Place(name, Spot(x, 0), Spot(x + 2, foot, ROWS - 1))
            for x, name in enumerate(("stock", "button", "waste"))
        )
        sign = Sign(
            "Two cards make 13. A king goes alone.", Spot(7.7, 0, width=2.5), Spot(0, 0, width=2.2)
        )
        return Layout(tuple(piles), stock, waste, (sign,), button)

    def cards_left(self, table: Table) -> int:
        return len(table.tops)

    def why_won(self) -> str:
        return "The whole pyramid is gone."

    def why_stuck(self) -> str:
        return "Nothing makes 13, now or by drawing on."
