"""The longest texts that can reach the site are no fault. `benchmarks.hostile` times them."""

import inspect
import io
import re
from functools import cache
from itertools import cycle
from pathlib import Path
from urllib.parse import quote

import pytest

from scripts import inputs
from tests.support.hands import winning_hand
from tests.support.histories import send


def read_by(app, rule):
    """The words in the source of the route's feature, among which are the fields that it reads."""
    file = Path(inspect.getfile(inspect.unwrap(app.view_functions[rule.endpoint])))
    return quoted_words(*([file] if file.parent.name == "views" else file.parent.glob("*.py")))


@cache
def quoted_words(*files):
    return {word for file in files for word in re.findall(r'"(\w+)"', file.read_text("utf-8"))}


@pytest.mark.slow
def test_every_route_takes_a_path_or_any_of_its_fields_at_the_limit(app, player):
    player.play(winning_hand("wish"))
    form = {field["name"]: field["value"] for field in player.page.select("input[name][id]")}
    real = {"deal": "cunning-draw/1", "game": "wish"}
    names, statuses = inputs.field_names(), set()
    texts = cycle([inputs.longest_in_an_address(piece) for piece in inputs.PIECES])
    # What deletes goes last, so that the other routes have something to work on.
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: "delete" in rule.rule):
        path = re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda p: real.get(p[1], form["play"]), rule.rule)
        method, carrier = ("POST", "data") if "POST" in rule.methods else ("GET", "query_string")
        tries = [(f"{path.rstrip('/')}/{quote(next(texts))}", {})]
        tries += [(path, {name: next(texts)}) for name in names if name in read_by(app, rule)]
        for address, fields in tries:
            sent = {carrier: form | fields}
            answer = player.client.open(address, method=method, buffered=True, **sent)
            assert answer.status_code < 500, (rule, list(fields))
            statuses.add(answer.status_code)
    assert {200, 400, 404} <= statuses


@pytest.mark.slow
@pytest.mark.parametrize("header", inputs.HEADERS)
def test_every_header_may_be_at_the_limit(app, player, header):
    player.open("/cunning-draw/1")
    headers = {"Cookie": f"wishdeck={player.cookie}"}
    client = app.test_client(use_cookies=False)
    starts = ("", f"{headers['Cookie']}; wishdeck-zone=") if header == "Cookie" else ("",)
    for text in inputs.long_texts(inputs.MAX_TEXT, inputs.HEADER_PIECES, starts):
        line = {f"HTTP_{header.upper().replace('-', '_')}".replace("HTTP_CONT", "CONT"): text[:-3]}
        for method, path in (
            ("GET", "/devices"),
            ("GET", "/robots.txt"),
            ("POST", "/devices/link"),
        ):
            answer = client.open(path, method=method, headers=headers, environ_overrides=line)
            assert answer.status_code < 500, (path, text[:20])


@pytest.mark.parametrize("path", ["/wish/1/guide", "/wish/1", "/wish/rules", "/preferences"])
def test_a_referrer_that_is_no_address_is_ignored(player, path):
    assert player.client.get(path, headers={"Referer": "http://["}).status_code == 200


def test_a_long_import_of_nothing_is_refused(player):
    for file in inputs.imports_of_nothing(2_000_000):
        send(player, "/data/import", file=(io.BytesIO(file), "wishdeck.json"))
        assert player.response.status_code == 400, file[:70]
