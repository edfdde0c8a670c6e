"""What a player reads is put together as their language puts it: joins, counts and dates."""

import re
from datetime import date
from pprint import pformat

import pytest
from bs4 import NavigableString

from app import i18n
from app.web.render import dates
from tests.support.tour import tour

pytestmark = pytest.mark.sqlite_only

_SPOKEN = ("alt", "aria-label", "content", "data-spoken", "placeholder", "title")
_RUNNING_TEXT = "p, li, dd, dt, h1, h2, h3, h4, th, td, label, button, summary, textarea, title"
_INLINE = {"a", "b", "bdi", "em", "span", "strong", "u"}
_JAPANESE = "[ぁ-ヿ一-鿿]"
#: What no screen may say.
_FAULTS = {
    "ja": rf"[。！？、]\s+[^\s·]|{_JAPANESE}[.,:;!?](\s|$)",
    "fr": r"[^\W\d][:;!?](\s|$)| [:;!?»]|« ",
    "en": r"(?i)\b0 (card|game|day|move|pair)s|\b(your|the|last) 1 |\b1 \w+ in a row|\s\+\d",
}


def running_text(tag):
    """A break, a picture or a block ends a line, which `|` marks."""
    if isinstance(tag, NavigableString):
        return str(tag)
    inner = "".join(map(running_text, tag.children))
    is_inline = tag.name in _INLINE and not {"badge", "button"} & set(tag.get("class", ()))
    return inner if is_inline else f"|{inner}|"


def lines_of(page):
    texts = [running_text(tag) for tag in page.select(_RUNNING_TEXT)]
    texts += [tag[name] for name in _SPOKEN for tag in page.select(f"[{name}]")]
    return {line.strip() for text in texts for line in text.split("|")}


@pytest.mark.slow
@pytest.mark.parametrize("language", _FAULTS)
def test_every_screen_joins_and_counts_as_its_language_does(make_app, language):
    found = {}

    def look(visitor):
        for line in lines_of(visitor.page):
            if fault := re.search(_FAULTS[language], line):
                found[line[max(fault.start() - 12, 0) : fault.end() + 12]] = visitor.path

    tour(make_app(), language, look)
    assert not found, pformat(found)


@pytest.mark.parametrize(
    ("language", "day", "skeleton", "written"),
    [
        ("fr", date(2027, 1, 1), "MMMMd", "1er janvier"),
        ("fr", date(2027, 1, 21), "MMMMd", "21 janvier"),
        ("pt_BR", date(2027, 1, 1), "MMMMd", "1º de janeiro"),
        ("de", date(2027, 3, 1), "MMMMEEEEd", "Montag, 1. März"),
        ("es", date(2027, 3, 1), "MMMMEEEEd", "Lunes, 1 de marzo"),
        ("ru", date(2027, 3, 1), "MMMMEEEEd", "Понедельник, 1 марта"),
        ("ja", date(2027, 3, 1), "MMMMEEEEd", "3月1日月曜日"),
        ("es", date(2027, 3, 1), "yMMMM", "Marzo de 2027"),
    ],
)
def test_a_date_is_written_as_its_language_writes_it(language, day, skeleton, written):
    with i18n.use_language(language):
        assert dates.date_as(day, skeleton) == written
