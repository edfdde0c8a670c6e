"""What each deck is made of."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from art import backs, french, signs
from art.tarot import faces as tarot
from art.tarot import signs as tarot_signs

NUMBER_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10")

_LETTERED_RANKS = ("A", "J", "P", "N", "Q", "K")
#: The letters that a translation may choose for ace, jack, page, knight, queen and king.
LETTERINGS = {
    "English, Japanese": "A J P Kn Q K",
    "French": "1 V V C D R",
    "German": "A B B R D K",
    "Portuguese": "A J P C Q K",
    "Russian": "Т В П Р Д К",
    "Spanish": "A J S C Q K",
}


@dataclass(frozen=True)
class Suit:
    letter: str
    variable: str
    default_colour: str
    sign: str

    @property
    def colour(self) -> str:
        return f"var(--{self.variable},{self.default_colour})"


@dataclass(frozen=True)
class Deck:
    name: str
    suits: tuple[Suit, ...]
    courts: str
    #: The drawings that several cards use, each with an id.
    parts: tuple[str, ...]
    #: What a card shows below its index, given its rank and its suit's letter.
    picture: Callable[[str, str], str]
    back: str
    lettering: str = LETTERINGS["English, Japanese"]

    @property
    def ranks(self) -> tuple[str, ...]:
        return ("A", *NUMBER_RANKS, *self.courts)

    def letter(self, rank: str) -> str:
        return dict(zip(_LETTERED_RANKS, self.lettering.split(), strict=True)).get(rank, rank)

    def in_every_lettering(self) -> dict[str, "Deck"]:
        """By the name of the file, as app/web/render/card_letters.py looks for it."""
        decks = (replace(self, lettering=lettering) for lettering in LETTERINGS.values())
        by_letters = {"".join(map(deck.letter, ("A", *self.courts))): deck for deck in decks}
        _english, *others = by_letters.items()
        return {f"{self.name}.svg": self} | {
            f"{self.name}-{letters.encode('punycode').decode().rstrip('-')}.svg": deck
            for letters, deck in others
        }


FRENCH = Deck(
    name="french",
    suits=(
        Suit("C", "suit-c", "#1a2138", signs.CLUB),
        Suit("D", "suit-d", "#a81220", signs.DIAMOND),
        Suit("H", "suit-h", "#a81220", signs.HEART),
        Suit("S", "suit-s", "#1a2138", signs.SPADE),
    ),
    courts="JQK",
    parts=french.PARTS,
    picture=french.picture,
    back=backs.STARLIGHT,
)

TAROT = Deck(
    name="tarot",
    suits=(
        Suit("W", "wands", "#175e30", tarot_signs.WAND),
        Suit("C", "cups", "#a51238", tarot_signs.CUP),
        Suit("S", "swords", "#1a459c", tarot_signs.SWORD),
        Suit("P", "pentacles", "#7a4700", tarot_signs.PENTACLE),
    ),
    courts="PNQK",
    parts=tarot.PARTS,
    picture=tarot.picture,
    back=backs.SUNLIGHT,
)
