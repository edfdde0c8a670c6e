"""A layout may be written with the letters and words that the player sees."""

import unicodedata

import pytest

from app import i18n
from app.engine import GAMES, layouts, rank_name
from app.web.render.card_letters import card_letter

WISH, CUNNING, NESTOR, PYRAMID = (GAMES[id] for id in ("wish", "cunning-draw", "nestor", "pyramid"))
SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))


@pytest.fixture(autouse=True, params=i18n.LANGUAGES)
def language(request):
    with i18n.use_language(request.param):
        yield


def row(cards, write=str):
    return ", ".join(map(write, cards))


def typed(game, write):
    table = game.deal(1)
    lines = [[card for pile in line for card in table.piles[pile]] for line in game.layout.lines]
    return "\n".join(row(cards, write) for cards in [*lines, table.stock])


def ranks(table):
    return [[card.rank for card in pile] for pile in (*table.piles, table.stock)]


@pytest.mark.parametrize("name", [card_letter, rank_name])
def test_ranks_alone_are_read(name):
    for game in GAMES.values():
        text = typed(game, lambda card: name(card.rank))
        assert ranks(layouts.read_layout(game, text).table) == ranks(game.deal(1))


def without_accents(text):
    letters = unicodedata.normalize("NFD", text.replace("’", "'").replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


SPELLINGS = {
    "name": lambda deck, card: deck.name(card),
    "name in a sentence": lambda deck, card: deck.the_card(card),
    "plain capitals": lambda deck, card: without_accents(deck.name(card)).upper(),
    "letter in a name": lambda deck, card: deck.name(card).replace(
        rank_name(card.rank), card_letter(card.rank)
    ),
    "letter and suit's name": lambda deck, c: f"{card_letter(c.rank)} {deck.suit_name(c.suit)}",
    "letter and suit's letter": lambda deck, card: card_letter(card.rank) + card.suit,
    "English": lambda deck, card: card.code,
    "English, suit first": lambda deck, card: card.suit + card.rank,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("game", [WISH, CUNNING, PYRAMID], ids=repr)
def test_whole_cards_are_read(game, spelling):
    text = typed(game, lambda card: SPELLINGS[spelling](game.deck, card))
    assert layouts.read_layout(game, text).table == game.deal(1)


def test_letters_are_read_with_suit_signs():
    text = typed(WISH, lambda card: card_letter(card.rank) + SIGNS[card.suit])
    assert layouts.read_layout(WISH, text).table == WISH.deal(1)


def test_the_names_of_places_put_the_lines_in_order():
    places = zip(NESTOR.layout.piles, NESTOR.deal(1).piles, strict=True)
    lines = [f"{place.name}: {row(pile)}" for place, pile in places]
    assert layouts.read_layout(NESTOR, "\n".join(lines[::-1])).table == NESTOR.deal(1)


def test_the_label_that_a_doubtful_stock_asks_for_is_read():
    table, label = CUNNING.deal(1), f"{i18n.capital(CUNNING.layout.stock.name)}:"
    stock = [row(table.stock[start : start + 8]) for start in range(0, len(table.stock), 8)]
    piles = [row(cards) for cards in zip(*table.piles, strict=True)]
    with pytest.raises(layouts.BadLayout, match=label.rstrip(":")):
        layouts.read_layout(CUNNING, "\n".join([*stock, *piles]))
    assert layouts.read_layout(CUNNING, "\n".join([label, *stock, *piles])).table == table


def test_a_waste_is_never_taken_for_the_stock():
    *rows, stock = typed(PYRAMID, str).splitlines()
    with pytest.raises(layouts.BadLayout):
        layouts.read_layout(PYRAMID, "\n".join([*rows, f"{PYRAMID.layout.waste.name}: {stock}"]))


def test_a_refusal_names_cards_by_the_letters_on_them():
    text = typed(WISH, lambda card: "" if card.code == "QH" else card_letter(card.rank))
    with pytest.raises(layouts.BadLayout) as refusal:
        layouts.read_layout(WISH, text)
    assert i18n._("Missing: {cards}.", cards=card_letter("Q")) in str(refusal.value)
    with pytest.raises(layouts.BadLayout, match=" ".join(map(card_letter, WISH.deck.ranks))):
        layouts.read_layout(WISH, "?")
