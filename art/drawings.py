"""Every SVG file in static/art, by name."""

from pathlib import Path

from art import badges, cards, emblems, icons, players, reactions, tiles
from art.decks import FRENCH, TAROT

FOLDER = Path(__file__).resolve().parent.parent / "static" / "art"


def drawings() -> dict[str, str]:
    decks = FRENCH.in_every_lettering() | TAROT.in_every_lettering()
    return {
        **{name: cards.sprite(deck) for name, deck in decks.items()},
        "icons.svg": icons.sprite(),
        "reactions.svg": reactions.sprite(),
        "players.svg": players.sprite(),
        "emblems.svg": emblems.sprite(),
        "starlight.svg": tiles.starlight(),
        "sunlight.svg": tiles.sunlight(),
        "weave.svg": tiles.weave(),
        "favicon.svg": badges.favicon(),
    }
