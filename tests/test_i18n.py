"""The catalogue's functions, with a few words of German."""

import gettext
import pickle

import pytest
from flask import render_template_string
from markupsafe import Markup

from app import i18n
from app.i18n import _, listed, ngettext, noun, percent

WORDS = {
    "jack": "Bube | acc: Buben | the: der | the acc: den | gender: m",
    "queen": "Dame | the: die | the acc: die | gender: f",
    "the {rank} of {suit}": "{rank:the *} {suit}-{rank:*}",
    "{one} and {other}": "{one} und {other}",
    "Take {card}.": "Nimm {card:acc}.",
    "{card} is free.": "{card} ist frei. Nimm {card:m=ihn/f=sie}.",
    "Read {link}, {name}.": "<b>Lies</b> {link}, {name:dat}.",
}


class FewWords(gettext.NullTranslations):
    def gettext(self, message):
        return WORDS[message]

    def pgettext(self, context, message):
        return WORDS[message]


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setattr(i18n, "catalogue", lambda code: FewWords())
    i18n._forms_of.cache_clear()
    with i18n.use_language("de"):
        yield
    i18n._forms_of.cache_clear()


def heart(rank):
    return noun("card", "the {rank} of {suit}", rank=noun("rank", rank), suit="Herz")


@pytest.mark.usefixtures("german")
class TestAnotherGrammar:
    def test_a_sentence_chooses_the_case_of_a_card(self):
        assert _("Take {card}.", card=heart("jack")) == "Nimm den Herz-Buben."
        assert _("Take {card}.", card=heart("queen")) == "Nimm die Herz-Dame."

    def test_a_sentence_agrees_with_a_card_and_gives_it_a_capital(self):
        assert _("{card} is free.", card=heart("jack")) == "Der Herz-Bube ist frei. Nimm ihn."
        assert _("{card} is free.", card=heart("queen")) == "Die Herz-Dame ist frei. Nimm sie."

    def test_every_item_of_a_list_takes_the_case(self):
        cards = listed([heart("jack"), heart("queen")], "or")
        assert _("Take {card}.", card=cards) == "Nimm den Herz-Buben oder die Herz-Dame."

    def test_a_noun_from_a_search_worker_keeps_its_forms(self):
        card = pickle.loads(pickle.dumps(heart("jack")))
        assert _("Take {card}.", card=card) == "Nimm den Herz-Buben."

    def test_a_players_text_is_neither_changed_nor_read_as_a_pattern(self):
        assert _("{card} is free.", card="anna {x} *") == "anna {x} * ist frei. Nimm ihn."
        assert _("Take {card}.", card=listed(["{a}", "*"])) == "Nimm {a} und *."

    def test_only_a_field_can_bring_markup_into_a_page(self, app):
        with app.test_request_context():
            page = render_template_string(
                '{{ _("Read {link}, {name}.", link=link, name="<i>") }}', link=Markup("<a></a>")
            )
        assert page == "&lt;b&gt;Lies&lt;/b&gt; <a></a>, &lt;i&gt;."

    def test_figures_follow_the_locale(self):
        assert (i18n.number(12345), percent(0.625, 1)) == ("12.345", "62,5\N{NO-BREAK SPACE}%")


def test_outside_a_request_the_words_are_english():
    assert ngettext("{count} card", "{count} cards", 1200) == "1,200 cards"
    assert listed(["a", "b", "c"]) == "a, b and c"


@pytest.mark.parametrize(
    ("chance", "decimals", "shown"),
    [
        (5 / 8, 0, "63%"),
        (3 / 8, 0, "38%"),
        (29 / 200, 0, "15%"),
        (1 / 16, 1, "6.3%"),
        (0.001, 0, "1%"),
        (0.999, 0, "99%"),
        (0, 1, "0.0%"),
        (1, 0, "100%"),
    ],
)
def test_halves_round_up_and_nothing_rounds_to_a_certainty(chance, decimals, shown):
    assert percent(chance, decimals) == shown
