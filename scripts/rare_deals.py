"""List deals of a kind that is rare in a game: `python -m scripts.rare_deals wish tricky`."""

import json

import click

from app.coach.deals.difficulty import GENTLE, LISTS, TRICKY, search
from app.engine import GAMES

KINDS = {kind.name: kind for kind in (GENTLE, TRICKY)}


@click.command()
@click.argument("game_id", type=click.Choice(list(GAMES)))
@click.argument("kind", type=click.Choice(list(KINDS)))
@click.option("--deals", default=120, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=300.0, show_default=True, help="Give up if one takes longer.")
def main(game_id: str, kind: str, deals: int, seconds: float) -> None:
    """Replace the game's list with what the search finds from seeds 0, 1, 2 and so on."""
    numbers = []
    with click.progressbar(range(deals)) as seeds:
        for seed in seeds:
            numbers.append(search(GAMES[game_id], KINDS[kind], seed, seconds))
            if numbers[-1] is None:
                raise click.ClickException(f"No {kind} deal turned up in {seconds:g} seconds.")
    lists = json.loads(LISTS.read_bytes()) | {f"{game_id}/{kind}": numbers}
    LISTS.write_text(json.dumps(lists, indent=0, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
