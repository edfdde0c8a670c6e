"""Finding the cards in a typed layout, line by line.

Passing over a title or a note is safe, because a card that went unread is reported missing.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from app.engine import FRENCH, TAROT, Card, Deck, EngineError, Pile, Suit, quoted
from app.engine.card_letters import letter_of
from app.engine.cards import RANK_NAMES
from app.engine.layouts.vocabulary import fold, rank_spellings, spellings, translate
from app.i18n import _, language, sentences

#: The suit of a card that was typed as a rank alone.
NO_SUIT = Suit("")
#: The labels that name a part of the table.
STOCK = re.compile(r"\b(?:stock|talon|deck|pack|draw(?: pile)?$)")
RESERVE = re.compile(r"\breserve")

#: How ranks may be typed, besides by their codes, their numbers, their letters and their names.
_OTHER_NAMES = {"10": ("t", "x"), "N": ("kn",)}
_CLUB, _HEART, _SPADE = "club wand ♣ ♧", "heart cup ♥ ♡ ❤", "spade sword ♠ ♤"
#: How each suit may be typed. A French suit also stands for its tarot suit.
_SUITS = {"C": _CLUB, "D": "diamond pentacle coin ♦ ♢", "H": _HEART, "S": _SPADE}
_TAROT_SUITS = {"W": _CLUB, "C": _HEART, "S": _SPADE, "P": _SUITS["D"]}
#: As in "queen of hearts", and the ways to mark a gap.
_IGNORED = frozenset({"of", "xx", "0", "00", "none"})

_WORD = re.compile(r"(?:[^\W_]|[♠-♧❤])+")
_NUMBER_SIGN = re.compile(r"^([^\w#]*(?:[^\W\d]{3,} ?)?)#(?=\d)")
_FIRST_NUMBER = re.compile(r"\W*(\d{1,2})\b")
_NOTE = re.compile(r"<[-=]|[-=]>|[←→⇐⇒⟵⟶⬅➡]|(?<=\s)[(\[]")
_NEXT_PART = re.compile(r"(?<=\S)\s+(?=(?:stock|talon|reserve) ?:)", re.IGNORECASE)
#: Without a colon: "pile 3", "draw pile", "p3" or "3".
_LABEL = re.compile(r"[^\W\d]{3,}(?: [^\W\d]+)?(?: ?\d+)?|[^\W\d]?\d+")
#: A line with no cards that labels the next: "stock", "pile 3", "the stock 24 cards".
_HEADING = re.compile(r"(?:the )?[^\W\d]+(?: pile)?(?: \d+)?(?: cards)?")
_OBJECT = re.compile(r'\{\s*"[^"{]*"\s*:')
_BETWEEN_PILES = frozenset("|/;])")


class BadLayout(EngineError):
    """The text is not a whole deal of the game."""


class Line(NamedTuple):
    #: From 1. In JSON, each list of cards counts as a line.
    number: int
    #: In lower case: "pile 3", "stock". On a line with no cards, all its words.
    label: str
    cards: Pile


class _Word(NamedTuple):
    text: str
    card: Card | None
    #: A separator before it could end a pile.
    is_apart: bool


class _Spelling:
    """The ways to type the cards of one deck: all with their suits, or all without."""

    def __init__(self, deck: Deck, has_suits: bool, _language: str) -> None:
        is_tarot = deck.style == TAROT.style
        self.deck, self.has_suits = deck, has_suits
        self.ranks = {
            name: rank
            for number, rank in enumerate(TAROT.ranks if is_tarot else FRENCH.ranks, start=1)
            for name in (str(number), rank.lower(), RANK_NAMES[rank], *_OTHER_NAMES.get(rank, ()))
            if rank in deck.ranks
        } | {name: rank for rank in deck.ranks for name in rank_spellings(rank)}
        self._suits = {
            name: Suit(suit)
            for suit, names in (_TAROT_SUITS if is_tarot else _SUITS).items()
            for name in (suit.lower(), *names.split(), *(f"{one}s" for one in names.split()))
        } | {name: suit for suit in deck.suits for name in spellings(deck.suit_name(suit))}
        rank, suit = (
            "|".join(re.escape(n) for n in sorted(names, key=len)[::-1] if len(n) <= longest)
            for names, longest in ((self.ranks, 2), (self._suits, 9))
        )
        self._card = re.compile(f"({rank})({suit})|({suit})({rank})")

    def from_halves(self, one: str, other: str) -> Card | None:
        """A rank and a suit, in either order."""
        one, other = fold(one), fold(other)
        for rank, suit in ((one, other), (other, one)):
            if self.has_suits and rank in self.ranks and suit in self._suits:
                return Card(self.ranks[rank], self._suits[suit])
        return None

    def from_word(self, word: str) -> list[Card]:
        """One card, or several run together. Letters alone are never several: "cats" is a word."""
        if not self.has_suits:
            return [Card(self.ranks[word], NO_SUIT)] if word in self.ranks else []
        found = [tuple(filter(None, halves)) for halves in self._card.findall(word)]
        if "".join(map("".join, found)) != word or (len(found) > 1 and word.isalpha()):
            return []
        return list(filter(None, (self.from_halves(*halves) for halves in found)))


_spelling = cache(_Spelling)


def scan(deck: Deck, text: str) -> list[Line]:
    """The lines that hold cards. If most cards have no suit, every card gets `NO_SUIT`."""
    typed = [translate(deck, line) for line in _split("".join(map(_plain, text)))]
    suited = _spelling(deck, True, language())
    words = [word for line in typed for word in _words(suited, line)]
    bare_ranks = sum(not word.card and fold(word.text) in suited.ranks for word in words)
    spelling = _spelling(deck, sum(bool(word.card) for word in words) >= bare_ranks, language())
    lines = _scan_lines(spelling, typed)
    too_many = sum(len(line.cards) for line in lines) - len(deck.cards)
    if not spelling.has_suits and 0 < too_many <= len(deck.cards):
        return _scan_lines(spelling, _numbers_as_labels(typed))
    return lines


def lettered(card: Card) -> str:
    """Like its code, but with the letter that the player sees on it."""
    return letter_of(card.rank) + card.suit


def how_to_write_cards(deck: Deck) -> str:
    return _(
        "The ranks are {ranks}, and the suits are {suits}. "
        "Write every card like {card}, or leave out all the suits.",
        ranks=" ".join(map(letter_of, deck.ranks)),
        suits=" ".join(deck.suits),
        card=lettered(deck.cards[-1]),
    )


def _plain(char: str) -> str:
    """One character at a time, since normalising a long run of accents takes quadratic time."""
    # Byte-order marks, and the selectors that phones put after a suit sign, are invisible.
    if unicodedata.category(char) in ("Cf", "Mn"):
        return ""
    if (name := unicodedata.name(char, "")).startswith("PLAYING CARD "):
        return name.removeprefix("PLAYING CARD") + " "
    plain = unicodedata.normalize("NFKC", char)
    return plain if len(plain) <= len("(10)") else char  # A few ligatures are whole phrases.


def _split(text: str) -> list[str]:
    # A JSON object may stand in a code fence, or under a title.
    opening = _OBJECT.search(text)
    try:
        parsed = json.loads(text[opening.start() : text.rfind("}") + 1] if opening else text)
        return list(_json_lines(parsed))
    except (ValueError, RecursionError):
        if opening:
            raise BadLayout(_("The layout looks like JSON, but it is not valid JSON.")) from None
        return text.splitlines()


def _json_lines(value: object) -> Iterator[str]:
    """A line for each innermost list, labelled with its key."""
    for key, part in value.items() if isinstance(value, dict) else [("list", value)]:
        if isinstance(part, dict):
            yield from _json_lines(part)
        elif isinstance(part, list) and all(isinstance(inner, list) for inner in part):
            yield from (f"{key} {n}: {_flat(inner)}" for n, inner in enumerate(part, start=1))
        elif not str(part).isdecimal():  # A number by itself is the deal's, and no rank.
            yield f"{key}: {_flat(part)}"


def _flat(value: object) -> str:
    if isinstance(value, dict):
        value = [part for part in value.values() if not isinstance(part, bool)]
    return " ".join(map(_flat, value)) if isinstance(value, list) else str(value)


def _numbers_as_labels(typed: Iterable[str]) -> Iterator[str]:
    """Among ranks alone, the numbers 1, 2, 3 that open the lines would pass for cards."""
    expected = 1
    for line in typed:
        if (first := _FIRST_NUMBER.match(line)) and int(first[1]) == expected:
            line, expected = f"{expected}:{line[first.end() :]}", expected + 1
        yield line


def _scan_lines(spelling: _Spelling, typed: Iterable[str]) -> list[Line]:
    lines, heading = [], ""
    for number, written in enumerate(typed, start=1):
        for part in _NEXT_PART.split(written):
            for line in _scan_line(spelling, number, part):
                label = line.label or heading
                heading = label if not line.cards and _HEADING.fullmatch(label) else ""
                lines.append(line._replace(label=label))
    return [line for line in lines if line.cards]


def _scan_line(spelling: _Spelling, number: int, written: str) -> list[Line]:
    """One line; or several, if it holds several piles."""
    line = _NUMBER_SIGN.sub(r"\1 ", written).partition("#")[0]
    label, colon, rest = line.partition(":")
    # A colon in a note ends no label.
    label, line = (label, rest) if colon and not _cards_before_note(spelling, label) else ("", line)
    if (before := _cards_before_note(spelling, line)) and (note := _NOTE.search(line)):
        after = [word.card for word in _words(spelling, line[note.end() :])]
        if not all(after) or (set(after) <= set(before) and (spelling.has_suits or not after[1:])):
            line = line[: note.start()]
    words = _words(spelling, line)
    first = next((index for index, word in enumerate(words) if word.card), len(words))
    opening = " ".join(word.text for word in words[:first]).lower()
    count = sum(word.card is not None for word in words)
    if _LABEL.fullmatch(opening) and (count > 1 or first + count == len(words)):
        label, words = f"{label} {opening}", words[first:]
    if count * 2 < max(len(words), 1):
        return [Line(number, _tidy(written), ())]
    piles: list[list[Card]] = []
    for text, card, is_apart in words:
        if card is None:
            fault = _("Line {line}: {word} is not a card here.", line=number, word=quoted(text))
            raise BadLayout(sentences(fault, how_to_write_cards(spelling.deck)))
        if is_apart or not piles:
            piles.append([])
        piles[-1].append(card)
    if sum(len(pile) > 1 for pile in piles) < 2:
        piles = [[card for pile in piles for card in pile]]
    return [Line(number, _tidy(label), tuple(pile)) for pile in piles]


def _cards_before_note(spelling: _Spelling, line: str) -> list[Card]:
    note = _NOTE.search(line)
    words = _words(spelling, line[: note.start()]) if note else []
    return [word.card for word in words if word.card]


def _tidy(label: str) -> str:
    return " ".join(_WORD.findall(label.lower()))


def _words(spelling: _Spelling, line: str) -> list[_Word]:
    found, end, is_after_name = [], 0, False
    for match in _WORD.finditer(line):
        between, text, end = line[end : match.start()], fold(match[0]), match.end()
        is_apart = not _BETWEEN_PILES.isdisjoint(between)
        # The number in "Pile 7" or "Deal 12" is no card.
        is_number = is_after_name and text.isdigit() and not between.strip(" ")
        cards = [] if is_number else spelling.from_word(text)
        if cards:
            found += [_Word(match[0], card, is_apart and not n) for n, card in enumerate(cards)]
        elif text in _IGNORED:
            continue
        else:
            found.append(_Word(match[0], None, is_apart))
        is_after_name = text.isalpha() and not (cards or STOCK.match(text) or RESERVE.match(text))
    # Halves are joined from the right, which leaves a line's own number over: "3 ♠ K ♥ 8".
    words: list[_Word] = []
    while found:
        word = found.pop()
        if found and (card := spelling.from_halves(found[-1].text, word.text)):
            word = found.pop()._replace(card=card)
        words.append(word)
    return words[::-1]
