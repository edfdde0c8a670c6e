"""Reading a deal that somebody has typed up from real cards."""

import codecs
import re
import unicodedata
from collections import Counter

from app.coach.words import the_card
from app.engine import (
    GRID_COLUMNS,
    Card,
    EngineError,
    Game,
    MalformedMove,
    Pile,
    Shape,
    Table,
    quoted,
)
from app.words import listed, plural

#: Each sign's suit, and the tarot suit that it stands for.
_SIGNS = {
    **dict.fromkeys("♣♧", ("clubs", "wands")),
    **dict.fromkeys("♦♢", ("diamonds", "pentacles")),
    **dict.fromkeys("♥♡❤", ("hearts", "cups")),
    **dict.fromkeys("♠♤", ("spades", "swords")),
}
_SPACE_BEFORE_SIGN = re.compile(rf"(?<=\w) (?=[{''.join(_SIGNS)}](?!\w))")
#: "Pile 3:", "stock:", "3." or a bare row number. No card is a number alone.
_LABEL = re.compile(r"^[^:]*:|^[\s\"']*\d+[.)]?(?=[\s,;|\"'])")
_WORD = re.compile(r"[^\s,;|\"'“”‘’\[\]().-]+")
_MOST_NAMED = 6


class BadLayout(EngineError):
    """The text is not a whole deal of the game."""


def read_layout(game: Game, data: bytes) -> Table:
    """A pile to a line, bottom card first (in a grid, a row), then any stock on a last line."""
    lines = _lines(game, _decoded(data))
    _check_deck(game, [card for cards in lines.values() for card in cards])
    _check_shape(game, lines)
    piles = list(lines.values())
    stock = piles.pop() if len(game.deck.cards) > game.cards_in_piles else ()
    if game.shape is Shape.GRID:
        piles = [(card,) for row in piles for card in row]
    return Table(tuple(piles), stock)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.count(0) > len(data) // 4:  # UTF-16 with no byte-order mark
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _lines(game: Game, text: str) -> dict[int, Pile]:
    """The cards of each line, by its number.

    A line with no card on it is a title or a note. Passing over one is safe, because a card that
    went unread would be reported missing.
    """
    lines = {}
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), start=1):
        # Byte-order marks, and the selectors that phones put after a suit sign, are invisible.
        line = "".join(
            c for c in line if unicodedata.category(c) not in ("Cf", "Mn") and c != "\x1a"
        )
        line = _SPACE_BEFORE_SIGN.sub("", line.partition("#")[0])
        words = _WORD.findall(_LABEL.sub("", line))
        cards = [_card(game, word) for word in words]
        if sum(card is not None for card in cards) * 2 < max(len(words), 1):
            continue
        if None in cards:
            word, example = quoted(words[cards.index(None)]), game.deck.cards[-1]
            raise BadLayout(
                f"Line {number}: {word} is not a card in {game.name}. Write a rank "
                f"({' '.join(game.deck.ranks)}) and then a suit ({' '.join(game.deck.suits)}), "
                f"such as {example}."
            )
        lines[number] = tuple(filter(None, cards))
    if not lines:
        raise BadLayout(f"There are no cards of {game.name} in the layout.")
    return lines


def _card(game: Game, word: str) -> Card | None:
    word = word.upper()
    rank, suit = (word[1:], word[0]) if word[0] in _SIGNS else (word[:-1], word[-1])
    names = _SIGNS.get(suit, ())
    suit = next((letter for letter, name in game.deck.suits.items() if name in names), suit)
    try:
        return game.deck.card(("10" if rank == "T" else rank) + suit)
    except MalformedMove:
        return None


def _check_deck(game: Game, cards: list[Card]) -> None:
    times = Counter(cards)
    faults = {
        "Missing": [card for card in game.deck.cards if not times[card]],
        "Listed more than once": [card for card in game.deck.cards if times[card] > 1],
    }
    sentences = []
    for fault, wrong in faults.items():
        names = [f"{the_card(game, card)} ({card})" for card in wrong]
        if names:
            brief = names if len(names) <= _MOST_NAMED else [card.code for card in wrong]
            sentences.append(f"{fault}: {listed(brief)}.")
    if sentences:
        raise BadLayout(" ".join(sentences))


def _check_shape(game: Game, lines: dict[int, Pile]) -> None:
    dealt = game.deal(1)
    unit, sizes = "pile", [len(pile) for pile in dealt.piles]
    if game.shape is Shape.GRID:
        unit, sizes = "row", [GRID_COLUMNS] * (game.pile_count // GRID_COLUMNS)
    wanted = f"{plural(len(sizes), unit)}, one to a line"
    if dealt.stock:
        wanted, sizes = f"{wanted}, and then the stock on one line", [*sizes, len(dealt.stock)]
    if len(lines) != len(sizes):
        found = plural(len(lines), "line")
        raise BadLayout(f"The layout has {found} of cards, but {game.name} has {wanted}.")
    for (number, cards), size in zip(lines.items(), sizes, strict=True):
        if len(cards) != size:
            raise BadLayout(f"Line {number} has {plural(len(cards), 'card')}, but needs {size}.")
