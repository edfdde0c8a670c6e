"""Finding a Chromium for Playwright to drive. Run as a script, it fails if none will start."""

import os
import shutil

from playwright.sync_api import Browser, Playwright, sync_playwright

_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def launch(playwright: Playwright) -> Browser:
    """The one named in WISHDECK_BROWSER, else one on PATH, else Playwright's own."""
    found = os.environ.get("WISHDECK_BROWSER") or next(
        filter(None, map(shutil.which, _ON_PATH)), None
    )
    return playwright.chromium.launch(
        executable_path=found, args=["--disable-gpu", "--disable-quic"]
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        launch(driver).close()
