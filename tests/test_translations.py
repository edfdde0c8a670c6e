"""Every translation is whole and current, and can do a page no harm."""

import ast
import gettext
import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest
from babel import Locale
from babel.messages import Catalog

from app import i18n
from scripts import catalogue

TRANSLATED = [code for code in i18n.LANGUAGES if code != i18n.ENGLISH]
every_language = pytest.mark.parametrize("language", TRANSLATED)

in_source = cache(catalogue.extract)


@cache
def translation(language):
    return catalogue.read(catalogue.path_of(language))


def messages(held):
    return {(message.context, message.id) for message in held if message.id}


def each(text_or_texts):
    return [text_or_texts] if isinstance(text_or_texts, str) else list(text_or_texts)


def fields(pattern):
    """Each as its name and the form that it asks for."""
    return [(name, form) for _, name, form, _ in Formatter().parse(pattern) if name is not None]


def forms(text):
    """The patterns of a noun by their names. Any other message has one, with no name."""
    first, *others = text.split(" | ")
    return {"": first} | dict(form.split(": ", 1) for form in others)


def faults_of(held):
    translated = [message for message in held if message.id]
    texts = [text for message in translated for text in each(message.string)]
    known_forms = {name for text in texts for name in forms(text)}
    genders = {forms(text).get("gender") for text in texts}
    if max(map(gettext.c2py(held.plural_expr), range(200))) != held.num_plurals - 1:
        yield "", "wrong number of plural forms"
    for message in translated:
        english, texts = each(message.id), each(message.string)
        wanted = {name for name, _ in fields(english[-1])}
        if message.fuzzy or not all(texts):
            yield message.id, "missing or stale"
            continue
        if len(texts) != (held.num_plurals if message.pluralizable else 1):
            yield message.id, "wrong number of plural forms"
        for index, text in enumerate(texts):
            patterns = {name: pattern for name, pattern in forms(text).items() if name != "gender"}
            if len(forms(text)) > 1 and not message.context:
                yield message.id, "only a noun has forms"
            if set(re.findall("[<>]", text)) - set(english[0]):
                yield message.id, "markup"
            for pattern in patterns.values():
                stated = {name for name, form in fields(pattern) if "=" not in form}
                lost = wanted - stated - ({"count"} if is_for_one_number(held, index) else set())
                if lost or {name for name, _ in fields(pattern)} - wanted:
                    yield message.id, "other fields than the English"
                for _, form in fields(pattern):
                    if "=" in form:
                        if not {choice.split("=")[0] for choice in form.split("/")} <= genders:
                            yield message.id, "a gender that no noun has"
                    elif "*" not in form and form not in known_forms:
                        yield message.id, "a form that no noun has"


def is_for_one_number(held, index):
    """Such a plural form may say "one card". Russian's first form also serves 21."""
    form_of = gettext.c2py(held.plural_expr)
    return [form_of(count) for count in range(1, 200)].count(index) == 1


def test_the_template_holds_the_messages_of_the_source():
    stale = messages(in_source()) ^ messages(catalogue.read(catalogue.TEMPLATE))
    assert not stale, "Run `python -m scripts.catalogue`."


def test_every_translation_is_offered_under_its_own_name():
    codes = [path.parent.name for path in catalogue.TRANSLATIONS.glob("*/LC_MESSAGES")]
    names = {code: i18n.capital(Locale.parse(code).display_name) for code in ("en", *codes)}
    assert names == i18n.OWN_NAMES


def test_no_message_hides_in_an_f_string():
    """Babel does not look there."""
    hidden = re.compile(r"""\bf["'].*\{(_|[np]gettext|noun)\(["']""")
    sources = (catalogue.ROOT / "app").rglob("*.py")
    assert [path.name for path in sources if hidden.search(path.read_text("utf-8"))] == []


def test_every_sentence_in_the_code_is_in_the_catalogue():
    """This covers the refusals that no tour meets. What hosts read stays English."""
    for_hosts = re.compile(r"app/(cli|records/db|settings)")
    known = {text for _context, id in messages(in_source()) for text in each(id)}
    left = []
    for path in (catalogue.ROOT / "app").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings}
        if not for_hosts.search(path.as_posix()):
            left += [t for t in texts - known if re.fullmatch(r"[A-Z]\w* .*[.!?]", str(t))]
    assert left == []


@every_language
def test_a_translation_has_the_messages_of_the_source(language):
    stale = messages(in_source()) ^ messages(translation(language))
    assert not stale, "Run `python -m scripts.catalogue`."


@every_language
def test_a_translation_is_sound(language):
    assert list(faults_of(translation(language))) == []
    assert list(translation(language).check()) == []


@every_language
def test_two_controls_on_one_screen_never_read_alike(language):
    """French has one word for Undo and Cancel, so those two may not stand together."""
    alike = defaultdict(set)
    for message in translation(language):
        if message.id and not message.pluralizable and not message.id.startswith("Take "):
            for path, _line in message.locations:
                if path.startswith("templates/"):
                    alike[path, message.string].add(message.id.lower().removeprefix("the "))
    assert {place: ids for place, ids in alike.items() if len(ids) > 1} == {}


def test_no_message_for_one_reads_like_your_1_game():
    singulars = [message.id[0] for message in in_source() if message.pluralizable]
    assert [one for one in singulars if re.search(r"(?i)\b(your|the|last) {count}", one)] == []


def test_only_an_old_custom_says_that_a_wish_comes_true():
    """A win's headline is followed by the words that say so."""
    told = {text for _context, id in messages(in_source()) for text in each(id)}
    promises = {text for text in told if re.search(r"(?i)c[oa]mes? true(?!\?)", text)}
    assert {text for text in promises if "custom" not in text} == {"Your wish comes true!"}


def test_french_never_breaks_a_line_before_its_punctuation():
    texts = [text for message in translation("fr") if message.id for text in each(message.string)]
    assert [text for text in texts if re.search(" [:;!?»]|« ", text)] == []


def test_japanese_doubts_only_what_the_english_doubts():
    for message in translation("ja"):
        if re.search("かもしれ|でしょう|はずです|たぶん|おそらく", each(message.string)[0]):
            assert re.search(r"\b(may|maybe|might|perhaps|probably)\b", each(message.id)[0])


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        ("Undo", "", "missing or stale"),
        ("Take {card}.", "Снимите.", "other fields than the English"),
        ("Take {card}.", "Снимите {card.__class__}.", "other fields than the English"),
        ("Take {card}.", "Снимите {card:acc}.", "a form that no noun has"),
        ("Take {card}.", "{card} {card:m=он/f=она}.", "a gender that no noun has"),
        ("Undo", "<b>Назад</b>", "markup"),
        (("{count} card", "{count} cards"), ("{count} карта",), "wrong number of plural forms"),
        (
            ("a card", "{count} cards"),
            ("карта", "{count}", "{count}"),
            "other fields than the English",
        ),
    ],
)
def test_each_kind_of_fault_is_found(english, russian, fault):
    held = Catalog("ru")
    held.add(english, russian)
    assert list(faults_of(held)) == [(english, fault)]


def test_a_translation_whose_english_has_changed_is_stale():
    held, changed = Catalog("de"), Catalog()
    held.add("Pick two cards.", "Wähle zwei Karten.")
    changed.add("Pick three cards.")
    held.update(changed)
    assert list(faults_of(held)) == [("Pick three cards.", "missing or stale")]
