"""Generated junk never gives a 500. Routes and fields are found, so new ones are covered too."""

import json
import random
import re
from urllib.parse import quote, urlencode

import pytest

from app.engine import GAMES
from scripts.inputs import field_names
from tests.operations.checks import make
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address, losing_hand, winning_hand

pytestmark = pytest.mark.both_databases

ROUNDS = 15
EXPORT = "/data/export.json"
WORDS = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\r\n",
        "%",
        "%00",
        "%ff",
        "../..",
        "//",
        "\\",
        "'; --",
        "<b>",
        "{{7}}",
    ),
    *("0", "1", "2", "-1", "1.5", "1e9", "NaN", "٣", "²", "１", "2147483648", "9" * 30, "9" * 5000),
    *("\u202e", "İ", "ﬁ", "🂡", "\ud800", "x" * 3000, "null", "on", "won", "lost", "Etc/GMT+99"),
    *("QH", "QH-QH", "10", "draw", "close", "undo", "redo", "hint", "wish", "new", "restart"),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
    *GAMES,
]
VALUES = [None, True, 0, -1, 1.5, 2**31, 10**30, 1e308, float("nan"), [], {}, [[]], {"a": {}}]


def junk(dice):
    if dice.random() < 0.8:
        return dice.choice(WORDS)
    return "".join(
        chr(dice.randrange(dice.choice((128, 0x3000)))) for _ in range(dice.randrange(9))
    )


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


def encoded(fields):
    return urlencode(fields, errors="surrogatepass")


@pytest.fixture
def server(start):
    server = start(imports_per_hour=10**6)
    yield server
    assert "Traceback" not in server.log, server.log


def furnished(server, visit):
    """A player with a loss, a win that is shared and a device link; and those things' names."""
    lost, won = losing_hand("wish"), winning_hand("wish-open")
    tab = make(visit(server, address(lost.deal)), lost.played)
    uids = [tab.fields["play"]]
    tab.open(address(won.deal))
    uids.append(make(tab, won.played).fields["play"])
    tokens = []
    for path in (f"/history/{uids[1]}/share", "/devices/link"):
        page = tab.request("GET", tab.request("POST", path).headers["location"]).text
        tokens += re.findall(r"/(?:plays|link)/([0-9a-f]{32})", page)[:1]
    assert len(tokens) == 2
    deals = [address(hand.deal)[1:] for hand in (lost, won)] + ["cunning-draw/1", "monte-carlo/1"]
    return tab, {"uid": uids, "token": tokens, "deal": deals, "game": list(GAMES)}


@pytest.mark.parametrize("rounds", [1, pytest.param(ROUNDS, marks=pytest.mark.slow)])
def test_junk_in_every_address_field_and_cookie(app, server, visit, rounds):
    dice, names = random.Random(6), field_names()
    # What deletes goes last, so that the other routes have something to work on.
    rules = sorted(app.url_map.iter_rules(), key=lambda r: bool(re.search("delete|withd", r.rule)))
    assert {"card", "deal", "theme", "page"} <= set(names)
    statuses = set()
    for _ in range(rounds):
        tab, real = furnished(server, visit)
        for rule in rules:
            for spoilt in ("address", "cookie", "header", *["fields"] * 3):
                answer = _send_junk(tab, rule, spoilt, real, names, dice)
                assert answer.status < 500, (rule, server.log)
                statuses.add(answer.status)
    assert {200, 303, 400, 404} <= statuses


def _send_junk(tab, rule, spoilt, real, names, dice):
    def fill(part):
        if spoilt == "address" and dice.random() < 0.7:
            return escaped(junk(dice))
        return dice.choice(real.get(part[1], [f"{dice.getrandbits(128):032x}"]))

    path = re.sub(r"<(?:[^:>]+:)?(\w+)>", fill, rule.rule)
    headers = {"HX_Request": "true"} if dice.random() < 0.5 else {}
    if spoilt == "address":
        path += dice.choice(("", "/", "/" + escaped(junk(dice)), escaped(junk(dice))))
    elif spoilt == "cookie":
        bad = dice.choice(
            (escaped(junk(dice)), max(tab.cookies.values(), key=len)[:-9], '"\\377', "\xff")
        )
        cookies = tab.cookies | {dice.choice(list(tab.cookies)): bad}
        headers["Cookie"] = "; ".join(map("=".join, cookies.items()))
    elif spoilt == "header":
        name = dice.choice(("Host", "Accept_Encoding", "Content_Type", "Referer", "Range"))
        headers[name] = dice.choice((escaped(junk(dice)), "[", "\xe9", "multipart/form-data"))
    fields = {name: junk(dice) for name in names if dice.random() < 0.4}

    cookies = dict(tab.cookies)
    if "POST" in rule.methods:
        if rule.endpoint == "table.click" and spoilt == "fields":
            tab.open(path)  # With the true revision, the click gets further.
        body = encoded(tab.fields | fields).encode()
        form = {"Content_Type": "application/x-www-form-urlencoded"}
        answer = tab.request("POST", path, body, **form | headers)
    else:
        answer = tab.request("GET", f"{path}?{encoded(fields)}", **headers)
    tab.cookies = cookies
    return answer


@pytest.mark.slow
def test_junk_in_every_field_of_the_board(server, visit):
    dice, statuses = random.Random(7), set()
    for game in ONE_OF_EACH_LOOK:
        tab = make(visit(server, f"/{game}/1"), [])
        for name in ["card", "back", "do", "click", *tab.fields] * ROUNDS:
            statuses.add(tab.send(**{"do": "look", name: junk(dice).replace("\ud800", "")}).status)
    assert statuses == {200, 403, 409, 422}  # 403 is for a player whom the device does not have.


@pytest.mark.slow
def test_junk_in_an_import_file(server, visit):
    dice = random.Random(8)
    owner, _ = furnished(server, visit)
    text = owner.request("GET", EXPORT).text
    export, statuses = json.loads(text), set()
    for _ in range(ROUNDS):
        # One file holds a play spoilt in each field by each kind of junk.
        plays = [
            dice.choice(export["plays"]) | {"id": f"{dice.getrandbits(128):032x}", name: value}
            for name in export["plays"][0]
            for value in (*VALUES, *dice.sample(WORDS, 12), *WORDS[-9:])
        ]
        files = [json.dumps(export | {"plays": plays}).replace("NaN", "1").encode()]
        files += [json.dumps(export | {n: dice.choice(VALUES + WORDS)}).encode() for n in export]
        files += [dice.randbytes(200), b"", b"[" * 50_000, text.encode("utf-16")]
        for _ in range(6):
            cut = dice.randrange(len(text))
            spoilt = text[:cut] + junk(dice) + text[cut + dice.choice((0, 1, len(text))) :]
            files.append(spoilt.encode(errors="surrogatepass"))

        tab = visit(server, "/wish/1")
        assert tab.import_history(files.pop(0)) == 200, server.log
        assert 0 < len(json.loads(tab.request("GET", EXPORT).text)["plays"]) < len(plays)
        for file in files:
            statuses.add(tab.import_history(file))
        for path in ("/", "/history", EXPORT, "/data/export.csv"):
            assert tab.request("GET", path).status == 200, server.log
    assert statuses == {200, 400}, server.log
