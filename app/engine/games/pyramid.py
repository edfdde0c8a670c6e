"""Pyramid: free cards that add up to thirteen, by the classic rules and by two others."""

from app.engine.drawing import DrawingGame
from app.engine.places import PYRAMID_DROP, Layout, Place, PlaceKind, Sign, Spot, pyramid_places
from app.engine.sums import SumGame
from app.i18n import N_, Translated, _

ROWS = 7


def _below(spot: Spot, width: float) -> Spot:
    """Room for one line of words, centred under a place."""
    return Spot(spot.x + (spot.width - width) / 2, spot.y + spot.height, spot.fans, width, 0.24)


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
        """On a tall screen, the stock and the waste lie large under the thumb."""
        foot, large = (ROWS - 1) * PYRAMID_DROP + 1.07, 1.45
        stock = Place(PlaceKind.STOCK, Spot(0.25, 0), Spot(0.5, foot, ROWS - 1, large, large))
        waste = Place(PlaceKind.WASTE, Spot(1.75, 0), Spot(5.05, foot, ROWS - 1, large, large))
        button = Place(
            PlaceKind.BUTTON,
            Spot(0.25, 1.35, 0, 2.5, 0.75),
            Spot(2.2, foot + 0.28, ROWS - 1, 2.6, 0.85),
        )
        signs = (
            Sign(N_("Stock"), _below(stock.wide, 1.5), _below(stock.tall, 2.4), counts_stock=True),
            Sign(N_("Waste"), _below(waste.wide, 1.5), _below(waste.tall, 2.4)),
        )
        return Layout(pyramid_places(ROWS, wide_x=2.2), stock, waste, signs, button)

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
