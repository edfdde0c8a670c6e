"""The committed artwork is current, complete and safe to use from an external file."""

import gettext
import gzip
import re
import struct
from itertools import pairwise
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytest
from babel.messages.pofile import read_po

from app import i18n
from app.engine import GAMES
from app.folders import STATIC, TRANSLATIONS
from app.web.render import card_letters
from art import ranks
from art.cards import FINE_PRINT, LARGE_PRINT
from art.decks import FRENCH, LETTERINGS, TAROT
from art.drawings import FOLDER, drawings
from art.palette import GOLD, IVORY
from art.previews import PREVIEWS
from art.svg import group

NUMBERS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
DECKS = {
    "french.svg": ([*NUMBERS, "J", "Q", "K"], "CDHS"),
    "tarot.svg": ([*NUMBERS, "P", "N", "Q", "K"], "WCSP"),
}
SPRITES = [*DECKS, "icons.svg", "players.svg", "emblems.svg"]
PLAYERS = "cat owl fox rabbit bear fish frog hedgehog moon flower boat bee"


def elements(name: str) -> list[Element]:
    return list(ElementTree.parse(FOLDER / name).iter())


def symbols(name: str) -> dict[str, Element]:
    return {part.attrib["id"]: part for part in elements(name) if part.tag.endswith("}symbol")}


def body(card: Element, display: str) -> list[str]:
    """What one of a card's two bodies refers to."""
    (found,) = (part for part in card.iter() if part.get("display") == display)
    return [part.attrib["href"] for part in found.findall(".//{*}use")]


def outlines(drawing: Element) -> set[str]:
    return {part.attrib["d"] for part in drawing.iter() if "d" in part.attrib}


def luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_committed_drawings_are_what_the_generator_draws() -> None:
    committed = {file.name: file.read_text(encoding="utf-8") for file in FOLDER.glob("*.svg")}
    drawn = drawings()
    stale = [name for name in committed | drawn if committed.get(name) != drawn.get(name)]
    assert not stale, "run: python -m art"


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_has_every_card_a_back_and_its_suit_signs(name: str) -> None:
    ranks, suits = DECKS[name]
    faces = {f"card-{rank}{suit}" for rank in ranks for suit in [*suits, ""]}
    assert set(symbols(name)) == faces | {"back"} | {f"suit-{suit}" for suit in suits}


@pytest.mark.parametrize("name", DECKS)
def test_a_number_card_has_as_many_pips_as_its_rank(name: str) -> None:
    cards = symbols(name)
    for suit in DECKS[name][1]:
        for count, rank in enumerate(NUMBERS, start=1):
            parts = body(cards[f"card-{rank}{suit}"], FINE_PRINT)
            assert sum(parts.count(f"#{kind}-{suit}") for kind in ("sign", "pip", "ace")) == count


def test_each_tarot_court_is_a_figure_of_its_own_that_holds_its_suit() -> None:
    cards = symbols("tarot.svg")
    ordinary = outlines(ElementTree.parse(FOLDER / "french.svg").getroot())
    figures = {part.get("id"): part for part in elements("tarot.svg")}
    for rank in "PNQK":
        assert not outlines(figures[f"court-{rank}"]) & ordinary
        for suit in "WCSP":
            assert {f"#court-{rank}", f"#pip-{suit}"} <= set(
                body(cards[f"card-{rank}{suit}"], FINE_PRINT)
            )


@pytest.mark.parametrize("name", DECKS)
def test_large_print_is_one_rank_and_one_sign(name: str) -> None:
    ranks, suits = DECKS[name]
    cards = symbols(name)
    for suit in suits:
        for rank in ranks:
            large = body(cards[f"card-{rank}{suit}"], LARGE_PRINT)
            assert large == [f"#rank-{rank}", f"#sign-{suit}"]


@pytest.mark.parametrize("name", drawings())
def test_every_reference_finds_exactly_one_target(name: str) -> None:
    parts = elements(name)
    targets = [f"#{part.attrib['id']}" for part in parts if "id" in part.attrib]
    assert len(targets) == len(set(targets))
    assert {part.attrib["href"] for part in parts if "href" in part.attrib} <= set(targets)


@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_holds_only_flat_shapes(name: str) -> None:
    text = (FOLDER / name).read_text(encoding="utf-8")
    allowed = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle"}
    assert set(re.findall(r"<(\w+)", text)) <= allowed
    assert "style=" not in text
    assert "url(" not in text


TOKENS = (STATIC / "css" / "tokens.css").read_text(encoding="utf-8")


@pytest.mark.parametrize("paper", [IVORY, *re.findall(r"--dimmed-paper: (#\w+)", TOKENS)])
def test_every_suit_is_readable_on_bright_and_dimmed_paper(paper: str) -> None:
    for suit in (*FRENCH.suits, *TAROT.suits):
        contrast = (luminance(paper) + 0.05) / (luminance(suit.default_colour) + 0.05)
        assert contrast >= 4.5, suit.variable


@pytest.mark.parametrize(
    ("name", "budget"),
    [
        ("french.svg", 14_000),
        ("tarot.svg", 14_000),
        ("icons.svg", 7_000),
        ("players.svg", 4_500),
        ("emblems.svg", 3_500),
        ("starlight.svg", 1_500),
        ("sunlight.svg", 1_500),
    ],
)
def test_a_drawing_is_light_to_download(name: str, budget: int) -> None:
    assert len(gzip.compress((FOLDER / name).read_bytes())) <= budget


@pytest.mark.parametrize("game", PREVIEWS)
def test_every_link_preview_is_small_and_of_a_game(game: str) -> None:
    assert game in GAMES
    png = (FOLDER / f"preview-{game}.png").read_bytes()
    assert struct.unpack(">II", png[16:24]) == (1200, 630)
    assert len(png) < 150_000


def test_each_game_has_an_emblem_of_its_own(app) -> None:
    macros = app.jinja_env.get_template("macros/ui.html").module
    emblems = {re.search(r"#([\w-]+)", macros.win_emblem(GAMES[id]))[1] for id in PREVIEWS}
    assert len(emblems) == len(PREVIEWS)
    assert emblems <= set(symbols("icons.svg"))


def test_there_are_twelve_pictures_of_players_and_three_signs() -> None:
    drawn = symbols("players.svg")
    assert set(drawn) == {*PLAYERS.split(), "hand", "again", "house"}
    assert {part.attrib["viewBox"] for part in drawn.values()} == {"0 0 100 100"}


def test_the_players_grounds_differ_in_greyscale() -> None:
    drawn = symbols("players.svg")
    grounds = (drawn[name].find(".//{*}circle").attrib["fill"] for name in PLAYERS.split())
    greys = sorted(luminance(ground) + 0.05 for ground in grounds)
    assert min(lighter / darker for darker, lighter in pairwise(greys)) >= 1.15


def test_each_family_has_a_plaque_that_shows_its_emblem(app) -> None:
    macros = app.jinja_env.get_template("macros/ui.html").module
    plaques, icons = symbols("emblems.svg"), symbols("icons.svg")
    assert set(plaques) == {game.family for game in GAMES.values()}
    for family, plaque in plaques.items():
        emblem = icons[re.search(r"#([\w-]+)", macros.win_emblem(GAMES[family]))[1]]
        assert outlines(emblem) <= outlines(plaque), family


def test_each_plaque_has_its_own_ground_on_which_gold_stands_out() -> None:
    grounds = [part.find(".//{*}rect").attrib["fill"] for part in symbols("emblems.svg").values()]
    assert len(set(grounds)) == len(grounds)
    for ground in grounds:
        assert (luminance(GOLD) + 0.05) / (luminance(ground) + 0.05) >= 4, ground


ENGLISH_LETTERS = ("A", "J", "P", "Kn", "Q", "K")


def language_with(lettering: str, monkeypatch) -> str:
    """A language whose catalogue gives the cards these letters."""
    letters = dict(zip(ENGLISH_LETTERS, lettering.split(), strict=True))
    catalogue = gettext.NullTranslations()
    catalogue.pgettext = lambda context, message: letters[message]
    catalogues = {lettering: catalogue, i18n.ENGLISH: gettext.NullTranslations()}
    monkeypatch.setattr(i18n, "catalogue", catalogues.get)
    return lettering


@pytest.mark.parametrize("lettering", LETTERINGS.values(), ids=LETTERINGS)
def test_the_cards_show_the_catalogues_letters_and_no_two_alike(lettering, monkeypatch) -> None:
    with i18n.use_language(language_with(lettering, monkeypatch)):
        assert [card_letters.card_letter(rank) for rank in "AJPNQK"] == lettering.split()
        for deck in (FRENCH, TAROT):
            sprite = (STATIC / card_letters.sprite_name(deck.name)).read_text(encoding="utf-8")
            shown = {rank: ranks.GLYPHS[card_letters.card_letter(rank)] for rank in deck.ranks}
            assert all(
                group(glyph.drawing, id=f"rank-{rank}") in sprite for rank, glyph in shown.items()
            )
            assert len(set(shown.values())) == len(deck.ranks)


def test_letters_that_nobody_has_drawn_leave_keys_and_cards_in_english(monkeypatch) -> None:
    with i18n.use_language(language_with("A B B R V H", monkeypatch)):
        assert card_letters.card_letter("K") == "K"
        assert card_letters.sprite_name("french") == "art/french.svg"


def test_every_translation_chooses_letters_that_are_drawn() -> None:
    for file in TRANSLATIONS.glob("*/LC_MESSAGES/*.po"):
        with file.open("rb") as source:
            messages = read_po(source)
        chosen = (messages.get(letter, "card letter").string for letter in ENGLISH_LETTERS)
        assert " ".join(chosen) in LETTERINGS.values(), file
