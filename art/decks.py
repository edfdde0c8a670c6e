"""What each deck is made of."""

from dataclasses import dataclass

from art import backs, emblems, frames, signs
from art.frames import Frames

NUMBER_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10")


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
    courts: dict[str, str]
    frames: Frames
    back: str
    inverts_lower_pips: bool

    @property
    def ranks(self) -> tuple[str, ...]:
        return ("A", *NUMBER_RANKS, *self.courts)


FRENCH = Deck(
    name="french",
    suits=(
        Suit("C", "suit-c", "#1a2138", signs.CLUB),
        Suit("D", "suit-d", "#a81220", signs.DIAMOND),
        Suit("H", "suit-h", "#a81220", signs.HEART),
        Suit("S", "suit-s", "#1a2138", signs.SPADE),
    ),
    courts={"J": emblems.CAP, "Q": emblems.CORONET, "K": emblems.CROWN},
    frames=frames.FRENCH,
    back=backs.STARLIGHT,
    inverts_lower_pips=True,
)

TAROT = Deck(
    name="tarot",
    suits=(
        Suit("W", "wands", "#175e30", signs.WAND),
        Suit("C", "cups", "#a51238", signs.CUP),
        Suit("S", "swords", "#1a459c", signs.SWORD),
        Suit("P", "pentacles", "#7a4700", signs.PENTACLE),
    ),
    courts={"P": emblems.CAP, "N": emblems.HELM, "Q": emblems.CORONET, "K": emblems.CROWN},
    frames=frames.TAROT,
    back=backs.SUNLIGHT,
    inverts_lower_pips=False,
)
