"""Pyramid: free cards that add up to thirteen, by the classic rules and by two others."""

from app.engine.drawing import DrawingGame
from app.engine.places import PYRAMID_DROP, Layout, Place, PlaceKind, Sign, Spot, pyramid_places
from app.engine.sums import SumGame
from app.i18n import N_, Translated, _

ROWS = 7


class Pyramid(SumGame, DrawingGame):
    id = "pyramid"
    name = Translated("Pyramid")
    total = 13
    take_sizes = (1, 2)
    pile_count = cards_in_piles = 28
    prompt = Translated("Pick two free cards that add up to 13. A king goes alone.")
    passes: int | None = 3
    shows_stock = True
    has_luck = True
    winnable_only_at_first = True
    showcase = 11

    def arrange(self) -> Layout:
        foot = (ROWS - 1) * PYRAMID_DROP + 1.15
        stock, button, waste = (
            Place(kind, Spot(x, 0), Spot(x + 2, foot, ROWS - 1))
            for x, kind in enumerate((PlaceKind.STOCK, PlaceKind.BUTTON, PlaceKind.WASTE))
        )
        sign = Sign(
            N_("Two cards make 13. A king goes alone."),
            Spot(7.7, 0, width=2.5),
            Spot(0, 0, width=2.2),
        )
        return Layout(pyramid_places(ROWS, wide_x=1.6), stock, waste, (sign,), button)

    def why_won(self) -> str:
        return _("The whole pyramid is gone.")

    def why_stuck(self) -> str:
        return _("Drawing cannot help.")


class RelaxedPyramid(Pyramid):
    id = "pyramid-relaxed"
    name = Translated("Relaxed Pyramid")
    family = "pyramid"
    prompt = Translated("Pick two cards that add up to 13. One may lie on the other.")
    passes = None
    pairs_overlap = True
    has_luck = False  # Every card of the stock comes round again, so its order never matters.


class StrictPyramid(Pyramid):
    id = "pyramid-strict"
    name = Translated("Strict Pyramid")
    family = "pyramid"
    prompt = Translated("Pick two free cards that add up to 13. All 52 cards must go.")
    must_clear_all = True
