"""Small still pictures of tables, for the home page and the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine import Game, Spot, Table
from app.engine.places import in_rows
from app.web.render import geometry
from app.web.render.spread import worth_of

WIDTH, HEIGHT = 100, 140
_COLUMN = 1.14


class Drawn(NamedTuple):
    x: int
    y: int
    #: A card's code, "back", or "" for an empty place.
    code: str
    buried: bool = False
    worth: int | None = None


class Picture(NamedTuple):
    width: int
    height: int
    cards: list[Drawn]


def picture_of(game: Game, table: Table, columns: int | None = None) -> Picture:
    """The game's own arrangement, or as much of it as the table has; or so many piles to a row."""
    layout, piles = game.layout, table.piles
    if columns:
        spots = in_rows([max(len(pile), 1) for pile in piles], columns)
        stock, waste = Spot(columns + 0.3, 0), Spot(columns + 1.3, 0)
    else:
        tall = geometry.extent(game, "tall")
        screen = "tall" if tall.across > tall.down else "wide"
        spots = [getattr(place, screen) for place in layout.piles]
        stock, waste = (getattr(place, screen, spots[0]) for place in (layout.stock, layout.waste))

    cards = []
    for spot, pile, place in zip(spots, piles, layout.piles, strict=False):
        is_covered = not columns and any(any(piles[i : i + 1]) for i in place.covered_by)
        cards += _fan(game, spot, [card.code for card in pile], is_covered)
    if table.stock:
        cards += _fan(game, stock, [table.stock[0].code if game.shows_stock else "back"])
    if table.waste:
        cards += _fan(game, waste, [table.waste[-1].code])
    left = min(card.x for card in cards)
    cards = sorted((c._replace(x=c.x - left) for c in cards), key=lambda card: bool(card.code))
    return Picture(max(c.x for c in cards) + WIDTH, max(c.y for c in cards) + HEIGHT, cards)


def example_table(game: Game, piles: str, stock: str = "", waste: str = "") -> Table:
    """A table written in a rules page: piles between bars, bottom card first."""
    *drawn, stocked, wasted = (
        tuple(map(game.deck.card, text.split())) for text in (*piles.split("|"), stock, waste)
    )
    return Table(tuple(drawn), stocked, wasted)


def _fan(game: Game, spot: Spot, codes: Sequence[str], is_covered: bool = False) -> list[Drawn]:
    drawn = []
    for depth, code in enumerate(codes or [""]):
        x = round(WIDTH * spot.x * _COLUMN)
        y = spot.y * geometry.row_of(game) + (spot.fans + depth) * geometry.fan_of(game)
        is_under = depth < len(codes) - 1
        if code in ("", "back") or (is_under and game.hides_buried):
            drawn.append(Drawn(x, round(WIDTH * y), code and "back"))
        else:
            worth = worth_of(game, game.deck.card(code))
            drawn.append(Drawn(x, round(WIDTH * y), code, is_under or is_covered, worth))
    return drawn
