"""A game's tutorial: three or four moves on a small table, each with one idea.

The table is made from the facts that the game declares, and is played by the game's own rules.
"""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from app.engine import Card, Game, Layout, Move, Pile, Place, Sign, Spot, Step, Table, take
from app.engine.places import PlaceKind, grid_layout, pyramid_places, under
from app.engine.sums import SumGame
from app.i18n import N_, _


class Idea(Enum):
    TOGETHER = N_("Pick two cards with the same number or picture.")
    TURNED_UP = N_("When a card leaves, the card under it turns face up.")
    TOPS = N_("You can see every card of a pile, but take only the top one.")
    FREE = N_("A card is free when no other card lies on it.")
    OVERLAP = N_("A card can also pair with the only card that lies on it.")
    ALONE = N_("This card needs no partner. It goes alone.")
    TOUCH = N_("The two cards must touch, at a side or at a corner.")
    CLOSE = N_("No pair touches now. Close the gaps.")
    CLOSED = N_("The cards have moved up, so a new pair touches.")
    REFILL = N_("The stock fills each empty place.")
    DRAW = N_("No pair? Draw a card from the stock.")
    WASTE = N_("You can use the card that you drew.")
    RESERVE = N_("The cards of the reserve are always free.")
    CLEAR_STOCK = N_("In this game, the cards of the stock must go too.")
    WIN = N_("Take the last pair to win.")


class Turn(NamedTuple):
    idea: Idea
    move: Move


class Tutorial(NamedTuple):
    #: The real game's rules, with fewer places.
    game: Game
    start: Table
    turns: tuple[Turn, ...]

    def table_after(self, count: int) -> Table:
        table = self.start
        for turn in self.turns[:count]:
            table = self.game.apply(table, turn.move)
        return table


@cache
def tutorial_of(game: Game) -> Tutorial:
    if game.layout.has_covers:
        return _pyramid(game)
    if game.must_touch:
        return _grid(game)
    return _refilled_row(game) if game.refills else _piles(game)


def explain(game: Game, idea: Idea) -> str:
    if idea is Idea.TOGETHER:
        if {"go_together", "partner"} & game.rules_in_code:
            return game.prompt
        if isinstance(game, SumGame):
            return _("Pick two cards that add up to {total}.", total=game.total)
    if idea is Idea.DRAW and game.shows_stock:
        return _("No pair? Draw. You can use the top cards of the stock and the waste.")
    return _(idea.value)


def _piles(game: Game) -> Tutorial:
    a, b, *_, c = _pairs(game)
    row = [Place(PlaceKind.PILE, Spot(x, 0), Spot(x, 0), 2, number=x + 1) for x in range(3)]
    piles: tuple[Pile, ...] = ((b[0], a[0]), (c[0], a[1]), (b[1],))
    second = Idea.TURNED_UP if game.hides_buried else Idea.TOPS
    turns = [Turn(Idea.TOGETHER, take(*a)), Turn(second, take(*b))]
    if game.step is Step.DRAW:
        turns += [Turn(Idea.DRAW, Step.DRAW), Turn(Idea.WASTE, take(*c))]
        return _tutorial(game, _with_hand(game, row), Table(piles, c[1:]), turns)
    if any(place.kind is PlaceKind.RESERVE for place in game.layout.piles):
        reserve = Place(PlaceKind.RESERVE, *under(row, -0.5), number=1)
        layout = Layout((*row, reserve), signs=(Sign(N_("Reserve"), *under(row, -1.5)),))
        turns.append(Turn(Idea.RESERVE, take(*c)))
        return _tutorial(game, layout, Table((*piles, c[1:])), turns)
    turns.append(Turn(Idea.WIN, take(*c)))
    return _tutorial(game, Layout(tuple(row)), Table((*piles[:2], (c[1], b[1]))), turns)


def _pyramid(game: Game) -> Tutorial:
    a, b, spare, *_, c = _pairs(game)
    lone = [card for card in game.deck.cards if frozenset([card]) in game.groups]
    middle = [b[0], lone[0] if lone else spare[1]]
    if game.pairs_overlap:
        middle.reverse()  # Its partner then lies on it.
    second = Idea.OVERLAP if game.pairs_overlap else Idea.FREE
    turns = [Turn(Idea.TOGETHER, take(*a)), Turn(second, take(*b))]
    if lone:
        turns.append(Turn(Idea.ALONE, take(lone[0])))
    stock: Pile = ()
    if game.step is Step.DRAW and game.must_clear_all and game.shows_stock and lone:
        stock = c[1:]
        turns.append(Turn(Idea.CLEAR_STOCK, take(*c)))
    elif game.step is Step.DRAW:
        stock = (spare[0], c[1])
        turns.append(Turn(Idea.DRAW, Step.DRAW))
    table = Table(_singly([c[0], *middle, *a, b[1]]), stock)
    return _tutorial(game, _with_hand(game, pyramid_places(3)), table, turns)


def _grid(game: Game) -> Tutorial:
    a, b, c, *others = _pairs(game)
    spare = [pair[side] for side in (0, 1) for pair in others]
    cards = [*a, c[0], b[0], spare[0], spare[1], c[1], b[1], spare[2]]
    turns = [Turn(Idea.TOGETHER, take(*a)), Turn(Idea.TOUCH, take(*b))]
    if game.step is Step.CLOSE:
        turns += [Turn(Idea.CLOSE, Step.CLOSE), Turn(Idea.CLOSED, take(*c))]
    return _tutorial(game, grid_layout(3, 3), Table(_singly(cards), tuple(spare[3:7])), turns)


def _refilled_row(game: Game) -> Tutorial:
    a, b, *_, c = _pairs(game)
    turns = [Turn(Idea.TOGETHER, take(*a)), Turn(Idea.REFILL, take(*b)), Turn(Idea.WIN, take(*c))]
    return _tutorial(game, grid_layout(1, 3), Table(_singly([*a, b[0]]), (b[1], *c)), turns)


def _pairs(game: Game) -> list[Pile]:
    """One pair of each kind, in two suits if it may be. The easiest sums come first."""
    pairs = [tuple(sorted(group)) for group in reversed(game.groups) if len(group) == 2]
    by_kind: dict[frozenset[str], Pile] = {}
    for pair in sorted(pairs, key=lambda pair: pair[0].suit == pair[1].suit):
        by_kind.setdefault(frozenset(card.rank for card in pair), pair)
    # Two sevens would teach that cards must match, in a game where they must add up.
    unlike = [pair for ranks, pair in by_kind.items() if len(ranks) == 2]
    return unlike or list(by_kind.values())


def _singly(cards: Sequence[Card]) -> tuple[Pile, ...]:
    return tuple((card,) for card in cards)


def _with_hand(game: Game, piles: Sequence[Place]) -> Layout:
    """The piles, and under them the stock, the button and the waste of a game that draws."""
    if game.step is not Step.DRAW:
        return Layout(tuple(piles))
    stock, button, waste = (
        Place(kind, *under(piles, x - 1.5))
        for x, kind in enumerate((PlaceKind.STOCK, PlaceKind.BUTTON, PlaceKind.WASTE))
    )
    return Layout(tuple(piles), stock, waste, button=button if game.shows_stock else None)


def _tutorial(game: Game, layout: Layout, table: Table, turns: Sequence[Turn]) -> Tutorial:
    facts = {"family": game.family, "layout": layout, "pile_count": len(layout.piles)}
    small = type(f"Small{type(game).__name__}", (type(game),), {"id": f"{game.id}-small", **facts})
    return Tutorial(small(), table, tuple(turns))
