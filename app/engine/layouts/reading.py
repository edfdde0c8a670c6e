"""Putting the cards of a typed layout in their places.

The lengths of the lines decide where each card goes. Nothing in the text can prove which end of a
pile or of the stock was written first, so callers show what was read and offer to reverse it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from app.engine import Card, Deck, Game, Pile, Table
from app.engine.layouts.printing import how_to_write, suits_matter
from app.engine.layouts.scanning import (
    NO_SUIT,
    RESERVE,
    STOCK,
    BadLayout,
    Line,
    how_to_write_cards,
    lettered,
    scan,
)
from app.engine.places import PlaceKind
from app.i18n import ENGLISH, _, capital, language, listed, ngettext, noun, sentences, use_language

#: The pile of each card on each line. A pile's cards come bottom first.
Form = list[list[int]]

_PLAYED = re.compile(r"\b(?:waste|discard|foundation)")
_MAX_NAMED = 6


class _UnderWay(BadLayout):
    """A label shows that cards have been played. No second reading may overlook it."""


class TypedLayout(NamedTuple):
    table: Table
    #: If not, the table's suits are made up.
    has_suits: bool


def read_layout(game: Game, text: str) -> TypedLayout:
    """The one table that fits the text, or `BadLayout` with the reason.

    It may be in the player's language or in English. A few short forms mean one card in English and
    another in that language, so a text that makes no whole deck is read again in English alone.
    """
    try:
        return _read(game, _dealt_lines(game, text))
    except _UnderWay:
        raise
    except BadLayout:
        if language() != ENGLISH:
            with use_language(ENGLISH), suppress(BadLayout):
                return _read(game, _dealt_lines(game, text))
        raise


def _dealt_lines(game: Game, text: str) -> list[Line]:
    lines = scan(game.deck, text)
    if any(_PLAYED.search(line.label) for line in lines):
        raise _UnderWay(_under_way())
    return lines


def _read(game: Game, lines: list[Line]) -> TypedLayout:
    if not lines:
        problem = _("There are no cards in the layout.")
        raise BadLayout(sentences(problem, how_to_write_cards(game.deck)))
    has_suits = lines[0].cards[0].suit != NO_SUIT
    if not has_suits and suits_matter(game):
        raise BadLayout(_("Suits matter in this game, so write every card with its suit."))
    _check_deck(game.deck, [card for line in lines for card in line.cards], has_suits)
    if not has_suits:
        lines = _with_suits(game.deck, lines)
    tables = {
        Table(piles, stock)
        for pile_lines, stock in _divisions(game, lines)
        if (piles := _piles(game, _in_order(pile_lines)))
    }
    if len(tables) > 1:
        label = capital(noun(*PlaceKind.STOCK.value))
        raise BadLayout(
            _(
                "The stock could be at the start or at the end. Write “{label}:” where it begins.",
                label=label,
            )
        )
    if not tables:
        raise BadLayout(sentences(_why_no_table(game, lines), how_to_write(game)))
    return TypedLayout(tables.pop(), has_suits)


def can_reverse_piles(game: Game) -> bool:
    """The shape of a pyramid already shows which way up it is."""
    return game.layout.is_grid or any(place.depth > 1 for place in game.layout.piles)


def reverse_piles(game: Game, table: Table) -> Table:
    """For piles that were written free card first, or a grid that was written by columns."""
    if not game.layout.is_grid:
        return table._replace(piles=tuple(pile[::-1] for pile in table.piles))
    by_columns = sorted(game.layout.piles, key=lambda place: (place.wide.x, place.wide.y))
    return table._replace(piles=tuple(table.piles[by_columns.index(p)] for p in game.layout.piles))


def reverse_stock(table: Table) -> Table:
    return table._replace(stock=table.stock[::-1])


def _forms(game: Game) -> list[Form]:
    """The ways to write a game's piles, first of all as `format_layout` does."""
    depths = [len(pile) for pile in game.deal(1).piles]
    usual = [[pile for pile in line for _card in range(depths[pile])] for line in game.layout.lines]
    pile_by_pile = [[pile] * depth for pile, depth in enumerate(depths)]
    # As the piles lie side by side, with any single cards beside them or on lines of their own.
    rows = [[p for p, depth in enumerate(depths) if depth > row] for row in range(max(depths))]
    singles = [line for line in usual if depths[line[0]] == 1]
    deep = [[pile for pile in row if depths[pile] > 1] for row in rows]
    return [usual, pile_by_pile, rows, deep + singles, singles + deep]


def _piles(game: Game, lines: Sequence[Line]) -> tuple[Pile, ...] | None:
    for form in _forms(game):
        if [len(line) for line in form] == [len(line.cards) for line in lines]:
            piles: list[list[Card]] = [[] for _place in game.layout.piles]
            for indices, line in zip(form, lines, strict=True):
                for index, card in zip(indices, line.cards, strict=True):
                    piles[index].append(card)
            return tuple(map(tuple, piles))
    return None


def _divisions(game: Game, lines: Sequence[Line]) -> Iterator[tuple[list[Line], Pile]]:
    """Each way to part the piles' lines from the stock, which may be wrapped."""
    size = len(game.deal(1).stock)
    in_piles = len(game.deck.cards) - size
    if len(lines) == 1:
        yield [lines[0]._replace(cards=lines[0].cards[:in_piles])], lines[0].cards[in_piles:]
        return
    before = [0, *accumulate(len(line.cards) for line in lines)]
    labelled = [before[n] for n, line in enumerate(lines) if size and STOCK.search(line.label)]
    for start in labelled[:1] or (0, in_piles):
        if start in before and start + size in before:
            first, last = before.index(start), before.index(start + size)
            stock = tuple(card for line in lines[first:last] for card in line.cards)
            yield [*lines[:first], *lines[last:]], stock


def _in_order(lines: Sequence[Line]) -> list[Line]:
    """Labels such as "Pile 2" and "Reserve" put the lines in order, however they were typed."""
    ordered = []
    for is_reserve in (False, True):
        alike = [line for line in lines if bool(RESERVE.search(line.label)) == is_reserve]
        numbers = [int(n) for line in alike for n in re.findall(r"\d{1,3}", line.label)[:1]]
        if numbers and sorted(numbers) == list(range(min(numbers), min(numbers) + len(alike))):
            alike = [line for _number, line in sorted(zip(numbers, alike, strict=True))]
        ordered += alike
    return ordered


def _with_suits(deck: Deck, lines: Sequence[Line]) -> list[Line]:
    suits = {rank: iter(deck.suits) for rank in deck.ranks}
    return [
        line._replace(cards=tuple(Card(card.rank, next(suits[card.rank])) for card in line.cards))
        for line in lines
    ]


def _check_deck(deck: Deck, cards: Sequence[Card], has_suits: bool) -> None:
    def named(wrong: Sequence[Card]) -> str:
        if not has_suits or len(wrong) > _MAX_NAMED:
            return " ".join(map(lettered, wrong))
        return listed([f"{deck.name(card)} ({lettered(card)})" for card in wrong])

    whole = Counter(card if has_suits else Card(card.rank, NO_SUIT) for card in deck.cards)
    missing, extra = [*(whole - Counter(cards)).elements()], [*(Counter(cards) - whole)]
    faults = []
    if missing:
        faults.append(_("Missing: {cards}.", cards=named(missing)))
    if extra:
        faults.append(_("Written too often: {cards}.", cards=named(extra)))
    elif missing:
        faults.append(_under_way())
    if faults:
        raise BadLayout(sentences(*faults))


def _under_way() -> str:
    return sentences(
        _("A game that has already started cannot be read."),
        _("Write all the cards as they were dealt."),
    )


def _why_no_table(game: Game, lines: Sequence[Line]) -> str:
    sizes = [*map(len, _forms(game)[0]), *filter(None, [len(game.deal(1).stock)])]
    if len(lines) == 1:
        return _("On one line, the cards could be pile by pile or in the order of dealing.")
    if len(lines) == len(sizes) and not STOCK.search(lines[0].label):
        for line, size in zip(lines, sizes, strict=True):
            if len(line.cards) != size:
                return ngettext(
                    "Line {line} has {count} card, but needs {needed}.",
                    "Line {line} has {count} cards, but needs {needed}.",
                    len(line.cards),
                    line=line.number,
                    needed=size,
                )
    found = " ".join(str(len(line.cards)) for line in lines)
    # Translators: {sizes} is how many cards each line holds, such as “8 4 4 4”.
    return _("The lengths of the lines do not fit this game: {sizes}.", sizes=found)
