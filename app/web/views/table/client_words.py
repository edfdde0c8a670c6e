"""The words with which the script draws and tells of a move, in the player's language.

They keep their fields. static/js/table/phrases.js fills those in.
"""

from functools import cache

from app import i18n
from app.engine import Card, Game, Step, Table
from app.engine.cards import rank_name
from app.engine.places import PlaceKind
from app.i18n import NN_, Phrase, _, label_of, listed, noun, pgettext, sentence_gap
from app.web.render.spread import spoken_count
from app.web.views.table.ending import win_words

_PLURALS = {
    "beneath": NN_("{count} card beneath", "{count} cards beneath"),
    "under": NN_("under {count} card", "under {count} cards"),
    "in stock": NN_("{count} in stock", "{count} in stock"),
    "left": NN_("{count} card is left.", "{count} cards are left."),
    "stock holds": NN_("{count} card is in the stock.", "{count} cards are in the stock."),
    "playable": NN_("{count} playable card: {cards}.", "{count} playable cards: {cards}."),
    "last pairs": NN_("The last pair", "The last {count} pairs"),
    "closed and dealt": NN_(
        "The gaps close, and the stock adds {count} card.",
        "The gaps close, and the stock adds {count} cards.",
    ),
}


@cache
def words_of(game: Game, language: str) -> dict[str, object]:
    counts = range(len(game.deck.cards) + 1)
    plurals = {}
    for name, (one, many) in _PLURALS.items():
        by_count = [i18n.catalogue(language).ngettext(one, many, count) for count in counts]
        texts = list(dict.fromkeys(by_count))
        plurals[name] = texts, "".join(str(texts.index(text)) for text in by_count)
    return {
        "words": _of_picking(game) | _of_moving() | _of_the_step(game) | _of_endings(game),
        "nouns": {name: phrase.patterns for name, phrase in _nouns(game).items()},
        "plurals": plurals,
        "counts": [*map(spoken_count, range(10))],
        "lists": {"two": _between(2)[0], "more": _between(4)},
    }


def _between(items: int) -> list[str]:
    return listed(["|"] * items).split("|")[1:-1]


def _nouns(game: Game) -> dict[str, Phrase]:
    deck, layout = game.deck, game.layout
    places = [place for place in (*layout.piles, layout.stock, layout.waste) if place]
    summed = deck.ranks if game.values else ()
    return {
        **{f"rank {rank}": rank_name(rank) for rank in deck.ranks},
        **{f"ranks {rank}": rank_name(rank, plural=True) for rank in summed},
        **{f"suit {suit}": deck.suit_name(suit) for suit in deck.suits},
        **{place.kind.name: place.name for place in places if place.kind is not PlaceKind.BUTTON},
        "card": noun("card", "{rank} of {suit}", rank="", suit=""),
        "the": noun("card", "the {card}", card=""),
        "a": noun("card", "a {rank}", rank=""),
        "an": noun("card", "an {rank}", rank=""),
        "two": noun("card", "two {ranks}", ranks=""),
        "in": noun("card", "{card} in {place}", card="", place=""),
        "on waste": noun("card", "{card} on the waste", card=""),
        "on stock": noun("card", "{card} on the stock", card=""),
        "taking": noun("move", "taking {cards}", cards=""),
        "draw": noun("move", "drawing"),
        "turning over": noun("move", "turning the waste over"),
        "close": noun("move", "closing the gaps"),
    }


def _of_picking(game: Game) -> dict[str, str]:
    return {
        **{f"needs {card.rank}": needs for card in game.deck.cards if (needs := game.needs(card))},
        "gap": sentence_gap(),
        "comma": label_of("", ""),
        "prompt": game.prompt,
        "covered": pgettext("card", "covered"),
        "under card": _("under {card}"),
        "selected": _("Selected {cards}."),
        "none selected": _("Nothing is selected."),
        "other star": _("Now pick the other card with a star."),
        "another star": _("Now pick another card with a star."),
        "no match": _("{first} and {second} do not match."),
        "apart": _("Those do not go together."),
        "wrong sum": _("{first} and {second} make {sum}, not {total}."),
        "same sum": _("{cards} make {sum}, not {total}."),
        "no sum": _("That is not a way to make {total}."),
        "not touching": _("Those two match, but they do not touch."),
        "not free": _("{card} is not free to play, because it is covered."),
    }


def _of_moving() -> dict[str, str]:
    return {
        "removed": _("Removed {cards}."),
        "turned up": _("Now you can see {cards}."),
        "none playable": _("No card can be played."),
        "undone": _("Undone: {move}."),
        "back": _("You went back."),
        "deal": _("The cards are dealt."),
        "restarted": _("You are back at the start. Redo brings your moves back."),
        "cannot lose": _("You cannot lose now."),
        "finish": _("The last cards are taken."),
    }


def _of_the_step(game: Game) -> dict[str, str]:
    words = {"stock empty": _("The stock is empty."), "no step": game.why_no_step(Table(()))}
    if game.step is not Step.DRAW:
        return words | {"closed": _("The gaps close.")}
    return words | {
        "drawn": _("{card} is drawn."),
        "onto waste": _("{card} goes onto the waste."),
        "turn over": pgettext("button", "Turn over"),
        "turned over": _("The waste is turned over to make a new stock."),
        "pass": _("Pass {number} of {passes}."),
        "last pass": _("That was the last pass through the stock."),
    }


def _of_endings(game: Game) -> dict[str, str]:
    pair: tuple[Card, ...] = game.deck.cards[:2]
    headline, none_left = win_words(game, Table(()))
    return {
        "won": headline,
        "won with none left": none_left,
        "won with cards left": win_words(game, Table((), stock=pair))[1],
        "stuck": _("This game is over."),
        "why stuck": game.why_stuck(),
        "no first move": _("These cards have no first move."),
        "young won": _("You won!"),
        "young stuck": _("Shall we play again?"),
    }
