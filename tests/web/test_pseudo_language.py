"""In a made-up language that is written in Greek letters, no English is left anywhere."""

import gettext
import json
import re
import string
from pprint import pformat

import pytest
from bs4 import Doctype, Stylesheet
from jinja2 import nodes

from app import i18n
from app.folders import STATIC, TEMPLATES
from tests.support.tour import tour

pytestmark = pytest.mark.sqlite_only

_GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπθρστυωςχύζ" * 2)
_SPOKEN_OR_SHOWN = ("alt", "aria-label", "data-spoken", "label", "placeholder", "title")
_META = "meta[name=description], meta[property='og:title'], meta[property='og:description']"
#: Our name, addresses, a flag and card codes are the same in every language. Greek writes "MB".
_NOT_WORDS = re.compile(
    r"Wishdeck|https?://\S+|--host|\{\w+\}|\b(MB|Kn|(10|[2-9AJQKPN])[CDHSWP])\b"
)
_SENTENCE = re.compile(r"\b[A-Z][a-z]+ [a-z]+")


class Pseudo(gettext.NullTranslations):
    def gettext(self, message):
        pieces = re.split(r"(\{[^}]*\})", message)
        return "".join(
            piece if i % 2 else piece.translate(_GREEK) for i, piece in enumerate(pieces)
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return message if context == "card letter" else self.gettext(message)


def english_in(text):
    return re.findall("[A-Za-z]{2,}", _NOT_WORDS.sub("", text))


def texts_of(visitor):
    """What is shown or spoken, and any other attribute that reads as a sentence."""
    if visitor.response.mimetype == "application/manifest+json":
        manifest = json.loads(visitor.response.text)
        return [manifest[key] for key in ("name", "description")]
    page = visitor.page
    exempt = {id(text) for tag in page.select(".languages, [translate=no]") for text in tag.strings}
    texts = [text for text in page.find_all(string=True) if id(text) not in exempt]
    texts = [text for text in texts if not isinstance(text, Doctype | Stylesheet)]
    if data := page.select_one("#deal-data"):  # Of the script's data, only its words are said.
        texts = [text for text in texts if text is not data.string]
        texts += json.loads(data.string)["words"].values()
    for tag in page.find_all():
        for name, value in tag.attrs.items():
            if name in _SPOKEN_OR_SHOWN or (isinstance(value, str) and _SENTENCE.search(value)):
                texts.append(value)
    return texts + [meta["content"] for meta in page.select(_META)]


@pytest.mark.slow
@pytest.mark.usefixtures("server_speaks")
def test_no_screen_and_no_spoken_line_has_english_left(make_app, monkeypatch):
    english = i18n.catalogue
    monkeypatch.setattr(i18n, "LANGUAGES", ("en", "el"))
    monkeypatch.setitem(i18n.OWN_NAMES, "el", "Ελληνικά")
    monkeypatch.setattr(i18n, "catalogue", lambda code: Pseudo() if code == "el" else english(code))
    app, left, used = make_app(), {}, set()
    source_of = app.jinja_env.loader.get_source
    app.jinja_env.loader.get_source = lambda env, name: used.add(name) or source_of(env, name)

    def look(visitor):
        assert visitor.response.status_code < 500
        left.update({text.strip(): visitor.path for text in texts_of(visitor) if english_in(text)})

    tour(app, "el", look)
    assert not left, pformat(left)
    unseen = set(app.jinja_env.list_templates(["html"])) - used
    assert not unseen, f"tests/support/tour.py must also visit {unseen}"


def test_no_template_has_words_of_its_own(app):
    """This covers the branches that no tour takes."""
    left = {}
    for name in app.jinja_env.list_templates(["html"]):
        source, *_ = app.jinja_env.loader.get_source(app.jinja_env, name)
        styles = r"(?s)<style>.*?</style>|{% block (\w+_class|layout) %}.*?{% endblock \1 %}"
        tree = app.jinja_env.parse(re.sub(styles, "", source))
        markup = " ".join(node.data for node in tree.find_all(nodes.TemplateData))
        labels = re.findall(rf' (?:{"|".join(_SPOKEN_OR_SHOWN)})="([^"]*)"', markup)
        text = re.sub(r"<[^<>]*>|&\w+;|[\w-]+=\"[^\"]*\"", " ", markup)
        if words := english_in(" ".join([text, *labels])):
            left[name] = words
    assert not left, pformat(left)


def test_scripts_take_their_words_from_the_page():
    offered = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    for path in (STATIC / "js").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text("utf-8"), flags=re.DOTALL)
        strings = re.findall(r'"[^"\n]*"|`[^`]*`', code)
        assert not list(filter(_SENTENCE.search, strings)), path.name
        for name in re.findall(r'\bword\("([\w-]+)"', code):
            assert f'"{name}"' in offered, f"{path.name}: {name}"
