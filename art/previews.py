"""The link-preview picture of each game, as a page for a browser to photograph."""

from base64 import b64encode
from dataclasses import dataclass

from art import cards, icons, tiles
from art.decks import FRENCH, TAROT, Deck
from art.drawings import FOLDER
from art.palette import DIMMED_PAPER, GOLD, IVORY, NIGHT_CLOTH, PLUM_CLOTH
from art.shapes import polar
from art.svg import at, element, group, use

WIDTH, HEIGHT = 1200, 630
_FONT = FOLDER.parent / "fonts" / "young-serif.woff2"
_TITLE_X, _TABLE_X = 275, 850


@dataclass(frozen=True)
class Mood:
    deck: Deck
    cloth: str
    tile: str


@dataclass(frozen=True)
class Preview:
    title: tuple[str, ...]
    caption: str
    mood: Mood
    emblem: str
    table: str


def _card(
    code: str, x: float, y: float, scale: float, turn: float = 0, *, dim: bool = False
) -> str:
    """A card centred on (x, y), over its shadow."""
    box = {"x": -50, "y": -70, "width": cards.WIDTH, "height": cards.HEIGHT}
    return group(
        element("rect", **box, rx=8, opacity=0.3, transform="translate(-1 1.5) scale(1.015)"),
        use(code if code == "back" else f"card-{code}", **box),
        transform=at(x, y, scale, turn),
        style=f"--paper:{DIMMED_PAPER};--picture-strength:.8" if dim else "",
    )


def _fan(codes: str, step: float) -> str:
    hand = codes.split()
    turns = [(place - (len(hand) - 1) / 2) * step for place in range(len(hand))]
    return "".join(
        _card(code, *polar(450, turn, _TABLE_X, 750), 1.95, turn)
        for code, turn in zip(hand, turns, strict=True)
    )


def _piles(*piles: str) -> str:
    """Four open piles, with the pair on top of the middle two drawn out."""
    laid = []
    for column, pile in enumerate(piles):
        *buried, top = pile.split()
        x = _TABLE_X + (column - 1.5) * 158
        laid += [_card(code, x, 222 + 48 * i, 1.42, dim=True) for i, code in enumerate(buried)]
        turn = {1: -4, 2: 4}.get(column, 0)
        laid.append(_card(top, x, 222 + 48 * len(buried) + 11 * abs(turn), 1.42, turn))
    return "".join(laid)


def _pyramid(*rows: str) -> str:
    """Each row lies over the one above, and only the last is free."""
    return "".join(
        _card(
            code,
            _TABLE_X + (column - row / 2) * 146,
            165 + 100 * row,
            1.32,
            dim=row < len(rows) - 1,
        )
        for row, codes in enumerate(rows)
        for column, code in enumerate(codes.split())
    )


def _grid(*rows: str) -> str:
    """Cards marked with a star are the pair, and lie askew."""
    return "".join(
        _card(
            code.removesuffix("*"),
            _TABLE_X + (column - 2) * 124,
            147 + 168 * row,
            1.1,
            -7 if code.endswith("*") else 0,
        )
        for row, codes in enumerate(rows)
        for column, code in enumerate(codes.split())
    )


_NIGHT = Mood(FRENCH, NIGHT_CLOTH, tiles.starlight())
_PLUM = Mood(TAROT, PLUM_CLOTH, tiles.sunlight())

PREVIEWS = {
    "wish": Preview(
        ("The Wish",),
        "Make a wish, then deal",
        _NIGHT,
        "wishing-star",
        _fan("back back AS QC QH", 11),
    ),
    "wish-open": Preview(
        ("The Wish,", "open deal"),
        "Every card face up",
        _NIGHT,
        "shooting-star",
        _piles("9C JD 7S AH", "10H 8S QD KS", "AC 7D JS KH", "8H QC 9D 10S"),
    ),
    "cunning-draw": Preview(
        ("The Cunning", "Draw"), "A tarot solitaire", _PLUM, "sun-face", _fan("back AS QC NW", 15)
    ),
    "monte-carlo": Preview(
        ("Monte Carlo",),
        "Pair the cards that touch",
        _NIGHT,
        "sailing-boat",
        _grid("4C 9H KS 2D 7S", "AD QH* 6S 10H JC", "8S 3D QC* 5H AS"),
    ),
    "fourteen-out": Preview(
        ("Fourteen Out",),
        "Two cards that make 14",
        _NIGHT,
        "scales",
        _piles("3D 8C 10H 2S KD", "JS 4H 7C 9H", "6D AC QH 5S", "7H 2C 6S QS"),
    ),
    "pyramid": Preview(
        ("Pyramid",),
        "Two cards that make 13",
        _NIGHT,
        "pyramid",
        _pyramid("AS", "7D JC", "4S 10H 2C", "QD 5S 8H KC"),
    ),
    "nestor": Preview(
        ("Nestor",),
        "All 52 cards face up",
        _NIGHT,
        "owl",
        _piles("5C KD 9S 2H 7D", "8H 3S AD 6C JS", "QC 4D 10S 5H JH", "6S 9H 2C KH AC"),
    ),
}


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _words(words: str, y: float, size: int, colour: str) -> str:
    return element(
        "text", words, x=_TITLE_X, y=y, font_size=size, fill=colour, text_anchor="middle"
    )


def _heading(preview: Preview) -> str:
    top = 105 - 36 * (len(preview.title) - 1)
    baselines = [top + 215 + 72 * row for row in range(len(preview.title))]
    foot = baselines[-1]
    return group(
        element(
            "rect", x=50, y=top + 150, width=450, height=foot - top + 45, fill=preview.mood.cloth
        ),
        use(preview.emblem, x=_TITLE_X - 70, y=top, width=140, height=140),
        *(_words(row, y, 62, IVORY) for row, y in zip(preview.title, baselines, strict=True)),
        _words(preview.caption, foot + 54, 27, IVORY),
        use("flourish", x=_TITLE_X - 160, y=foot + 88, width=320, height=32),
        _words("Wishdeck", foot + 180, 44, GOLD),
        color=GOLD,
    )


def page(preview: Preview) -> str:
    mood = preview.mood
    return f"""<!doctype html>
<style>
@font-face {{ font-family: Display; src: url({_data_url("font/woff2", _FONT.read_bytes())}) }}
body {{ margin: 0; font-family: Display }}
html {{ background: {mood.cloth} url({_data_url("image/svg+xml", mood.tile.encode())}) }}
svg {{ position: absolute }}
</style>
{cards.sprite(mood.deck)}{icons.sprite()}
<svg width="{WIDTH}" height="{HEIGHT}">{_heading(preview)}{preview.table}</svg>"""
