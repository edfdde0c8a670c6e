"""Puts ranks, signs and pictures together as a deck's sprite."""

from art import backs, ranks
from art.decks import Deck, Suit
from art.palette import EDGE, INK, PAPER, SLATE
from art.svg import at, document, element, group, symbol, use

WIDTH, HEIGHT = 100, 140
FINE_PRINT = "var(--fine-print,inline)"
LARGE_PRINT = "var(--large-print,none)"
_SMALL_INDEX = "var(--small-index,inline)"
_LARGE_INDEX = "var(--large-index,none)"
_CORNER_SIGN = "var(--corner-sign,inline)"


def sprite(deck: Deck) -> str:
    return document(
        element("defs", *_shared_parts(deck)),
        symbol("back", WIDTH, HEIGHT, use("paper"), *_backs(deck)),
        *(_legend(suit) for suit in deck.suits),
        *(_face(deck, rank, suit) for suit in deck.suits for rank in deck.ranks),
        *(_suitless(deck, rank) for rank in deck.ranks),
    )


def _shared_parts(deck: Deck) -> list[str]:
    paper = element(
        "rect",
        id="paper",
        x=0.5,
        y=0.5,
        width=WIDTH - 1,
        height=HEIGHT - 1,
        rx=7.5,
        fill=PAPER,
        stroke=EDGE,
    )
    return [
        paper,
        *(ranks.definition(rank, deck.letter(rank)) for rank in deck.ranks),
        *(_index(rank) for rank in deck.ranks),
        *(group(suit.sign, id=_sign_id(suit)) for suit in deck.suits),
        *(_corner_sign(suit) for suit in deck.suits),
        *deck.parts,
    ]


def _backs(deck: Deck) -> list[str]:
    return [
        group(deck.back, display="var(--back-own,inline)"),
        *(group(back, display=f"var(--back-{name},none)") for name, back in backs.CHOICES.items()),
    ]


def _index(rank: str) -> str:
    small = group(ranks.corner(rank, 0.255), display=_SMALL_INDEX)
    return group(small, group(ranks.corner(rank, 0.37), display=_LARGE_INDEX), id=f"index-{rank}")


def _corner_sign(suit: Suit) -> str:
    return group(
        use(_sign_id(suit), transform=at(80.5, 18.5, 0.24), display=_SMALL_INDEX),
        use(_sign_id(suit), transform=at(88, 12, 0.15), display=_LARGE_INDEX),
        id=f"corner-{suit.letter}",
        display=_CORNER_SIGN,
    )


def _suitless(deck: Deck, rank: str) -> str:
    """For a real card of which only the rank is told."""
    huge = ranks.huge(rank, deck.letter(rank))
    middle = group(huge, transform=at(0, 19), display="var(--lone-rank,inline)")
    printing = group(use(f"index-{rank}"), middle, fill=SLATE)
    return symbol(f"card-{rank}", WIDTH, HEIGHT, use("paper"), printing)


def _sign_id(suit: Suit) -> str:
    return f"sign-{suit.letter}"


def _in_colour(suit: Suit, *parts: str) -> str:
    return group(*parts, color=suit.colour, fill=INK)


def _legend(suit: Suit) -> str:
    sign = use(_sign_id(suit), transform=at(50, 50, 0.88))
    return symbol(f"suit-{suit.letter}", 100, 100, _in_colour(suit, sign))


def _face(deck: Deck, rank: str, suit: Suit) -> str:
    sign, huge = _sign_id(suit), ranks.huge(rank, deck.letter(rank))
    printing = _in_colour(
        suit,
        use(f"index-{rank}"),
        use(f"corner-{suit.letter}"),
        group(
            deck.picture(rank, suit.letter), display=FINE_PRINT, opacity="var(--picture-strength,1)"
        ),
        group(huge, use(sign, transform=at(50, 118, 0.31)), display=LARGE_PRINT),
    )
    return symbol(f"card-{rank}{suit.letter}", WIDTH, HEIGHT, use("paper"), printing)
