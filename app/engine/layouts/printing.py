"""Writing a deal out in the usual form, and saying in words how it is written."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from app.engine import Card, Game, Table
from app.engine.card_letters import letter_of
from app.engine.places import PlaceKind
from app.i18n import _, ngettext, sentences

#: Characters to a card.
_COLUMN = 4
#: How many cards of the stock are enough to tell which end is which.
_STOCK_START = 3


def format_layout(game: Game, table: Table, write: Callable[[Card], str] = str) -> str:
    """A pile or a row of single cards to a line, and then the stock."""
    # Only rows that lie on each other are indented, to show which card covers which.
    places, overlapping = game.layout.piles, game.layout.overlapping
    left = min((places[index].wide.x for index in overlapping), default=0)
    lines = []
    for piles in game.layout.lines:
        indent = round((places[piles[0]].wide.x - left) * _COLUMN) if piles[0] in overlapping else 0
        cards = [card for index in piles for card in table.piles[index]]
        lines.append(" " * indent + _line(map(write, cards)))
    return "\n".join(filter(None, [*lines, _line(map(write, table.stock))]))


def example(game: Game) -> str:
    """A deal with the letters that the player sees, and with suits only where they matter."""
    has_suits = suits_matter(game)
    table = game.deal(game.showcase or 1)
    return format_layout(game, table, lambda card: letter_of(card.rank) + card.suit * has_suits)


def suits_matter(game: Game) -> bool:
    return any(len(alike) < len(game.deck.suits) for alike in game.plays_like.values())


def how_to_write(game: Game) -> str:
    """The usual form, a sentence for each part of the table."""

    def kind_of(line: Sequence[int]) -> tuple[bool, bool]:
        place = game.layout.piles[line[0]]
        return place.depth > 1, place.kind is PlaceKind.RESERVE

    parts: list[str] = []
    for (is_pile, is_reserve), group in groupby(game.layout.lines, kind_of):
        lines = list(group)
        if parts and is_reserve and not is_pile and len(lines) == 1:
            sentence = _("Then write the reserve on one line.")
        elif is_pile:
            sentence = ngettext(
                "Write {count} pile on its own line, with the free card last.",
                "Write {count} piles, each on its own line, with the free card last.",
                len(lines),
            )
        else:
            sentence = ngettext(
                "Write the row of cards on its own line.",
                "Write {count} rows of cards, each on its own line, from the top down.",
                len(lines),
            )
        parts.append(sentence)
    if game.layout.stock:
        parts.append(_("Then write the stock, with its next card first."))
    return sentences(*parts)


def tell_order(game: Game, table: Table, write: Callable[[Card], str] = str) -> list[str]:
    """Sentences with the few cards that show whether a layout was read the right way round."""

    def written(cards: Iterable[Card]) -> str:
        return " ".join(map(write, cards))

    if game.layout.is_grid:
        first_row = table.tops[: len(game.layout.lines[0])]
        told = [_("The first row is {cards}.", cards=written(first_row))]
    else:
        told = [_("The free cards are {cards}.", cards=written(game.free_cards(table)))]
    if start := table.stock[:_STOCK_START]:
        told.append(_("The stock starts with {cards}.", cards=written(start)))
    return told


def _line(cards: Iterable[str]) -> str:
    return " ".join(card.rjust(_COLUMN - 1) for card in cards)
