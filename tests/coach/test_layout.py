import re

import pytest
from click.testing import CliRunner

from app.cli import main
from app.coach.layout_parser import BadLayout, read_layout
from app.engine import GAMES
from tests.coach.plays import CUNNING, MONTE, WISH


def printed(game):
    return CliRunner().invoke(main, ["deal", game.id, "1"]).output


def each_line(text, form):
    return "\n".join(form(n, line.split()) for n, line in enumerate(text.splitlines(), start=1))


def with_signs(text, after=""):
    return text.translate({ord(k): sign + after for k, sign in zip("CDHS", "♣♦♥♠", strict=True)})


@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_what_the_deal_command_prints_is_read_back(game):
    assert read_layout(game, printed(game).encode()) == game.deal(1)


SPELLINGS = {
    "lower case": str.lower,
    "T for ten": lambda text: text.replace("10", "t"),
    "signs": with_signs,
    "emoji signs": lambda text: with_signs(text, "\ufe0f"),
    "a space before the sign": lambda text: re.sub("(?=[♣♦♥♠])", " ", with_signs(text)),
    "sign first": lambda text: re.sub(r"(\w+)([♣♦♥♠])", r"\2\1", with_signs(text)),
    "commas": lambda text: each_line(text, lambda n, cards: ", ".join(cards) + ","),
    "spreadsheet": lambda text: each_line(
        text, lambda n, cards: f'{n};"' + '";"'.join(cards) + '"'
    ),
    "labels": lambda text: each_line(text, lambda n, cards: f"Pile {n}:\t" + "\t".join(cards)),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "notes and blank lines": lambda text: "My game as dealt\n" + text.replace("\n", " # KS\n\n"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_cards_may_be_typed_in_many_ways(spelling):
    assert read_layout(MONTE, SPELLINGS[spelling](printed(MONTE)).encode()) == MONTE.deal(1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_may_be_saved_in_many_ways(encoding):
    assert read_layout(WISH, with_signs(printed(WISH)).encode(encoding)) == WISH.deal(1)


def test_signs_stand_for_the_tarot_suits():
    text = re.sub(r"[WCSP]\b", lambda suit: "♣♥♠♦"["WCSP".index(suit[0])], printed(CUNNING))
    assert read_layout(CUNNING, text.encode()) == CUNNING.deal(1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QH", "", r"^Missing: the queen of hearts \(QH\)\.$"),
        ("QH", "KS", r"Missing: the queen of hearts.*more than once: the king of spades \(KS\)"),
        ("QH", "2H", r"Line \d: “2H” is not a card in The Wish"),
        ("\n", " ", "has 7 lines of cards, but The Wish has 8 piles, one to a line"),
    ],
)
def test_a_fault_is_named(old, new, message):
    with pytest.raises(BadLayout, match=message):
        read_layout(WISH, printed(WISH).replace(old, new, 1).encode())


def test_a_card_on_the_wrong_line_is_noticed():
    text = re.sub(r" +(\w+)\n", r"\n\1 ", printed(WISH), count=1)
    with pytest.raises(BadLayout, match="Line 1 has 3 cards, but needs 4"):
        read_layout(WISH, text.encode())


@pytest.mark.parametrize("data", [b"", b"\n \n", b"\x89PNG\r\n\x1a\n\0\0\xff"])
def test_a_file_with_no_cards_says_so(data):
    with pytest.raises(BadLayout, match="no cards"):
        read_layout(WISH, data)
