"""Every SVG file in static/art, by name."""

from pathlib import Path

from art import badges, cards, icons, tiles
from art.decks import FRENCH, TAROT

FOLDER = Path(__file__).resolve().parent.parent / "static" / "art"


def drawings() -> dict[str, str]:
    return {
        "french.svg": cards.sprite(FRENCH),
        "tarot.svg": cards.sprite(TAROT),
        "icons.svg": icons.sprite(),
        "starlight.svg": tiles.starlight(),
        "sunlight.svg": tiles.sunlight(),
        "weave.svg": tiles.weave(),
        "favicon.svg": badges.favicon(),
    }
