"""Cards and the three decks."""

from collections.abc import Mapping
from typing import NamedTuple, NewType

from app.engine.errors import MalformedMove, quoted

Rank = NewType("Rank", str)
Suit = NewType("Suit", str)

RANK_NAMES: Mapping[str, str] = {
    "A": "ace",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "J": "jack",
    "P": "page",
    "N": "knight",
    "Q": "queen",
    "K": "king",
}


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        return self.rank + self.suit

    def __str__(self) -> str:
        return self.code


def rank_name(rank: Rank, *, plural: bool = False) -> str:
    name = RANK_NAMES[rank]
    if not plural:
        return name
    return f"{name}es" if name.endswith("x") else f"{name}s"


def a_rank(rank: Rank) -> str:
    """The rank with its article: "an ace", "a queen"."""
    name = RANK_NAMES[rank]
    return f"an {name}" if name[0] in "ae" else f"a {name}"


class Deck:
    """Every rank in every suit. Suit letters mean different suits in different decks."""

    def __init__(self, style: str, ranks: str, suits: Mapping[str, str]) -> None:
        self.style = style
        self.ranks = tuple(Rank(rank) for rank in ranks.split())
        self.suits: Mapping[Suit, str] = {Suit(letter): name for letter, name in suits.items()}
        self.cards = tuple(Card(rank, suit) for rank in self.ranks for suit in self.suits)
        self._by_code = {card.code: card for card in self.cards}

    def card(self, code: str) -> Card:
        try:
            return self._by_code[code]
        except KeyError:
            raise MalformedMove(f"{quoted(code)} is not a card in this deck.") from None

    def name(self, card: Card) -> str:
        """The card in lower-case words: "queen of hearts"."""
        return f"{RANK_NAMES[card.rank]} of {self.suits[card.suit]}"


_FRENCH_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

FRENCH = Deck("french", "A 2 3 4 5 6 7 8 9 10 J Q K", _FRENCH_SUITS)
PIQUET = Deck("french", "7 8 9 10 J Q K A", _FRENCH_SUITS)
TAROT = Deck(
    "tarot",
    "A 2 3 4 5 6 7 8 9 10 P N Q K",
    {"W": "wands", "C": "cups", "S": "swords", "P": "pentacles"},
)
