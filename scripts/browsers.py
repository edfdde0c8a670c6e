"""Finding a Chromium for Playwright to drive. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

_ON_PATH = (
    "chromium-headless-shell",  # It opens a page in a third of the time.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
)
_SYSTEM_INSTALLS = {
    "apt-get": (
        "apt-get update -q && apt-get install -qy --no-install-recommends chromium-headless-shell"
    ),
    "dnf": "dnf install -y chromium",
    "pacman": "pacman -S --noconfirm chromium",
    "zypper": "zypper --non-interactive install chromium",
}


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The one named in WISHDECK_BROWSER, else one on PATH, else Playwright's own."""
    found = os.environ.get("WISHDECK_BROWSER") or next(
        filter(None, map(shutil.which, _ON_PATH)), None
    )
    return playwright.chromium.launch(
        executable_path=found, args=["--disable-gpu", "--disable-quic", *flags]
    )


def starts() -> bool:
    try:
        with sync_playwright() as playwright:
            launch(playwright).close()
    except Error:
        return False
    return True


def installers() -> Iterator[list[str]]:
    """Playwright's download, else the system's package."""
    yield [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    for manager, command in _SYSTEM_INSTALLS.items():
        if shutil.which(manager):
            needs_sudo = os.geteuid() != 0 and shutil.which("sudo")
            yield [*(["sudo"] if needs_sudo else []), "sh", "-c", command]


def main() -> None:
    if starts():
        return
    if named := os.environ.get("WISHDECK_BROWSER"):
        sys.exit(f"The browser in WISHDECK_BROWSER does not start: {named}")
    for command in installers():
        print("No browser starts yet. Trying:", *command, flush=True)
        if subprocess.run(command).returncode == 0 and starts():
            return
    sys.exit("No browser starts. Install Chromium or Chrome, or name one in WISHDECK_BROWSER.")


if __name__ == "__main__":
    main()
