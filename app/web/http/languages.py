"""The language of a request, and the catalogue's functions for templates."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, wraps
from typing import Any

from flask import Flask, current_app, g, request, session
from markupsafe import Markup, escape
from sqlalchemy.exc import DatabaseError
from werkzeug.http import parse_accept_header

from app import i18n
from app.records.db import faults
from app.web.http.device_cookie import has_cookies
from app.web.http.visitors import current_visitor, is_htmx

_LONGEST_HEADER = 500
#: Search engines list these in each language, so here an address outranks even a player's choice.
#: At a table it must not, or the first click would be answered in another language than the page's.
LISTED_PAGES = ("home.show", "pages.rules")


def init_app(app: Flask) -> None:
    app.before_request(_follow_the_request)
    app.url_defaults(_carry_in_links)
    app.teardown_request(_return_to_english)
    app.jinja_env.globals.update(
        _=_for_templates(i18n._),
        ngettext=_for_templates(i18n.ngettext),
        pgettext=_for_templates(i18n.pgettext),
        N_=i18n.N_,
        sentences=_sentences,
        sentence_gap=i18n.sentence_gap,
        label_of=i18n.label_of,
        language=i18n.language,
        language_names=i18n.OWN_NAMES,
    )
    app.jinja_env.filters.update(
        number=i18n.number, percent=i18n.percent, listed=i18n.listed, language_tag=language_tag
    )


def language_in_address() -> str | None:
    """As in `?lang=ja`."""
    named = request.args.get("lang") if request.query_string else None
    return _best_of(named[:_LONGEST_HEADER]) if named else None


def _follow_the_request() -> None:
    i18n.language_source.set(cache(_chosen_language))
    if request.method == "GET" and not is_htmx() and (named := language_in_address()):
        _stay_in(named)


def _stay_in(language: str) -> None:
    """The session takes it to the next page. A crawler has no cookies, so its links do."""
    if not has_cookies():
        g.language_of_links = language_tag(language)
    if language == _browsers_language():
        session.pop("language", None)
    else:
        session.permanent = True
        session["language"] = language


def _carry_in_links(endpoint: str, values: dict[str, Any]) -> None:
    """Only links to pages. A form's address stays as it is, and so does the service worker's."""
    if "language_of_links" in g and not endpoint.startswith("offline."):
        rules = current_app.url_map.iter_rules(endpoint)
        if any("GET" in (rule.methods or ()) for rule in rules):
            values.setdefault("lang", g.language_of_links)


def _return_to_english(_error: BaseException | None) -> None:
    i18n.language_source.set(lambda: i18n.ENGLISH)


def _chosen_language() -> str:
    """The player's choice, or what this address or an earlier one named, or else the browser's.

    A fault and a flood set `g.spares_database`. A click is still answered in its page's language
    then, because htmx sends that as the browser's.
    """
    named = language_in_address()
    if named and request.endpoint in LISTED_PAGES:
        return named
    if has_cookies() and not g.get("spares_database"):
        # An error page needs its words even if the database has just stopped answering.
        with suppress(*faults.UNAVAILABLE, DatabaseError):
            chosen = current_visitor().preferences.language or named or session.get("language")
            return chosen or _browsers_language()
    return named or _browsers_language()


def _browsers_language() -> str:
    accepted = request.environ.get("HTTP_ACCEPT_LANGUAGE", "")
    return _best_of(accepted[:_LONGEST_HEADER]) or i18n.ENGLISH


@lru_cache(maxsize=256)
def _best_of(accepted: str) -> str | None:
    """Werkzeug's `best_match` would answer "de-AT, en;q=0.5" with English, which matches whole."""
    ours = {code.partition("_")[0]: code for code in i18n.LANGUAGES}
    wanted = (tag for tag, quality in parse_accept_header(accepted) if quality > 0)
    stems = (tag.lower().replace("_", "-").partition("-")[0] for tag in wanted)
    return next((ours[stem] for stem in stems if stem in ours), None)


def language_tag(code: str) -> str:
    """As HTML and HTTP write it: `pt-BR`."""
    return code.replace("_", "-")


def _sentences(*parts: str | None) -> Markup:
    """As `i18n.sentences`, but a part may be markup, such as a link."""
    return Markup(i18n.sentence_gap()).join(filter(None, parts))


def _for_templates(translate: Callable[..., str]) -> Callable[..., str]:
    """A field may be markup, such as a link. The translation round it is always text."""

    @wraps(translate)
    def translated(*args: object, **fields: object) -> str:
        markup = {name: value for name, value in fields.items() if isinstance(value, Markup)}
        if not markup:
            return translate(*args, **fields)
        # Text has no NUL in it, so every second piece is the name of a field.
        fields = {n: v.replace("\0", "") if type(v) is str else v for n, v in fields.items()}
        text = translate(*args, **fields | {name: f"\0{name}\0" for name in markup})
        pieces = enumerate(text.split("\0"))
        return Markup().join(markup[piece] if i % 2 else escape(piece) for i, piece in pieces)

    return translated
