"""`wishdeck odds` and `odds-table`: measure how often each game is won."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.deal import parse_game
from app.engine import GAMES, LAST_DEAL, Game

if TYPE_CHECKING:
    from app.coach import Figure, GameOdds

_COUNT = click.IntRange(1, LAST_DEAL)
_COLUMNS = ("Way of playing", "Wins", "Sample", "95% interval")
_START, _END = "<!-- figures -->", "<!-- end of figures -->"


@click.command()
@click.argument("games", type=parse_game, nargs=-1, metavar="[GAME]...")
@click.option("--deals", type=_COUNT, default=10_000, show_default=True, help="Deals to play.")
@click.option(
    "--hint-deals",
    type=_COUNT,
    default=2_000,
    show_default=True,
    help="At most this many are played by hints that must guess, which are slow.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option(
    "--publish",
    "page",
    type=click.Path(exists=True, dir_okay=False, writable=True, path_type=Path),
    metavar="PAGE",
    help="For developers: save the figures in the package, and in this page of the manual.",
)
def odds(
    games: tuple[Game, ...], deals: int, hint_deals: int, as_json: bool, page: Path | None
) -> None:
    """Measure how often each game can be won, and how often each way of playing wins it.

    All the games together take about forty minutes. For a quick look: odds fourteen-out --deals 200
    """
    from app.coach.odds.published import publish, to_json

    if page:
        # A wrong page should be refused now, not after the measuring.
        with_figures(page.read_text(encoding="utf-8"), ())
    measured = _measure(tuple(dict.fromkeys(games or GAMES.values())), deals, hint_deals)
    if page:
        text = with_figures(page.read_text(encoding="utf-8"), publish(measured))
        page.write_text(text, encoding="utf-8", newline="\n")
    if as_json:
        click.echo(to_json(measured), nl=False)
    else:
        _print(measured)


def _measure(games: tuple[Game, ...], deals: int, hint_deals: int) -> "tuple[GameOdds, ...]":
    from rich.console import Console
    from rich.progress import Progress

    from app.coach import Figure, GameOdds, Way
    from app.coach.odds.measure import is_exact, measure, ways_of
    from app.coach.solving import OutOfBudget

    with Progress(console=Console(stderr=True), transient=True) as progress:
        overall = progress.add_task("All figures", total=sum(len(ways_of(g)) for g in games))

        def figure(game: Game, way: Way) -> Figure:
            sample = min(deals, hint_deals) if way is Way.HINTS and game.has_luck else deals
            total = None if is_exact(game, way) else sample
            task = progress.add_task(f"{game.name}: {way}", total=total)
            try:
                result = measure(game, way, sample, partial(progress.advance, task))
            except OutOfBudget:
                message = f"A deal of {game.name} could not be decided: try fewer --deals."
                raise click.ClickException(message) from None
            progress.remove_task(task)
            progress.advance(overall)
            return result

        return tuple(GameOdds(g, tuple(figure(g, way) for way in ways_of(g))) for g in games)


def _print(measured: "tuple[GameOdds, ...]") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    for each in measured:
        numbers = (Column(name, justify="right") for name in _COLUMNS[1:])
        table = Table(_COLUMNS[0], *numbers, title=each.game.name)
        for figure in each.figures:
            table.add_row(*_cells(figure))
        Console().print(table)


def with_figures(page: str, figures: "tuple[GameOdds, ...]") -> str:
    """The Markdown page with these figures between its two markers."""
    before, _, rest = page.partition(_START)
    _, end, after = rest.partition(_END)
    if not end:
        raise click.UsageError(f"The page has no {_START} and {_END} lines.")
    lines = [_START]
    for each in figures:
        rows = [_COLUMNS, ("---", "---:", "---:", "---:"), *map(_cells, each.figures)]
        lines += ["", f"### {each.game.name}", "", *(f"| {' | '.join(row)} |" for row in rows)]
    return before + "\n".join([*lines, "", _END]) + after


def _cells(figure: "Figure") -> tuple[str, str, str, str]:
    if figure.exact:
        return figure.label, f"{figure.rate:.7%}", "all shuffles", "exact"
    low, high = figure.interval
    sample = f"{figure.wins:,} of {figure.deals:,}"
    return figure.label, f"{figure.rate:.2%}", sample, f"{low:.1%} to {high:.1%}"


@click.command("odds-table")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Where to write it. By default it replaces the table in the package.",
)
def odds_table(output: Path | None) -> None:
    """Rebuild the exact odds of The Wish (for developers)."""
    from rich.console import Console

    from app.coach.odds.exact import ExactOdds
    from app.coach.odds.table import TABLE_FILE, OddsTable

    output, exact = output or TABLE_FILE, ExactOdds()
    with Console(stderr=True).status("Working out every position"):
        table = OddsTable.of(exact.of_every_state())
    try:
        table.write(output)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None
    click.echo(f"Wrote {len(table):,} positions to {output}.")
    click.echo(f"Best play wins {exact.of_a_deal():.9f} of all shuffles.")
