"""`wishdeck solve`: decide deals, with every card known."""

import json
import re
import textwrap
from collections import Counter
from typing import BinaryIO

import click

from app.cli.deal import cards_as_json, parse_game
from app.engine import (
    BadDealNumber,
    Deal,
    EngineError,
    Game,
    Table,
    layouts,
    parse_deal_number,
    quoted,
)

_MAX_LAYOUT_BYTES = 100_000
_SAYINGS = {
    "winnable": "can be won",
    "unwinnable": "cannot be won",
    "unknown": "is undecided: try a larger --budget",
}


def parse_deals(text: str) -> range:
    """One dash makes a range. Two are the separators of one number, as in `482-913-507`."""
    ends = re.split(r"[-–—]|\.\.", text)
    if len(ends) != 2 or not all(end.strip() for end in ends):
        ends = [text, text]
    first, last = map(parse_deal_number, ends)
    if first > last:
        raise BadDealNumber(f"The range {quoted(text)} runs backwards: put the lower number first.")
    return range(first, last + 1)


@click.command()
@click.argument("game", type=parse_game)
@click.argument("deals", type=parse_deals, required=False, metavar="[NUMBER|FROM-TO]")
@click.option(
    "--layout",
    type=click.File("rb"),
    metavar="FILE",
    help="Solve real cards, written as `wishdeck deal` prints them: a pile to a line, free card "
    "last (or a row of single cards), then any stock, next card first. Suits may be left out. "
    "Use - for standard input.",
)
@click.option(
    "--reverse-piles",
    is_flag=True,
    help="The layout has each pile's free card first, or has a grid's columns as its lines.",
)
@click.option("--reverse-stock", is_flag=True, help="The layout has the stock's next card last.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each deal.")
@click.option(
    "--budget", type=click.IntRange(min=1), help="Positions to try before giving up on a deal."
)
def solve(
    game: Game,
    deals: range | None,
    layout: BinaryIO | None,
    reverse_piles: bool,
    reverse_stock: bool,
    as_json: bool,
    budget: int | None,
) -> None:
    """Say whether a deal can be won with every card known, and how."""
    if reverse_piles and not (layout and layouts.can_reverse_piles(game)):
        raise click.UsageError("--reverse-piles needs a --layout that has piles or a grid.")
    if reverse_stock and not (layout and game.layout.stock):
        raise click.UsageError("--reverse-stock needs a --layout that has a stock.")
    if layout and deals is None:
        table, has_suits = _read(game, layout)
        table = layouts.reverse_piles(game, table) if reverse_piles else table
        table = layouts.reverse_stock(table) if reverse_stock else table
        if not as_json:
            click.echo(_what_was_read(game, table, has_suits), err=True)
        # The moves name cards, so whoever gave no suits must be told which were made up.
        made_up = {} if has_suits else cards_as_json(game, table)
        _report(game, None, table, as_json, budget, with_moves=True, **made_up)
    elif deals and not layout:
        verdicts = Counter(
            _report(game, number, game.deal(number), as_json, budget, with_moves=len(deals) == 1)
            for number in deals
        )
        if len(deals) > 1 and not as_json:
            counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in _SAYINGS)
            click.echo(f"Of {len(deals):,} deals: {counts}.")
    else:
        raise click.UsageError("Give one of these: a deal number, a range such as 1-100, --layout.")


def _read(game: Game, layout: BinaryIO) -> layouts.TypedLayout:
    data = layout.read(_MAX_LAYOUT_BYTES + 1)
    if len(data) > _MAX_LAYOUT_BYTES:
        raise click.ClickException("That file is far too long to be a layout.")
    # UTF-8, -16 or -32. In other encodings cards are ASCII, and the rest may be lost.
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        return layouts.read_layout(game, click.unstyle(text))
    except EngineError as error:
        raise click.ClickException(str(error)) from None


def _what_was_read(game: Game, table: Table, has_suits: bool) -> str:
    flags = {"--reverse-piles": layouts.can_reverse_piles(game), "--reverse-stock": table.stock}
    lines = layouts.tell_order(game, table, str if has_suits else lambda card: card.rank)
    if offered := " or ".join(flag for flag, applies in flags.items() if applies):
        lines.append(f"If that is the wrong way round, use {offered}.")
    if not has_suits:
        lines += ["The moves use these made-up suits:", layouts.format_layout(game, table)]
    return "\n".join(lines)


def _report(
    game: Game,
    number: int | None,
    table: Table,
    as_json: bool,
    budget: int | None,
    *,
    with_moves: bool,
    **more_json: object,
) -> str:
    from app import coach

    solution = coach.solve(game, table, budget or coach.COMMAND_BUDGET)
    verdict, moves = solution.verdict, [str(move) for move in solution.moves]
    if as_json:
        answer = {"game": game.id, "deal": number, "verdict": verdict, "moves": moves}
        click.echo(json.dumps(answer | more_json))
        return verdict
    subject = Deal(game, number) if number else f"This layout of {game.name}"
    click.echo(f"{subject} {_SAYINGS[verdict]}.")
    if with_moves and moves:
        click.echo(textwrap.fill(" ".join(moves), width=80, break_on_hyphens=False))
    return verdict
