"""The site through https, behind a real Caddy and a real nginx with the files that we ship."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app.engine import Deal
from scripts.browsers import launch
from scripts.driving import selectors
from scripts.hands import first_moves
from scripts.keeping import wait_until, wait_until_kept
from scripts.servers import Server
from tests.browser import tab
from tests.support import proxies
from tests.support.hands import address, winning_hand

pytestmark = pytest.mark.slow

EXPORT = Path(__file__).parents[1] / "fixtures" / "export-v1.json"
ALL_SENT = "!Object.keys(localStorage).join().includes('outbox')"
PATIENCE = 60_000


@pytest.fixture(scope="module")
def browser(browser):
    """Only a flag lets a service worker run under a certificate that nobody has signed."""
    playwright = SimpleNamespace(chromium=browser.browser_type)
    with launch(playwright, "--ignore-certificate-errors", "--no-proxy-server") as trusting:
        yield trusting


@pytest.fixture(params=[proxies.caddy, proxies.nginx])
def proxy(request, tmp_path):
    with proxies.running(request.param, tmp_path / "proxy") as running:
        yield running


@pytest.fixture
def site(proxy):
    return proxy.address


@pytest.fixture
def start(proxy, site_settings):
    def start_server(**changes):
        settings = replace(site_settings, trusted_proxy="127.0.0.1", log_requests=True, **changes)
        server = Server(settings, port=proxy.upstream)
        assert server.port == proxy.upstream
        return server

    return start_server


def test_playing_sending_importing_and_an_outage(proxy, start, new_device, tmp_path):
    page, friend = (
        new_device(allow_failed_requests=True, ignore_https_errors=True) for _ in range(2)
    )
    page.set_default_timeout(PATIENCE)
    friend.set_default_timeout(PATIENCE)
    hand, long_file = winning_hand("wish"), tmp_path / "history.json"
    long_file.write_bytes(EXPORT.read_bytes() + b" " * 2_000_000)  # Over nginx's own limit.

    with start() as server:
        tab.play(page, hand)
        wait_until_kept(page)
        page.click("#share-win")
        link = page.input_value("#result-link")
        assert link.startswith(f"{proxy.address}/")
        friend.goto(link)
        expect(friend.locator(".scorecard-outcome")).to_have_text(["Won"], timeout=PATIENCE)

        friend.goto("/data")
        friend.set_input_files("[type=file]", long_file)
        friend.get_by_role("button", name="Import").click()
        expect(friend.locator("[data-imported]")).to_contain_text("added", timeout=PATIENCE)
        friend.close()
        server.stop()
        logs = server.log

    secret = urlsplit(link).path
    assert proxy.status("GET", secret, Referer=link) == 502
    page.goto("/")
    page.click(".your-game a")
    page.wait_for_url(lambda url: "/wish/" in url and not url.endswith(address(hand.deal)))
    page.keyboard.press("Shift")  # So that the next click is not taken for a double tap.
    page.click('[data-action="wish"]')
    number = int(page.url.rpartition("/")[2])
    for selector in selectors(first_moves(Deal(hand.deal.game, number)).played[:1]):
        page.keyboard.press("Shift")
        page.click(selector)
    wait_until(page, f"!({ALL_SENT})")

    with start():
        page.goto("/")
        wait_until(page, ALL_SENT)
        plays = page.request.get("/data/export.json").json()["plays"]
    assert {play["deal"] for play in plays} == {hand.deal.number, number}
    assert secret.rpartition("/")[2] not in logs + proxy.log.read_text()


def test_each_visitor_has_limits_of_their_own(proxy, start):
    def is_refused(visitor, **headers):
        form = "multipart/form-data; boundary=x"
        return (
            proxy.status("POST", "/data/import", b"", visitor, Content_Type=form, **headers) == 429
        )

    with start(imports_per_hour=1):
        assert not is_refused("127.0.0.2")
        assert not is_refused("127.0.0.3")
        assert is_refused("127.0.0.2", X_Forwarded_For="192.0.2.1")
        assert proxy.status("POST", "/wish/1", b"x" * 66_000) == 413
