"""`wishdeck deal`: print a layout."""

import json
from collections.abc import Iterable

import click

from app.cli.params import DEAL_NUMBER, GAME
from app.engine import GRID_COLUMNS, Card, Deal, Game, Shape


@click.command()
@click.argument("game", type=GAME)
@click.argument("number", type=DEAL_NUMBER)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def deal(game: Game, number: int, as_json: bool) -> None:
    """Print a deal, every card shown: a pile to a line, bottom card first, then any stock."""
    table = Deal(game, number).table
    lines = table.piles
    if game.shape is Shape.GRID:
        starts = range(0, game.pile_count, GRID_COLUMNS)
        lines = tuple(table.tops[start : start + GRID_COLUMNS] for start in starts)
        layout: dict[str, object] = {"grid": _codes(table.tops)}
    else:
        layout = {"piles": [_codes(pile) for pile in table.piles]}

    if as_json:
        stock = _codes(table.stock)
        click.echo(json.dumps({"game": game.id, "deal": number, **layout, "stock": stock}))
        return
    for line in filter(None, (*lines, table.stock)):
        click.echo(" ".join(f"{code:>3}" for code in _codes(line)))


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
