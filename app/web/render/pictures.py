"""Small still pictures of tables, for the home page and the rules."""

from typing import NamedTuple

from app.engine import GRID_COLUMNS, Game, Shape, Table

WIDTH, HEIGHT, GAP = 100, 140, 16
_FACE_UP_STEP, _FACE_DOWN_STEP = 35, 18


class Drawn(NamedTuple):
    x: int
    y: int
    #: A card's code, "back", or "" for an empty place.
    code: str
    buried: bool = False


class Picture(NamedTuple):
    width: int
    height: int
    cards: list[Drawn]


def picture_of(game: Game, table: Table, columns: int | None = None) -> Picture:
    """The piles in rows, with any stock and waste in a column beside them."""
    if columns is None:
        two_rows = -(-len(table.piles) // 2)
        columns = GRID_COLUMNS if game.shape is Shape.GRID else two_rows
    step = _FACE_DOWN_STEP if game.hides_buried else _FACE_UP_STEP
    row_height = HEIGHT + (max(map(len, table.piles)) - 1) * step + GAP
    cards = []
    for index, pile in enumerate(table.piles):
        x, y = index % columns * (WIDTH + GAP), index // columns * row_height
        if not pile:
            cards.append(Drawn(x, y, ""))
        for depth, card in enumerate(pile):
            buried = depth < len(pile) - 1
            if buried and game.hides_buried:
                cards.append(Drawn(x, y + depth * step, "back"))
            else:
                cards.append(Drawn(x, y + depth * step, card.code, buried))

    beside = columns * (WIDTH + GAP) + 2 * GAP
    if table.stock:
        cards.append(Drawn(beside, 0, "back"))
    if table.waste:
        cards.append(Drawn(beside, HEIGHT + GAP, table.waste[-1].code))
    return Picture(max(c.x for c in cards) + WIDTH, max(c.y for c in cards) + HEIGHT, cards)


def example_table(game: Game, piles: str, stock: str = "", waste: str = "") -> Table:
    """A table written in a rules page: piles between bars, bottom card first."""
    *drawn, stocked, wasted = (
        tuple(map(game.deck.card, text.split())) for text in (*piles.split("|"), stock, waste)
    )
    return Table(tuple(drawn), stocked, wasted)
