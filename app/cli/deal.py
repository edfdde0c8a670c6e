"""`wishdeck deal`: print a layout."""

import json

import click

from app.engine import GAMES, Deal, Game, Table, UnknownGame, find_game, parse_deal_number
from app.engine.layouts import format_layout


def parse_game(text: str) -> Game:
    try:
        return find_game(text)
    except UnknownGame as error:
        raise click.BadParameter(f"{error} The games are {', '.join(GAMES)}.") from None


@click.command()
@click.argument("game", type=parse_game)
@click.argument("number", type=parse_deal_number)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def deal(game: Game, number: int, as_json: bool) -> None:
    """Print a deal, every card shown.

    A pile goes on a line, bottom card first, and so does a row of single cards. Any stock is last.
    """
    table = Deal(game, number).table
    if as_json:
        click.echo(json.dumps({"game": game.id, "deal": number, **cards_as_json(game, table)}))
    else:
        click.echo(format_layout(game, table))


def cards_as_json(game: Game, table: Table) -> dict[str, object]:
    stock, tops, *piles = (
        [card.code for card in cards] for cards in (table.stock, table.tops, *table.piles)
    )
    return (
        {"grid": tops, "stock": stock} if game.layout.is_grid else {"piles": piles, "stock": stock}
    )
