"""`wishdeck deal`: print a layout."""

import json
from collections.abc import Iterable

import click

from app.cli.params import DEAL_NUMBER, GAME
from app.engine import Card, Deal, Game

_COLUMN = 4


@click.command()
@click.argument("game", type=GAME)
@click.argument("number", type=DEAL_NUMBER)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def deal(game: Game, number: int, as_json: bool) -> None:
    """Print a deal, every card shown.

    A pile goes on a line, bottom card first, and so does a row of single cards. Any stock is last.
    """
    table, layout = Deal(game, number).table, game.layout
    if as_json:
        piles = [_codes(pile) for pile in table.piles]
        cards = {"grid": _codes(table.tops)} if layout.is_grid else {"piles": piles}
        stock = _codes(table.stock)
        click.echo(json.dumps({"game": game.id, "deal": number, **cards, "stock": stock}))
        return
    starts = [layout.piles[line[0]].wide.x for line in layout.lines]
    for line, x in zip(layout.lines, starts, strict=True):
        indent = round((x - min(starts)) * _COLUMN) if layout.has_covers else 0
        click.echo(" " * indent + _line(card for index in line for card in table.piles[index]))
    if table.stock:
        click.echo(_line(table.stock))


def _line(cards: Iterable[Card]) -> str:
    return " ".join(card.code.rjust(_COLUMN - 1) for card in cards)


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]
