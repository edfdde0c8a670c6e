"""The frozen shuffle. A deal number means the same cards for ever, so this never changes."""

from hashlib import sha256

from app.engine.cards import Card, Deck


def shuffle(deck: Deck, family: str, number: int) -> tuple[Card, ...]:
    """The deck in ascending order of SHA-256 of `<family>:<number>:<code>`."""

    def digest(card: Card) -> bytes:
        return sha256(f"{family}:{number}:{card.code}".encode("ascii")).digest()

    return tuple(sorted(deck.cards, key=digest))
