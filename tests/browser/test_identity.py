"""The cookies and the spare key, in a real browser."""

import re
import shutil
import ssl
import subprocess
import threading

import pytest
from playwright.sync_api import expect
from werkzeug import Response
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

from scripts.servers import WISHDECK, Server
from tests.browser import tab
from tests.support.histories import run_sql
from tests.support.player import stored_plays

DRAW, STOCK = '[data-action="draw"]', '[data-counter="stock"]'
pytestmark = pytest.mark.slow


def test_a_first_answer_that_comes_late_joins_the_same_player(app, page):
    has_left, may_arrive = threading.Event(), threading.Event()
    site = app.wsgi_app

    def holding_one_page(environ, start_response):
        if environ["PATH_INFO"] == "/cunning-draw/2" and not has_left.is_set():
            assert "HTTP_COOKIE" not in environ
            has_left.set()
            may_arrive.wait(60)
        return site(environ, start_response)

    app.wsgi_app = holding_one_page
    late = page.context.new_page()
    late.goto("/healthz")
    late.evaluate("setTimeout(() => location.assign('/cunning-draw/2'))")
    assert has_left.wait(30)
    page.goto("/cunning-draw/1")
    tab.click(page, DRAW)
    may_arrive.set()
    late.wait_for_url("**/cunning-draw/2")
    tab.click(late, DRAW)
    tab.click(page, DRAW)
    expect(page.locator(STOCK)).to_have_text("14")
    assert [play.moves for play in stored_plays(app)] == ["draw draw", "draw"]
    assert run_sql(app, "SELECT count(*) FROM players") == [(1,)]


@pytest.mark.parametrize("last", ["/cunning-draw/1", "/cunning-draw/2"])
def test_first_writes_on_either_side_of_a_late_page_make_one_player(app, page, last):
    """The second page brings another newcomer's id while the first write is still unanswered."""
    steps = [("GET", "/cunning-draw/2"), ("POST", "/cunning-draw/1"), ("POST", "/cunning-draw/2")]
    has_left = {step: threading.Event() for step in steps}
    may_arrive = {step: threading.Event() for step in steps}
    site = app.wsgi_app

    def holding(environ, start_response):
        step = environ["REQUEST_METHOD"], environ["PATH_INFO"]
        if step in steps:
            has_left[step].set()
            may_arrive[step].wait(60)
        return site(environ, start_response)

    app.wsgi_app = holding
    late = page.context.new_page()
    late.goto("/healthz")
    late.evaluate("setTimeout(() => location.assign('/cunning-draw/2'))")
    assert has_left[steps[0]].wait(30)
    page.goto("/cunning-draw/1")
    page.click(DRAW)
    assert has_left[steps[1]].wait(30)
    may_arrive[steps[0]].set()
    late.wait_for_url("**/cunning-draw/2")
    late.click(DRAW)
    assert has_left[steps[2]].wait(30)
    tabs = {"/cunning-draw/1": page, "/cunning-draw/2": late}
    for path in sorted(tabs, key=last.__eq__):
        may_arrive["POST", path].set()
        expect(tabs[path].locator("#revision")).not_to_have_value("0")

    assert run_sql(app, "SELECT count(*) FROM players") == [(1,)]
    for each in tabs.values():
        each.reload()
        expect(each.locator(STOCK)).to_have_text("15")
    assert page.evaluate("document.cookie").startswith("wishdeck-zone=")
    assert ";" not in page.evaluate("document.cookie")


def test_a_hard_deal_outlasts_a_reload_and_a_visit_to_settings(app, page):
    page.goto("/cunning-draw/tricky")
    expect(page).to_have_url(re.compile(r"/cunning-draw/\d+$"))
    table = page.url
    page.reload()
    page.goto("/preferences")
    page.goto(table)
    tab.click(page, DRAW)
    expect(page.locator(STOCK)).to_have_text("15")
    assert stored_plays(app)[0].origin == "tricky"


def test_a_form_on_another_port_of_the_same_host_is_refused(app, site, new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    tab.click(page, DRAW)
    form = f'<form method="post" action="{site}/data/delete"><button>Go</button></form>'
    neighbour = make_server("127.0.0.1", 0, Response(form, mimetype="text/html"), threaded=True)
    threading.Thread(target=neighbour.serve_forever, daemon=True).start()
    page.goto(f"http://127.0.0.1:{neighbour.port}")
    neighbour.shutdown()
    page.click("button")
    expect(page.locator("h1")).to_have_text("That came from another site")
    assert len(stored_plays(app)) == 1


def test_a_saved_key_brings_back_a_history_whose_cookie_is_gone(page, tmp_path):
    page.goto("/cunning-draw/1")
    tab.click(page, DRAW)
    page.goto("/key")
    page.click("#make-key button")
    with page.expect_download() as download:
        page.click("#save-key")
    download.value.save_as(file := tmp_path / "key.html")
    page.context.clear_cookies()

    page.goto(file.as_uri())
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.click("a")
    expect(page.locator("#typed-key")).to_have_value(re.compile("#[0-9a-f]{32}$"))
    token = page.input_value("#typed-key")[-32:]
    assert token not in page.url
    page.click("main form button")
    expect(page.locator('[data-news="key-used"]')).to_be_visible()
    assert not [url for url in asked if token in url.partition("#")[0]]
    page.go_back()
    expect(page.locator("#typed-key")).to_have_value("")
    page.goto("/cunning-draw/1")
    expect(page.locator(STOCK)).to_have_text("15")


@pytest.fixture
def https_site(site_settings, tmp_path):
    """A real server behind a proxy that ends TLS, as a host would run it."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=127.0.0.1"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with Server(site_settings, (*WISHDECK, "--trusted-proxy", "127.0.0.1")) as server:
        target = {
            "target": f"http://127.0.0.1:{server.port}",
            "host": None,
            "headers": {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"},
        }
        passing = ProxyMiddleware(None, {"/": target}, timeout=60)
        passing.targets = {"/": passing.targets["//"]}  # It takes no prefix as short as ours.
        proxy = make_server("127.0.0.1", 0, passing, threaded=True, ssl_context=tls)
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"https://127.0.0.1:{proxy.port}"
        proxy.shutdown()


def test_an_https_cookie_through_a_proxy(https_site, new_device):
    page = new_device(ignore_https_errors=True, allow_failed_requests=True)  # The service worker.
    page.goto(f"{https_site}/cunning-draw")
    tab.click(page, DRAW)
    page.reload()
    expect(page.locator(STOCK)).to_have_text("15")
    cookies = (c for c in page.context.cookies() if c["name"] != "wishdeck-zone")
    assert {(c["secure"], c["httpOnly"], c["sameSite"]) for c in cookies} == {(True, True, "Lax")}

    page.goto(f"{https_site}/key")
    page.click("#make-key button")
    expect(page.locator("#key-link")).to_have_value(re.compile(f"^{https_site}/key/"))
