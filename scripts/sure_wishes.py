"""List the Wishes that every choice wins: `python -m scripts.sure_wishes`."""

import json
from collections.abc import Iterator
from hashlib import sha256
from itertools import count, islice

import click

from app.coach.deals.difficulty import LISTS, SURE, every_line_wins
from app.engine import GAMES

WISH = GAMES["wish"]
#: Far from the small numbers that people type, and from those of the examples.
FIRST_NUMBER = 500_000_000

_CARDS = [(card.code.encode(), card.rank) for card in WISH.deck.cards]


def sure_wishes() -> Iterator[int]:
    """The engine judges only the few that two quick games win, for there are millions to try."""
    for number in count(FIRST_NUMBER):
        pack = _ranks(number)
        piles = [pack[pile :: WISH.pile_count] for pile in range(WISH.pile_count)]
        may_be_sure = _first_pairs_win(piles) and _first_pairs_win(piles[::-1])
        if may_be_sure and every_line_wins(WISH, WISH.deal(number)):
            yield number


def _ranks(number: int) -> list[str]:
    """The engine's shuffle, with no cards made."""
    start = f"{WISH.family}:{number}:".encode()
    by_digest = {sha256(start + code).digest(): rank for code, rank in _CARDS}
    return [by_digest[digest] for digest in sorted(by_digest)]


def _first_pairs_win(piles: list[list[str]]) -> bool:
    waiting: dict[str, list[str]] = {}
    unseen = [pile.copy() for pile in piles]
    while unseen:
        if pile := unseen.pop():
            rank = pile.pop()
            if rank in waiting:
                unseen += pile, waiting.pop(rank)
            else:
                waiting[rank] = pile
    return not waiting


@click.command()
@click.option("--deals", default=3000, type=click.IntRange(1), show_default=True)
def main(deals: int) -> None:
    """Replace the list with the first such deals."""
    with click.progressbar(islice(sure_wishes(), deals), length=deals) as numbers:
        lists = json.loads(LISTS.read_bytes()) | {f"{WISH.id}/{SURE.name}": list(numbers)}
    LISTS.write_text(json.dumps(lists, indent=0, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
