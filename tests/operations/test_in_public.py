"""On the open internet: proxies, headers, cookies and the log."""

import gzip
import logging
import re
import socket
from dataclasses import replace
from unittest.mock import Mock

import pytest

from app.web.http import logs, network
from app.web.http.server import run
from tests.operations.checks import make
from tests.support.hands import address, winning_hand
from tests.support.player import Player


def test_the_public_address_is_in_links_and_makes_cookies_secure(make_app):
    client = make_app(public_url="https://cards.example.org").test_client()
    response = client.get("/wish/7/share", base_url="https://elsewhere.example")
    assert "https://cards.example.org/wish/7" in response.text
    assert "elsewhere.example" not in response.text
    assert "; Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"


@pytest.mark.parametrize("host", ["192.168.1.5:8000", "attic.local:8000"])
def test_an_address_that_can_keep_no_cookie_leads_to_the_public_one(make_app, host):
    client = make_app(public_url="https://cards.example.org").test_client(use_cookies=False)
    response = client.get("/wish/7?from=home", base_url=f"http://{host}")
    assert response.status_code == 302
    origin, _, path = response.location.partition(".org")
    assert origin == "https://cards.example"
    assert path.startswith("/wish/7?from=home")
    # A proxy may pass the public request on under that same name, and must meet no loop.
    for page in (path, "/healthz"):
        assert client.get(page, base_url=f"http://{host}").status_code == 200
    for name in ("cards.example.org", "127.0.0.1:8000"):
        assert client.get("/wish/7", base_url=f"http://{name}").status_code == 200


def test_a_player_from_before_the_public_address_keeps_their_history(player, make_app):
    cookie = player.open("/cunning-draw/1").press("draw").cookie
    client = make_app(public_url="https://cards.example.org").test_client(use_cookies=False)
    headers = {"Host": "192.168.1.5:8000", "Cookie": f"wishdeck={cookie}"}
    assert 'data-cursor="1"' in client.get("/cunning-draw/1", headers=headers).text


def test_the_log_says_why_a_host_name_is_refused(app, caplog):
    assert app.test_client().get("/", headers={"Host": "my_cards:8000"}).status_code == 400
    assert "the host name is refused" in caplog.text
    assert "no underscore" in caplog.text


@pytest.mark.parametrize("path", ["/", "/wish/1", "/history", "/data/export.json", "/no/page"])
def test_no_page_may_be_cached_framed_or_sniffed(player, path):
    # An export that is left unread keeps its context, to be popped in the middle of a later test.
    headers = player.client.get(path, buffered=True).headers
    assert headers["Cache-Control"] == "no-store"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in headers


@pytest.mark.parametrize("host", ["x" * 70, "cards." * 500 + "org"])
def test_a_host_name_that_cannot_be_one_is_refused(app, host):
    response = app.test_client(use_cookies=False).get("/wish/7/share", headers={"Host": host})
    assert response.status_code == 400


@pytest.mark.parametrize(
    ("accepted", "used"), [("gzip, deflate, br, zstd", "gzip"), ("gzip;q=0, br", None), ("", None)]
)
def test_a_page_and_an_answer_are_compressed_for_whoever_asks(player, accepted, used):
    fields = player.open("/cunning-draw/1").page.select("#board input")
    player.client.environ_base["HTTP_ACCEPT_ENCODING"] = accepted
    form = {field["name"]: field["value"] for field in fields} | {"do": "draw"}
    answer = player.client.post(player.path, data=form, headers={"HX-Request": "1"})
    for response in answer, player.client.get(player.path):
        assert response.headers.get("Content-Encoding") == used
        assert b'id="counters"' in (gzip.decompress(response.data) if used else response.data)
    assert "Accept-Encoding" in response.vary


def test_the_health_check_sets_no_cookie(player):
    response = player.client.get("/healthz")
    assert (response.text, response.headers.get("Set-Cookie")) == ("ok\n", None)


@pytest.mark.parametrize(
    ("proxy", "is_believed"),
    [
        ("127.0.0.1", True),
        pytest.param("127.0.0.2", False, marks=pytest.mark.slow),
        pytest.param("127.0.0.0/16", True, marks=pytest.mark.slow),
        pytest.param("127.1.0.0/16", False, marks=pytest.mark.slow),
    ],
)
def test_only_the_trusted_proxy_is_believed(start, visit, proxy, is_believed):
    tab = visit(start(trusted_proxy=proxy, searches_per_minute=1), "/cunning-draw/1")
    tab.click(do="draw")
    page = tab.request("GET", "/wish/7/share", X_Forwarded_Proto="https")
    assert (f"https://127.0.0.1:{tab.port}/wish/7" in page.text) == is_believed
    assert ("; Secure" in page.headers["set-cookie"]) == is_believed

    # The proxy adds the last address. Any before it are the visitor's own claim.
    chains = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]
    statuses = [tab.request("GET", "/wish-open", X_Forwarded_For=c).status for c in chains]
    assert statuses == [302, 302 if is_believed else 429, 429]


@pytest.mark.slow
def test_visitors_with_mapped_addresses_have_a_limit_each(start, visit):
    tab = visit(start(trusted_proxy="*", searches_per_minute=1), "/cunning-draw/1")
    tab.click(do="draw")
    visitors = ["::ffff:192.0.2.1", "::ffff:192.0.2.2", "192.0.2.1"]
    statuses = [tab.request("GET", "/wish-open", X_Forwarded_For=v).status for v in visitors]
    assert statuses == [302, 302, 429]


def test_a_proxy_closes_an_idle_connection_before_we_do(site_settings, monkeypatch):
    caddy_idles_for, create = 120, Mock(side_effect=InterruptedError)
    monkeypatch.setattr("app.web.http.server.create_server", create)
    app = Mock(config={"SETTINGS": replace(site_settings, trusted_proxy="127.0.0.1")})
    with pytest.raises(InterruptedError):
        run(app, Mock(), Mock())
    assert create.call_args.kwargs["channel_timeout"] > caddy_idles_for


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("host", "proxy"), [("::", "127.0.0.1"), ("127.0.0.1", "::ffff:127.0.0.1")]
)
def test_a_proxy_is_believed_however_its_address_is_spelt(start, visit, host, proxy):
    tab = visit(start("--host", host, trusted_proxy=proxy), "/")
    page = tab.request("GET", "/wish/7/share", Host="cards.example.org", X_Forwarded_Proto="https")
    assert "https://cards.example.org/wish/7" in page.text


@pytest.mark.parametrize("address", ["127.0.0.1", "192.168.1.5", "8.8.8.8"])
def test_a_mapped_address_has_the_reach_of_the_plain_one(address):
    assert network.reach_of(f"::ffff:{address}") is network.reach_of(address)


def test_the_log_tells_what_happened_and_holds_no_cookie_or_token(start, visit):
    server, hand = start(log_requests=True), winning_hand("wish")
    tab = make(visit(server, address(hand.deal)), hand.moves)
    tab.path = "/devices/link"
    link = tab.send().headers["location"]
    tab.open(link)
    tab.request("GET", f"{link}/mistyped")
    assert tab.request("POST", "/data/import", Content_Length=str(10**9)).status == 413
    server.stop()

    assert "GET /devices/link/<token:token> 200" in server.log
    assert not re.search(r"[\w.-]{30}|\[hidden\]", server.log)


def test_a_fault_is_logged_by_its_route_with_its_tokens_hidden(app, monkeypatch, caplog):
    token = "0123456789abcdef" * 2

    def fail(token):
        raise KeyError(token)

    monkeypatch.setitem(app.view_functions, "results.result", fail)
    assert Player(app).open(f"/plays/{token}").read("h1") == "Something went wrong"
    logging.getLogger("waitress").error("Exception while serving /plays/a-mangled-token")
    fault, waitress = map(logs.Discreet().format, caplog.records)
    assert fault.startswith("GET /plays/<token:token> failed\nTraceback")
    assert fault.endswith("KeyError: '[hidden]'")
    assert waitress == "Exception while serving [hidden]"
