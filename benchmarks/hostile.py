"""No text from outside holds the server: it is read in linear time, or refused for its length.

Patterns, routes and fields are found, so new ones are covered too.
"""

import re
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from inspect import getsource
from itertools import cycle, product
from pkgutil import walk_packages
from urllib.parse import quote, urlencode

import click
from flask import Flask

import app
from app.cli.solve import parse_deals
from app.engine import GAMES, Deal, Timeline, find_game, parse_deal_number, parse_move
from app.engine.layouts import read_layout
from app.records.errors import Refused
from app.records.sharing.nicknames import read_nickname
from app.web import create_app
from app.web.http import pasted, urls
from benchmarks.report import Figure, benchmark
from benchmarks.sites import serve
from scripts import inputs
from scripts.client import Client
from scripts.inputs import MAX_TEXT, PIECES, long_texts
from scripts.servers import Server

#: It reads a page of our own manual.
_TRUSTED = {"_TABLES"}
_FORM = "application/x-www-form-urlencoded"

#: What is tried, and the call that tries it.
Try = tuple[str, Callable[[], object]]


class _TooSlow(BaseException):
    pass


def slowest(what: str, tries: Iterable[Try], target: float) -> Figure:
    """A try is cut off at twice the target, for one that backtracks might take days."""

    def interrupt(*_: object) -> None:
        raise _TooSlow

    signal.signal(signal.SIGALRM, interrupt)
    times = []
    with suppress(_TooSlow):
        for name, call in tries:
            began = time.perf_counter()
            signal.setitimer(signal.ITIMER_REAL, 2 * target)
            try:
                call()
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
                times.append((time.perf_counter() - began, name))
    seconds, name = max(times)
    return Figure(f"The slowest of {len(times):,} {what}", seconds, target, " s", name)


def patterns() -> Iterator[Try]:
    for found in walk_packages(app.__path__, "app."):
        module = import_module(found.name)
        for name, pattern in vars(module).items():
            if isinstance(pattern, re.Pattern) and name not in _TRUSTED:
                uses = set(re.findall(rf"\b{name}\.(\w+)\(", getsource(module)))
                is_anchored = bool(uses) and uses <= {"match", "fullmatch"}
                use = pattern.fullmatch if is_anchored else pattern.findall
                own_words = re.findall(r"(?<!\\)[a-z]{2,} ?", pattern.pattern)[:6]
                for text in long_texts(MAX_TEXT, [*PIECES, *own_words], ("", "a", "1")):
                    yield f"{found.name}.{name} on {text[:8]!r}", partial(use, text)


def parsers(site: Flask) -> Iterator[Try]:
    def read_paste(text: str) -> object:
        paste = pasted.Paste(text)
        with site.app_context():
            return paste.link(), paste.mention(), paste.deal(wish)

    def find_page(path: str) -> object:
        with site.app_context():
            return urls.find_page(path)

    def attempt(parse: Callable[[str], object], text: str) -> None:
        with suppress(ValueError, click.UsageError, Refused):
            parse(text)

    draw, wish = Deal(GAMES["cunning-draw"], 1), GAMES["wish"]
    # Each with the longest text that can reach it, or that it takes.
    found: dict[str, tuple[Callable[[str], object], int]] = {
        "deal number": (parse_deal_number, MAX_TEXT),
        "range of deals": (parse_deals, MAX_TEXT),
        "game": (find_game, MAX_TEXT),
        "move": (partial(parse_move, draw.game.deck), MAX_TEXT),
        "moves of an import": (partial(Timeline.parse, draw), 300_000),
        "nickname": (read_nickname, MAX_TEXT),
        "path": (find_page, MAX_TEXT),
        "paste": (read_paste, pasted.MAX_PASTE),
        "overlong paste": (read_paste, MAX_TEXT),
        **{f"layout of {id}": (partial(read_layout, game), 10_000) for id, game in GAMES.items()},
    }
    for name, (parse, longest) in found.items():
        for text in long_texts(longest):
            yield f"{name} on {text[:8]!r}", partial(attempt, parse, text)


def requests(server: Server, every: int) -> Iterator[Try]:
    """Each route with a long path and long fields. Only one field in `every` is tried."""
    tab = Client(server.port)
    list(tab.play("/wish/1"))
    uid, names, texts = tab.fields["play"], inputs.field_names(), cycle(PIECES)
    real = {"deal": "cunning-draw/1", "game": "wish"}
    rules = create_app(server.settings).url_map.iter_rules()
    # What deletes goes last, so that the other routes have something to work on.
    for number, rule in enumerate(sorted(rules, key=lambda rule: "delete" in rule.rule)):
        path = re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda part: real.get(part[1], uid), rule.rule)
        send = partial(_send, tab, "POST" if "POST" in (rule.methods or ()) else "GET")
        send(path, {})  # Its templates are compiled.
        tail = quote(inputs.longest_in_an_address(next(texts)))
        yield f"{rule} with a long path", partial(send, f"{path}/{tail}", {})
        for name in names[number % every :: every]:
            fields = {name: [inputs.longest_in_an_address(next(texts))]}
            yield f"{rule} with {name}", partial(send, path, fields)
        repeated = dict.fromkeys(names, ["1"] * (MAX_TEXT // len("=1&".join(names))))
        yield f"{rule} with every field repeated", partial(send, path, repeated)


def _send(tab: Client, method: str, path: str, fields: dict[str, list[str]]) -> None:
    form = urlencode({name: [value] for name, value in tab.fields.items()} | fields, doseq=True)
    if method == "POST":
        tab.request(method, path, form.encode(), Content_Type=_FORM)
    else:
        tab.request(method, f"{path}?{form}")


def headers(server: Server) -> Iterator[Try]:
    tab = Client(server.port)
    tab.open("/cunning-draw/1")
    places = (("GET", "/devices"), ("GET", "/favicon.ico"), ("POST", "/devices/link"))
    cookies = "".join(f"{name}={value}; " for name, value in tab.cookies.items())
    for header, (method, path) in product(inputs.HEADERS, places):
        starts = ("", f"{cookies}wishdeck-zone=") if header == "Cookie" else ("",)
        for text in long_texts(MAX_TEXT, inputs.HEADER_PIECES, starts):
            sent = {header: text[:-3]}
            other = Client(server.port, dict(tab.cookies))
            yield f"{header} of {text[-12:-3]!r}", partial(other.request, method, path, b"", **sent)
            other.close()


def imports(server: Server, size: int) -> Iterator[Try]:
    tab = Client(server.port)
    tab.open("/wish/1")
    for file in inputs.imports_of_nothing(size):
        yield repr(file[-8:]), partial(tab.import_history, file)


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Give every pattern, parser, route and header the longest texts that can reach it."""
    yield slowest("texts for patterns", patterns(), 0.5)
    with serve() as server:
        yield slowest("texts for parsers", parsers(create_app(server.settings)), 1)
        yield slowest("long requests", requests(server, every=max(int(2 / size), 1)), 1.5)
        yield slowest("long headers", headers(server), 1)
        share = min(size / 10, 0.99)
        length = int(server.settings.max_import_bytes * share)
        what = f"imports of {length / 1e6:.0f} MB of nothing"
        yield slowest(what, imports(server, length), max(round(20 * share), 1))


if __name__ == "__main__":
    main()
