"""Games that only the coach's tests play: other coverings, and other mixtures of the facts."""

from app.engine import PIQUET, Game, Layout, Place, Spot
from app.engine.drawing import DrawingGame
from app.engine.games.pyramid import Pyramid
from app.engine.places import PlaceKind
from app.engine.sums import SumGame


def places(depth, covers):
    spots = [Spot(x, 0) for x in range(len(covers))]
    return tuple(Place(PlaceKind.PILE, at, at, depth, covers[at.x], at.x + 1) for at in spots)


class Wall(Game):
    """Four courses of eight, each card under two of the next. A card may pair with its cover."""

    id = name = "wall"
    deck = PIQUET
    pile_count = cards_in_piles = 32
    pairs_overlap = True

    def arrange(self):
        covers = [(at + 8, (at + 1) % 8 + at // 8 * 8 + 8) for at in range(24)]
        return Layout(places(1, [*covers, *[()] * 8]))


class Bridges(SumGame, DrawingGame):
    """Twelve piles of three, of which the first five lie across the other seven, and a stock."""

    id = name = "bridges"
    total = 13
    take_sizes = (1, 2)
    pile_count, cards_in_piles = 12, 36
    pairs_overlap = True

    def arrange(self):
        covers = [*[()] * 5, (0,), (0, 1), (1, 2), (2, 3), (3, 4), (4,), ()]
        stock, waste = Spot(0, 2), Spot(1, 2)
        return Layout(
            places(3, covers),
            Place(PlaceKind.STOCK, stock, stock),
            Place(PlaceKind.WASTE, waste, waste),
        )


class Overlapping(Pyramid):
    id = name = "overlapping"
    passes = 2
    pairs_overlap = True


class Endless(Pyramid):
    id = name = "endless"
    passes = None
    must_clear_all = True


class Heaps(Pyramid):
    """Six cards that each lie under three others, and four that lie on nothing."""

    id = name = "heaps"

    def arrange(self):
        covers = [range(6 + 3 * heap, 9 + 3 * heap) for heap in range(6)]
        return super().arrange()._replace(piles=places(1, [*map(tuple, covers), *[()] * 22]))


SHAPES = {kind.id: kind.instance() for kind in (Wall, Bridges, Overlapping, Endless, Heaps)}
