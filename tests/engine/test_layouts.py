import json
import re
from itertools import zip_longest

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from app.cli import main
from app.engine import GAMES, Deal, Status, Timeline, layouts, parse_move, rank_name
from app.engine.layouts import BadLayout, format_layout
from tests.games import TRIAL_GAMES

EVERY_GAME = {**GAMES, **TRIAL_GAMES}

WISH, CUNNING, MONTE, FOURTEEN, PYRAMID, NESTOR = (
    GAMES[name]
    for name in ("wish", "cunning-draw", "monte-carlo", "fourteen-out", "pyramid", "nestor")
)


def read_layout(game, text):
    return layouts.read_layout(game, text).table


def ranks(table):
    return [[card.rank for card in pile] for pile in (*table.piles, table.stock)]


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin)


def row(cards):
    return " ".join(str(card) for card in cards if card)


def rows(game):
    """The lines of deal 1, without its stock."""
    piles = game.deal(1).piles
    return [row(card for index in line for card in piles[index]) for line in game.layout.lines]


def typed(game):
    return "\n".join([*rows(game), row(game.deal(1).stock)]).strip() + "\n"


def across(piles):
    return [row(cards) for cards in zip_longest(*piles)]


def wrapped(cards, width):
    return [row(cards[start : start + width]) for start in range(0, len(cards), width)]


def each_line(form):
    return lambda text: "\n".join(
        form(n, line.split()) for n, line in enumerate(text.splitlines(), start=1)
    )


def each_card(form):
    return lambda text: re.sub(r"(\w+)([CDHS])", lambda card: form(*card.groups()), text)


SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
NUMBERS = {"A": 1, "J": 11, "Q": 12, "K": 13}
with_signs = each_card(lambda rank, suit: rank + SIGNS[suit])


@pytest.mark.parametrize("flags", [(), ("--json",)], ids=["text", "json"])
@pytest.mark.parametrize("game", GAMES.values(), ids=repr)
def test_what_the_deal_command_prints_is_read_back(game, flags):
    assert read_layout(game, run("deal", game.id, "523", *flags).output) == game.deal(523)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=repr)
def test_every_game_is_read_from_its_places_and_from_indented_json(game):
    table = game.deal(1)
    parts = {"stock": row(table.stock).split(), "piles": [row(p).split() for p in table.piles]}
    assert read_layout(game, typed(game)) == read_layout(game, format_layout(game, table)) == table
    assert read_layout(game, json.dumps(parts, indent=2)) == table


SPELLINGS = {
    "lower case": str.lower,
    "T for ten": lambda text: text.replace("10", "t"),
    "X for ten, after the suit": each_card(lambda rank, suit: suit + rank.replace("10", "X")),
    "signs": with_signs,
    "emoji signs": each_card(lambda rank, suit: f"{rank}{SIGNS[suit]}\ufe0f"),
    "a space before the sign": each_card(lambda rank, suit: f"{rank} {SIGNS[suit]}"),
    "a space before the letter": each_card(lambda rank, suit: f"{rank} {suit}"),
    "sign first": each_card(lambda rank, suit: SIGNS[suit] + rank),
    "sign and number": each_card(lambda rank, suit: f"{SIGNS[suit]}{NUMBERS.get(rank, rank)}"),
    "suit's name first": each_card(lambda r, suit: f"{WISH.deck.suits[suit][:-1].upper()} {r}"),
    "words": each_card(lambda rank, suit: f"{rank_name(rank)} of {WISH.deck.suits[suit]},"),
    "run together": lambda text: with_signs(text).replace(" ", ""),
    "slashes": each_line(lambda n, cards: "/".join(cards)),
    "arrows": each_line(lambda n, cards: " -> ".join(cards)),
    "commas": each_line(lambda n, cards: ", ".join(cards) + ","),
    "spreadsheet": each_line(lambda n, cards: f'{n};"' + '";"'.join(cards) + '"'),
    "labels": each_line(lambda n, cards: f"Pile {n}:\t" + "\t".join(cards)),
    "labels with no colon": each_line(lambda n, cards: f"Pile {n} {row(cards)}"),
    "labels in a cell": each_line(lambda n, cards: f"Pile {n}," + ",".join(cards)),
    "headings": each_line(lambda n, cards: f"Pile {n}\n{row(cards)}"),
    "number signs": each_line(lambda n, cards: f"#{n} {row(cards)}"),
    "numbers before spaced signs": each_line(
        lambda n, cards: f"{n} " + row(f"{SIGNS[card[-1]]} {card[:-1]}" for card in cards)
    ),
    "bullets": each_line(lambda n, cards: f"{'•*-–'[n % 4]} {row(cards)}"),
    "notes after arrows": each_line(
        lambda n, cards: f"{row(cards)} {('<-', '←', '-->')[n % 3]} the {cards[-1]} is on top"
    ),
    "notes in brackets": each_line(lambda n, cards: f"{row(cards)} ({len(cards)} cards)"),
    "notes in square brackets": each_line(lambda n, cards: f"{row(cards)} [all face up: yes]"),
    "notes with a colon": each_line(lambda n, cards: f"{row(cards)} <- note: {len(cards)} cards"),
    "notes that repeat a card": each_line(lambda n, cards: f"{row(cards)} <- {cards[-1]}"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "notes and blank lines": lambda text: "The game as dealt\n" + text.replace("\n", " # KS\n\n"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_cards_may_be_typed_in_many_ways(spelling):
    for game in (WISH, MONTE, FOURTEEN, PYRAMID, NESTOR):
        assert read_layout(game, SPELLINGS[spelling](typed(game))) == game.deal(1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"\bN", "Kn"),
        (r"\bN(\w)", r"\1 12"),
        (r"[WCSP]\b", lambda suit: "♣♥♠♦"["WCSP".index(suit[0])]),
    ],
)
def test_tarot_has_knights_and_its_own_suits(old, new):
    assert read_layout(CUNNING, re.sub(old, new, typed(CUNNING))) == CUNNING.deal(1)


def test_the_pictures_of_cards_are_cards():
    assert read_layout(WISH, typed(WISH).replace("AS", "🂡").replace("QH", "🂽")) == WISH.deal(1)


def stock(game):
    return game.deal(1).stock


FORMS = {
    "the stock first": (CUNNING, [f"Talon: {row(stock(CUNNING))}", *rows(CUNNING)]),
    "the stock first, unnamed": (MONTE, [row(stock(MONTE)), *rows(MONTE)]),
    "the stock wrapped": (MONTE, [*rows(MONTE), *wrapped(stock(MONTE), 5)]),
    "the stock first and wrapped, under a heading": (
        CUNNING,
        ["Stock", "", *wrapped(stock(CUNNING), 8), *across(CUNNING.deal(1).piles)],
    ),
    "twelve columns across": (FOURTEEN, across(FOURTEEN.deal(1).piles)),
    "eight columns across": (WISH, ["Piles:", *across(WISH.deal(1).piles)]),
    "two piles to a line": (WISH, [" | ".join(rows(WISH)[n : n + 2]) for n in range(0, 8, 2)]),
    "a list of lists": (WISH, [str([line.split() for line in rows(WISH)])]),
    "numbered piles out of order": (
        WISH,
        [f"Pile {n}: {line}" for n, line in enumerate(rows(WISH), start=1)][::-1],
    ),
    "JSON in a code fence": (
        WISH,
        ["```json", json.dumps({"piles": [line.split() for line in rows(WISH)]}), "```"],
    ),
    "a triangle": (PYRAMID, [*(line.center(30) for line in rows(PYRAMID)), row(stock(PYRAMID))]),
    "52 cards on a line": (PYRAMID, [row(PYRAMID.deal(1).cards)]),
    "the pyramid on a line": (PYRAMID, [row(PYRAMID.deal(1).tops), row(stock(PYRAMID))]),
    "the stock on the same line": (
        PYRAMID,
        [f"{row(PYRAMID.deal(1).tops)} Stock: {row(stock(PYRAMID))}"],
    ),
    "the whole deck on a line": (PYRAMID, [f"Deck: {row(PYRAMID.deal(1).cards)}"]),
    "a title that tells the order": (
        CUNNING,
        ["Piles bottom to top, then the stock, top card first", *typed(CUNNING).splitlines()],
    ),
    "an arrow at each top": (WISH, [f"{line} <- top" for line in rows(WISH)]),
    "twelve lines": (NESTOR, [row(pile) for pile in NESTOR.deal(1).piles]),
    "six rows and a reserve": (NESTOR, [*across(NESTOR.deal(1).piles[:8]), rows(NESTOR)[8]]),
    "the reserve first": (NESTOR, [f"Reserve: {rows(NESTOR)[8]}", *rows(NESTOR)[:8]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_may_be_laid_out_in_many_ways(form):
    game, lines = FORMS[form]
    assert read_layout(game, "\n".join(lines)) == game.deal(1)


def without_suits(text):
    return re.sub(r"\b(10|[2-9AJQKPN])[CDHSWP]\b", r"\1", text)


def as_numbers(text):
    return re.sub(r"\b[AJQK]\b", lambda rank: str(NUMBERS[rank[0]]), text)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_read_without_its_suits(form):
    game, lines = FORMS[form]
    table, has_suits = layouts.read_layout(game, without_suits("\n".join(lines)))
    assert (ranks(table), has_suits) == (ranks(game.deal(1)), False)
    assert sorted(table.cards) == sorted(game.deck.cards)


RANKS_ALONE = {
    **{name: form for name, form in SPELLINGS.items() if re.search("label|note|ends|T for", name)},
    **{name: SPELLINGS[name] for name in ("commas", "spreadsheet", "headings", "number signs")},
    "X for ten": lambda text: text.replace("10", "X"),
    "numbers": as_numbers,
    "numbered lines of numbers": each_line(lambda n, cards: f"{n}. {as_numbers(row(cards))}"),
    "lists of numbers": each_line(lambda n, cards: as_numbers(f"[{', '.join(cards)}]")),
    "JSON": lambda text: json.dumps(
        {"deal": "7", "rows": [list(map(int, n.split())) for n in as_numbers(text).splitlines()]}
    ),
    "a name in the first cell": each_line(lambda n, cards: as_numbers(f"Stapel,{','.join(cards)}")),
    "a title with a number": lambda text: f"Deal 12\n{text}",
}


@pytest.mark.parametrize("spelling", RANKS_ALONE)
def test_ranks_alone_may_be_typed_in_many_ways(spelling):
    for game in (WISH, MONTE, FOURTEEN, PYRAMID, NESTOR):
        text = RANKS_ALONE[spelling](without_suits(typed(game)))
        assert ranks(read_layout(game, text)) == ranks(game.deal(1))


@pytest.mark.parametrize("form", ["{}", "[{}]"])
def test_a_pyramid_may_be_one_list_of_numbers(form):
    text = form.format(as_numbers(", ".join(card.rank for card in PYRAMID.deal(1).cards)))
    assert ranks(read_layout(PYRAMID, text)) == ranks(PYRAMID.deal(1))


def test_ranks_alone_are_refused_where_suits_matter():
    game = EVERY_GAME["colour-wish"]
    with pytest.raises(BadLayout, match="Suits matter"):
        read_layout(game, without_suits(typed(game)))


DOUBTS = {
    "could be pile by pile or in the order of dealing. Write 8 piles": (
        WISH,
        [row(WISH.deal(1).cards)],
    ),
    "could be at the start or at the end": (
        CUNNING,
        [*across(CUNNING.deal(1).piles), *wrapped(stock(CUNNING), 8)],
    ),
    "Line 1 has 7 cards, but needs 1. Write 7 rows": (
        PYRAMID,
        [*rows(PYRAMID)[::-1], row(stock(PYRAMID))],
    ),
    "not valid JSON": (WISH, ['{"piles": [', *rows(WISH)]),
    "^A game that has already started": (
        PYRAMID,
        [*rows(PYRAMID), row(stock(PYRAMID)[1:]), f"Waste: {stock(PYRAMID)[0]}"],
    ),
}


@pytest.mark.parametrize("message", DOUBTS)
def test_a_doubtful_layout_is_refused_with_what_was_found(message):
    game, lines = DOUBTS[message]
    with pytest.raises(BadLayout, match=message):
        read_layout(game, "\n".join(lines))


@pytest.mark.parametrize("gap", ["__", "--", "..", "XX", "0"])
@pytest.mark.parametrize("spelling", [str, without_suits])
def test_a_game_under_way_is_refused_as_such(gap, spelling):
    with pytest.raises(BadLayout, match="started cannot be read"):
        read_layout(PYRAMID, spelling(re.sub("[58][CD]", gap, typed(PYRAMID))))


@pytest.mark.parametrize(
    "note", ["Top card first", "Free card first", "Front to back", "Columns, top to bottom"]
)
def test_a_note_changes_nothing(note):
    for lines in (rows(WISH), across(WISH.deal(1).piles)):
        assert read_layout(WISH, "\n".join([note, *lines])) == WISH.deal(1)


@pytest.mark.parametrize(
    ("game", "flag", "lines"),
    [
        (WISH, "piles", [row(pile[::-1]) for pile in WISH.deal(1).piles]),
        (FOURTEEN, "piles", across(pile[::-1] for pile in FOURTEEN.deal(1).piles)),
        (MONTE, "piles", [*across(line.split() for line in rows(MONTE)), row(stock(MONTE))]),
        (PYRAMID, "stock", [*rows(PYRAMID), row(stock(PYRAMID)[::-1])]),
    ],
)
def test_the_command_says_what_it_read_and_a_flag_reverses_it(game, flag, lines):
    def solve(text, *flags):
        return run("solve", game.id, "--layout", "-", "--budget", "50", *flags, stdin=text)

    table, right = game.deal(1), solve(typed(game))
    start = row(table.stock[:3] if flag == "stock" else table.tops[:5])
    backwards = solve("\n".join(lines))
    assert start in right.stderr and start not in backwards.stderr
    assert f"--reverse-{flag}" in backwards.stderr
    assert solve("\n".join(lines), f"--reverse-{flag}").output == right.output


@pytest.mark.parametrize(("game", "flag"), [("pyramid", "piles"), ("wish", "stock")])
def test_what_a_game_lacks_cannot_be_reversed(game, flag):
    result = run("solve", game, "--layout", "-", f"--reverse-{flag}", stdin=typed(GAMES[game]))
    assert result.exit_code == 2 and f"--reverse-{flag} needs" in result.stderr


def test_the_moves_for_ranks_alone_come_with_the_suits_that_were_made_up():
    answer = solved(WISH, without_suits(typed(WISH)))
    table = read_layout(WISH, json.dumps({"piles": json.loads(answer)["piles"]}))
    assert ranks(table) == ranks(WISH.deal(1))
    text = run("solve", "wish", "--layout", "-", stdin=without_suits(typed(WISH))).stderr
    assert format_layout(WISH, table) in text
    for move in json.loads(answer)["moves"]:
        table = WISH.apply(table, parse_move(WISH.deck, move))
    assert WISH.is_won(table)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QH", "", r"^Missing: queen of hearts \(QH\)\."),
        ("QH", "KS", r"Missing: queen of hearts.*too often: king of spades \(KS\)"),
        ("QH", "2H", r"Line \d: “2H” is not a card"),
        ("\n", " ", "8 4 4 4 4 4 4. Write 8 piles"),
    ],
)
def test_a_fault_is_named(old, new, message):
    with pytest.raises(BadLayout, match=message):
        read_layout(WISH, typed(WISH).replace(old, new, 1))


def test_a_card_on_the_wrong_line_is_noticed():
    with pytest.raises(BadLayout, match="Line 1 has 3 cards, but needs 4"):
        read_layout(WISH, re.sub(r" +(\w+)\n", r"\n\1 ", typed(WISH), count=1))


@given(st.sampled_from(list(EVERY_GAME.values())), st.data())
def test_a_slip_of_the_finger_never_gives_another_table(game, data):
    text = typed(game)
    at = data.draw(st.integers(0, len(text) - 1))
    slip = data.draw(st.sampled_from(["", *" \n,/#:(1KS"]))
    try:
        table = read_layout(game, text[:at] + slip + text[at + data.draw(st.integers(0, 1)) :])
    except BadLayout:
        return
    assert table == game.deal(1)


@pytest.mark.parametrize("game", [PYRAMID, NESTOR], ids=repr)
def test_the_moves_for_a_layout_win_its_deal(game):
    answers = [json.loads(solved(game, run("deal", game.id, str(n)).output)) for n in (1, 2, 3)]
    by_number = map(json.loads, run("solve", game.id, "1-3", "--json").output.splitlines())
    assert [answer["verdict"] for answer in answers] == [line["verdict"] for line in by_number]
    wins = {n: answer["moves"] for n, answer in enumerate(answers, start=1) if answer["moves"]}
    assert wins
    for number, moves in wins.items():
        assert Timeline.parse(Deal(game, number), " ".join(moves)).status is Status.WON


def solved(game, data):
    return run("solve", game.id, "--layout", "-", "--json", stdin=data).output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_may_be_saved_in_many_ways(encoding):
    for text in (typed(WISH), with_signs(typed(WISH)), "Zoë’s game\r\n" + typed(WISH)):
        assert solved(WISH, text.encode(encoding)) == solved(WISH, typed(WISH))


def test_a_terminal_s_colours_are_passed_over():
    assert solved(WISH, typed(WISH).replace("QH", "\x1b[31mQH\x1b[0m")) == solved(WISH, typed(WISH))


def test_a_file_may_be_saved_as_windows_1252():
    text = "Zoë’s game\n" + each_line(lambda n, cards: "• " + "\xa0".join(cards))(typed(WISH))
    assert '"winnable"' in solved(WISH, text.encode("cp1252"))


@pytest.mark.parametrize("data", [b"", b"\n \n", b"\x89PNG\r\n\x1a\n\0\0\xff", b"{}"])
def test_a_file_with_no_cards_says_so(data):
    assert "no cards" in solved(WISH, data)


def test_the_instructions_call_a_reserve_by_its_name():
    assert layouts.how_to_write(NESTOR).endswith("Then write the reserve on one line.")
