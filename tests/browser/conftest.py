"""A real server and a real Chromium."""

import re

import pytest
from playwright.sync_api import sync_playwright

from scripts.browsers import launch
from scripts.driving import serving
from scripts.line import Line
from tests.browser.tab import DESKTOP, PLAIN_HOST
from tests.browser.webkit import running

# The last is the service worker's, which is fetched a moment after the page has loaded.
_FAILED_REQUEST = re.compile("Failed to (load|fetch)|when fetching the script")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(
            playwright, f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"
        )


@pytest.fixture
def webkit(tmp_path):
    with running(tmp_path) as driver:
        yield driver


@pytest.fixture
def line(app):
    return Line(app)


@pytest.fixture
def site(line):
    """The address of the test's own app."""
    with serving(line) as address:
        yield address
        line.flowing.set()


@pytest.fixture
def new_device(browser, site):
    """Opens a page with cookies of its own. Anything in its console fails the test, unless the
    test provokes failed requests and says so with `allow_failed_requests`."""
    contexts, complaints = [], []

    def open_page(size=DESKTOP, allow_failed_requests=False, **options):
        def heard(message):
            if not (allow_failed_requests and _FAILED_REQUEST.search(message.text)):
                complaints.append(message.text)

        options = {"reduced_motion": "reduce", "timezone_id": "UTC", **options}
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("console", heard)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints


@pytest.fixture
def page(new_device):
    return new_device()
