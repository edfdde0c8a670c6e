"""What a browser keeps, and how soon New Game shows it: `python -m benchmarks.keeping`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from playwright.sync_api import Browser, Page, StorageState, sync_playwright
from werkzeug import Response

from app import coach
from app.engine import GAMES, Game
from app.settings import Settings
from app.web import create_app
from scripts.browsers import launch
from scripts.driving import click, selectors, serving
from scripts.keeping import wait_until_kept
from scripts.line import Line

DELAY, MAX_NEW_GAME, MAX_KEPT = 0.4, 0.2, 500_000
_NEW_GAMES = 7
#: The bytes that the browser has stored for its players.
_UNPACKED = """async () => {
  let bytes = 0;
  for (const name of (await caches.keys()).filter((name) => name.startsWith("wishdeck-kept"))) {
    for (const answer of await (await caches.open(name)).matchAll()) {
      bytes += (await answer.blob()).size;
    }
  }
  return bytes;
}"""
_NOTE_PRESS = 'addEventListener("click", () => (sessionStorage.pressed = Date.now()), true)'
_SINCE_PRESS = """() => {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return paint && performance.timeOrigin + paint.startTime - sessionStorage.pressed;
}"""


def play(page: Page, game: Game, moves: int | None = None) -> None:
    """The first moves of a win, or all of them."""
    deal = coach.showcase(game)
    page.goto(f"/{game.id}/{deal.number}")
    if page.query_selector("[data-status=ready]"):
        click(page, "[data-action=wish]")
    for selector in selectors(coach.solve(game, deal.table).moves[:moves]):
        click(page, selector)


def weigh(browser: Browser, site: Flask, regular: Page, language: str) -> tuple[int, int]:
    """All that is sent to a browser that has only the player's cookie, and what it stores."""
    sent: list[int] = []

    def counting(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        answer = Response.from_app(site, environ, buffered=True)
        sent.append(len(answer.data))
        return answer(environ, start_response)

    state: StorageState = {"cookies": regular.context.storage_state()["cookies"]}
    with serving(counting) as address, browser.new_context(storage_state=state) as context:
        page = context.new_page()
        page.goto(f"{address}/?lang={language}")
        wait_until_kept(page)
        return sum(sent), page.evaluate(_UNPACKED)


def time_new_game(page: Page) -> float:
    """Seconds from the press until the next table is painted."""
    wait_until_kept(page)
    left = page.url
    page.keyboard.press("Shift")
    page.click("[data-action=new]")
    page.wait_for_url(lambda url: url != left)
    milliseconds: float = page.wait_for_function(_SINCE_PRESS).json_value()
    page.wait_for_timeout(2500)  # A player would be playing, while the next deal is kept.
    return milliseconds / 1000


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        app, browser = create_app(Settings(data_dir=Path(folder))), launch(playwright)
        line = Line(app)
        with serving(line) as site:
            page = browser.new_page(base_url=site, reduced_motion="reduce")
            page.add_init_script(_NOTE_PRESS)
            for game in GAMES.values():
                play(page, game, moves=1)
            page.wait_for_timeout(3000)
            before = page.evaluate(_UNPACKED)

            play(page, GAMES["wish"], moves=0)
            click(page, "[data-action=restart]")
            play(page, GAMES["wish"])
            wait_until_kept(page)
            weights = {code: weigh(browser, app, page, code) for code in ("en", "ru")}

            page.goto("/nestor")
            line.delay, line.troubles_pages = DELAY, True
            seconds = median(time_new_game(page) for _ in range(_NEW_GAMES))
    print("| What | Measured | Target |\n|---|--:|--:|")
    print(f"| Kept before a first game has ended | {before} bytes | 0 |")
    for code, (sent, unpacked) in weights.items():
        print(f"| Kept for every game ({code}) | {sent / 1000:.0f} KB | {MAX_KEPT // 1000} KB |")
        print(f"| The same, unpacked | {unpacked / 1000:.0f} KB | |")
    kept = max(sent for sent, _ in weights.values())
    away = f"{DELAY * 1000:.0f} ms away"
    print(f"| New Game, {away} | {seconds * 1000:.0f} ms | {MAX_NEW_GAME * 1000:.0f} ms |")
    sys.exit(0 if not before and kept <= MAX_KEPT and seconds <= MAX_NEW_GAME else 1)


if __name__ == "__main__":
    main()
