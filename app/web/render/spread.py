"""The one view of a table: for play, reviews, real cards and pictures.

It holds only what a player may see, so a hidden card never reaches a template.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from app.coach.reviews.knots import Knot
from app.engine import Card, Game, Pile, Place, Suit, Table
from app.i18n import ENGLISH, _, capital, label_of, language, ngettext, pgettext
from app.web.render.geometry import pile_id

_ENGLISH_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class CardView(NamedTuple):
    """A card that lies face up."""

    #: Its element's id.
    id: str
    #: What pressing it sends, and what selects or marks it. In play, this is its code.
    value: str
    #: What is drawn. A real card has only its rank, and nothing until it has been entered.
    code: str
    #: As it is spoken: "Queen of hearts, pile 3, two cards beneath".
    label: str
    is_playable: bool
    #: What an ace or a court counts for, in a game of sums.
    worth: int | None = None
    #: The suits that a real card may have, in a game where they matter.
    suits: tuple[Suit, ...] = ()
    #: A real card's turn among those that are still to be entered, from 1.
    turn: int = 0
    #: Its classes in a knot: `trapped` or `blocking`, and perhaps `named`.
    knotted: str = ""


class PlaceButton(NamedTuple):
    """A button that lies over a whole place."""

    value: str
    label: str
    is_current: bool = False


class PlaceView(NamedTuple):
    """What shows of one place, from the bottom up."""

    id: str
    #: Spoken when it has no cards.
    empty_label: str
    cards: tuple[CardView, ...] = ()
    face_down: int = 0
    #: Cards lie squared up out of sight under the top.
    is_thick: bool = False
    #: It overlaps other places, so it shows no outline.
    is_bare: bool = False
    button: PlaceButton | None = None


class Spread(NamedTuple):
    piles: tuple[PlaceView, ...]
    #: Only in a game whose stock lies face up.
    stock: PlaceView | None
    waste: PlaceView | None
    step_label: str
    is_face_down: bool
    #: How many cards the stock, the waste and the whole table hold.
    in_stock: int
    in_waste: int
    total: int
    #: Over a stock that lies face down.
    stock_button: PlaceButton | None = None


def lay_out(game: Game, table: Table, *, reveal: bool = False) -> Spread:
    """`reveal` turns over the face-down cards of the piles, for a guide or a review."""
    layout, piles, lang = game.layout, table.piles, language()
    hidden, playable = game.hides_buried and not reveal, frozenset(game.playable(table))
    covers = {table.pile_of(card): cover for card, cover in game.overlaps(table).items()}
    views = [
        _pile(game, index, pile, playable.intersection(pile), covers.get(index), hidden, lang)
        for index, pile in enumerate(piles)
    ]
    if game.leftover_pairs(table):
        table = Table(piles)
    stock = layout.stock if game.shows_stock else None
    return Spread(
        tuple(views),
        stock and _squared(game, "stock-place", stock, table.stock[:1], len(table.stock), lang),
        layout.waste
        and _squared(game, "waste", layout.waste, table.waste[-1:], len(table.waste), lang),
        game.step_label(table) if game.step else pgettext("place", "Stock"),
        hidden,
        len(table.stock),
        len(table.waste),
        sum(map(len, piles)) + len(table.stock) + len(table.waste),
    )


def with_knot(spread: Spread, knot: Knot | None) -> Spread:
    """A lock on each trapped card, and a ring on the knot's others. The page needs trapped.css."""
    if knot is None:
        return spread
    # Translators: spoken after a card's name and place. Other cards block it for ever.
    marks = {card.code: ("trapped", pgettext("card", "trapped")) for card in knot.trapped}
    # Translators: spoken after a card's name and place. The coach's reason is about it.
    marks |= {card.code: ("blocking", pgettext("card", "marked")) for card in knot.blocking}
    named = {card.code for card in knot.named}

    def marked(card: CardView) -> CardView:
        if card.code not in marks:
            return card
        mark, spoken = marks[card.code]
        knotted = f"{mark} named" if card.code in named else mark
        return card._replace(label=label_of(card.label, spoken), knotted=knotted)

    def lit(place: PlaceView) -> PlaceView:
        return place._replace(cards=tuple(map(marked, place.cards)))

    return spread._replace(
        piles=tuple(map(lit, spread.piles)),
        stock=spread.stock and lit(spread.stock),
        waste=spread.waste and lit(spread.waste),
    )


@lru_cache(maxsize=4096)  # A click changes few piles, so the rest are found here.
def _pile(
    game: Game,
    index: int,
    pile: Pile,
    playable: frozenset[Card],
    cover: Card | None,
    hidden: bool,
    lang: str,
) -> PlaceView:
    """`cover` lies on a card of this pile, and may pair with it."""
    place, shown = game.layout.piles[index], pile[-1:] if hidden else pile
    name, cards = place.name, []
    where: tuple[str, ...]
    for above, card in zip(reversed(range(len(shown))), shown, strict=True):
        if above:
            where = (name, _under(above, lang))
        elif card not in playable:
            # Translators: spoken after a card's name and place. Another card lies on it.
            where = (name, pgettext("card", "covered"))
        elif cover and cover != card:
            # Translators: spoken after a card's name and place. Only {card} lies on it.
            where = (name, _("under {card}", card=game.deck.the_card(cover)))
        else:
            where = (name, _beneath(len(pile) - 1, lang)) if place.depth > 1 else (name,)
        cards.append(_card(game, card, where, card in playable))
    is_bare, face_down = index in _overlapping(game), len(pile) - len(shown)
    return PlaceView(pile_id(index), _empty(place, lang), tuple(cards), face_down, is_bare=is_bare)


@lru_cache(maxsize=1024)
def _squared(game: Game, id: str, place: Place, top: Pile, size: int, lang: str) -> PlaceView:
    cards = tuple(_card(game, card, (place.name, _beneath(size - 1, lang)), True) for card in top)
    return PlaceView(id, _empty(place, lang), cards, is_thick=size > 1)


def _card(game: Game, card: Card, where: tuple[str, ...], is_playable: bool) -> CardView:
    """Its label is a list of facts and no sentence, so a new card needs no new wording."""
    code, label = card.code, label_of(capital(game.deck.name(card)), *where)
    worth = None if card.rank.isdigit() else game.values.get(card.rank)
    return CardView(f"c{code}", code, code, label, is_playable, worth)


@cache
def _overlapping(game: Game) -> set[int]:
    return game.layout.overlapping


@cache
def _empty(place: Place, lang: str) -> str:
    return _("{place}, empty", place=place.name)


@cache
def _under(count: int, lang: str) -> str:
    # Translators: spoken after a card's name and place. So many cards lie on it.
    return ngettext("under {count} card", "under {count} cards", count, count=spoken_count(count))


@cache
def _beneath(count: int, lang: str) -> str:
    # Translators: spoken after a card's name and place. It lies on so many cards.
    return ngettext(
        "{count} card beneath", "{count} cards beneath", count, count=spoken_count(count)
    )


def spoken_count(count: int) -> int | str:
    """In words, so that "pile 3, two cards" is not heard as one number. Other languages decline
    their numbers, and keep the digits."""
    is_spelled = language() == ENGLISH and count < len(_ENGLISH_COUNTS)
    return _ENGLISH_COUNTS[count] if is_spelled else count
