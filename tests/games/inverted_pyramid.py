"""Inverted Pyramid: rows of seven down to one, so that only the card at the tip starts free."""

from app.engine.drawing import DrawingGame
from app.engine.places import PYRAMID_DROP, Layout, Place, PlaceKind, Spot, under
from app.engine.sums import SumGame

ROWS = 7


class InvertedPyramid(SumGame, DrawingGame):
    id = "inverted-pyramid"
    name = "Inverted Pyramid"
    prompt = "Pick two free cards that add up to 13. A king goes alone."
    total = 13
    take_sizes = (1, 2)
    pile_count = cards_in_piles = 28
    passes = 3
    shows_stock = True
    has_luck = True

    def arrange(self):
        cards = [(row, card) for row in range(ROWS) for card in range(ROWS - row)]
        piles = []
        for row, card in cards:
            at = Spot(row / 2 + card, row * PYRAMID_DROP, fans=row)
            below = [(row + 1, card - 1), (row + 1, card)]
            covered_by = tuple(cards.index(other) for other in below if other in cards)
            piles.append(Place(PlaceKind.ROW, at, at, 1, covered_by, card + 1, row + 1))
        return Layout(
            tuple(piles),
            stock=Place(PlaceKind.STOCK, *under(piles, -1.5)),
            button=Place(PlaceKind.BUTTON, *under(piles, -0.5)),
            waste=Place(PlaceKind.WASTE, *under(piles, 0.5)),
        )
