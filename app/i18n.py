"""Words for players, from the gettext catalogue, in the language of the current request.

Outside a request the language is English. docs/developers/translating.md shows how to write
a message and how a translation gives a noun its cases and its gender.
"""

import gettext
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, lru_cache
from io import BytesIO
from typing import Literal

from babel import Locale, lists, numbers

from app.folders import TRANSLATIONS

ENGLISH = "en"
DOMAIN = "messages"
#: Each language's name for itself. Babel knows them, but only by loading a megabyte for each.
OWN_NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
}
LANGUAGES = tuple(OWN_NAMES)
_WITHOUT_SPACES = {"ja"}

#: A function, so that a request works out its language only when it first needs a word.
language_source = ContextVar[Callable[[], str]]("language_source", default=lambda: ENGLISH)
_FIELD_THAT_OPENS_A_SENTENCE = re.compile(r"(^|[.!?] |[¿¡])\{(\w+):?([^}]*)\}")


def language() -> str:
    """A cache of anything that holds words needs this in its key."""
    return language_source.get()()


@contextmanager
def use_language(code: str) -> Iterator[None]:
    token = language_source.set(lambda: code)
    try:
        yield
    finally:
        language_source.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile  # Here, to spare a process that needs only English.

    compiled = BytesIO()
    with (TRANSLATIONS / code / "LC_MESSAGES" / f"{DOMAIN}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


@cache
def locale_of(code: str) -> Locale:
    """Our English is British, and so are its dates and lists."""
    return Locale.parse("en_GB" if code == ENGLISH else code)


class Phrase(str):
    """Words that fill a sentence's field. A translation may ask for them in another form.

    `{card:dat}` is the form that the noun's own translation calls `dat`, and `{card:m=lo/f=la}`
    chooses by the noun's gender. Text from outside the catalogue reads the same in every form.
    """

    #: By the form's name. In a pattern's fields, `*` stands for the form that was asked for.
    patterns: Mapping[str, str] = {}
    fields: Mapping[str, object] = {}

    @property
    def gender(self) -> str:
        """Its own, or else that of the first noun in it."""
        inner = (field.gender for field in self.fields.values() if isinstance(field, Phrase))
        return self.patterns.get("gender") or next(filter(None, inner), "")

    def __format__(self, form: str) -> str:
        if not form or form[-1].isdigit():  # A width, as in `f"{name:>8}"`.
            return super().__format__(form)
        if "=" in form:
            choices = dict(choice.split("=") for choice in form.split("/"))
            return choices.get(self.gender, next(iter(choices.values())))
        if not self.patterns:
            return str(self)
        pattern = self.patterns.get(form.strip(), self.patterns[""])
        return pattern.replace("*", form).format_map(self.fields)


def _(message: str, /, **fields: object) -> str:
    """A whole sentence or label: `_("Take {card}.", card=card)`."""
    return fill(catalogue(language()).gettext(message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """A whole sentence whose words depend on its field `{count}`."""
    return fill(catalogue(language()).ngettext(one, many, count), {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """A label whose English has more than one meaning."""
    return fill(catalogue(language()).pgettext(context, message), fields)


def noun(context: str, message: str, /, **fields: object) -> Phrase:
    """The name of a card, a place or a move. Its translation is like `Bube | dat: Buben`."""
    return _phrase(_forms_of(context, message, language()), fields)


@lru_cache(maxsize=4096)
def _forms_of(context: str, message: str, code: str) -> Mapping[str, str]:
    first, *others = catalogue(code).pgettext(context, message).split(" | ")
    return {"": first} | dict(form.split(": ", 1) for form in others)


def N_(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `_` when it is shown."""
    return message


def NN_(one: str, many: str) -> tuple[str, str]:
    """Marks a constant that has a plural. Unpack it into `ngettext` when it is shown."""
    return one, many


def NC_(context: str, message: str) -> tuple[str, str]:
    """Marks a constant for the catalogue. Unpack it into `noun` or `pgettext` when it is shown."""
    return context, message


class Translated:
    """A class attribute that reads in the current language: `name = Translated("The Wish")`."""

    def __init__(self, message: str) -> None:
        self.message = message

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return _(self.message)


def fill(pattern: str, fields: Mapping[str, object]) -> str:
    """Put the fields into a translated pattern. A noun that opens a sentence gets a capital."""
    if not fields:
        return pattern
    values = _as_phrases(fields)

    def capitalised(match: re.Match[str]) -> str:
        before, name, form = match.groups()
        value = values[name]
        if not (isinstance(value, Phrase) and value.patterns):
            return match[0]
        key = f"{name}_at_{match.start()}"
        values[key] = capital(format(value, form))
        return f"{before}{{{key}}}"

    return _FIELD_THAT_OPENS_A_SENTENCE.sub(capitalised, pattern).format_map(values)


def _phrase(patterns: Mapping[str, str], fields: Mapping[str, object]) -> Phrase:
    values = _as_phrases(fields)
    phrase = Phrase(patterns[""].replace("*", "").format_map(values))
    phrase.patterns, phrase.fields = patterns, values
    return phrase


def _as_phrases(fields: Mapping[str, object]) -> dict[str, object]:
    return {
        name: value
        if isinstance(value, Phrase)
        else Phrase(number(value) if isinstance(value, int) else value)
        for name, value in fields.items()
    }


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str | None) -> str:
    """Whole sentences, one after another. Those that are empty are left out."""
    return sentence_gap().join(filter(None, parts))


def sentence_gap() -> str:
    """A full stop like the Japanese one is as wide as a letter, and holds its own space."""
    return "" if language() in _WITHOUT_SPACES else " "


def label_of(*facts: str) -> str:
    """Facts that make no sentence, like "Seven of clubs, pile 3, covered"."""
    # Translators: as in "Seven of clubs, pile 3, covered". Keep the space if your comma has one.
    return pgettext("between the facts of a label", ", ").join(facts)


def listed(items: Sequence[str], style: Literal["and", "or"] = "and") -> Phrase:
    """Like "a six, a seven or an ace". Each item takes the form that the list is asked for."""
    fields = {f"item{index}": item for index, item in enumerate(items)}
    return _phrase({"": _list_pattern(len(items), style, language())}, fields)


@lru_cache(maxsize=256)
def _list_pattern(length: int, style: str, code: str) -> str:
    slots = [f"{{item{index}:*}}" for index in range(length)]
    if length == 2 and style == "and":
        # Translators: two cards, or two other things. Longer lists come from the locale.
        return pgettext("list of two", "{one} and {other}", one=slots[0], other=slots[1])
    return lists.format_list(slots, "or" if style == "or" else "standard", locale_of(code))


def number(value: int) -> str:
    """Only the thousands differ by language, and a locale's data costs a worker six megabytes."""
    return str(value) if 0 <= value < 1000 else _number(value, language())


@lru_cache(maxsize=4096)
def _number(value: int, code: str) -> str:
    return numbers.format_decimal(value, locale=locale_of(code))


def percent(chance: float, decimals: int = 0) -> str:
    """Halves round up, but never to a certainty that is not one."""
    least = Decimal(1).scaleb(-decimals)
    shown = Decimal(f"{chance * 100:.9f}").quantize(least, ROUND_HALF_UP)
    if 0 < chance < 1 - 1e-9:
        shown = min(max(shown, least), 100 - least)
    locale = locale_of(language())
    pattern = locale.percent_formats[None].pattern.replace("0", f"{0:.{decimals}f}")
    return numbers.format_percent(shown / 100, pattern, locale)


def percents(one: float, other: float) -> tuple[str, str]:
    """Two different chances, with as many decimals as it takes to tell them apart."""
    decimals = next((d for d in range(3) if percent(one, d) != percent(other, d)), 3)
    return percent(one, decimals), percent(other, decimals)
