"""What a browser downloads: `python -m benchmarks.weight`. Exits with 1 if a target is missed."""

import sys
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Request, sync_playwright

from app import coach
from app.engine import GAMES, Game
from app.i18n import ENGLISH, LANGUAGES
from scripts.browsers import launch
from scripts.driving import click, scratch_site, selectors

MAX_FIRST_VISIT, MAX_CLICK = 150_000, 3_000
#: Kinds of request whose answers are written for one player, and so are never cached.
_PERSONAL = ("document", "fetch", "manifest")


def transferred(request: Request) -> int:
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def is_kept_for_good(request: Request) -> bool:
    response = request.response()
    return response is not None and "immutable" in response.headers.get("cache-control", "")


def measure(browser: Browser, site: str, game: Game, language: str) -> tuple[str, bool]:
    """Visit with an empty cache, take a hint, and win. A row to print, and whether it passes."""
    page = browser.new_page(reduced_motion="reduce", locale=language.replace("_", "-"))
    deal = coach.showcase(game)
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    hosts: set[str] = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))

    page.goto(f"{site}/{game.id}/{deal.number}", wait_until="networkidle")
    opening = ["[data-action=wish]"] if game.begins_with_wish else []
    moves = selectors(coach.solve(game, deal.table).moves)
    for selector in (*opening, "[data-action=hint]", *moves):
        click(page, selector)

    # Every GET counts as the first visit, whenever in the game the browser came to need it.
    visit = [request for request in requests if request.method == "GET"]
    first = sum(map(transferred, visit))
    answers = [r.sizes()["responseBodySize"] for r in requests if r.method == "POST"]
    files = [request for request in visit if request.resource_type not in _PERSONAL]
    kept = sum(map(is_kept_for_good, files))
    others = len(hosts - {urlsplit(site).netloc})
    page.close()
    row = (
        f"| {game.name} | {language} | {first / 1000:.0f} KB | {max(answers) / 1000:.2f} KB "
        f"| {kept} of {len(files)} | {others} |"
    )
    is_light = first <= MAX_FIRST_VISIT and max(answers) <= MAX_CLICK
    return row, is_light and kept == len(files) and not others


def main() -> None:
    print("| Game | Language | First visit | Largest click | Files cached for good | Other hosts |")
    print("|---|---|--:|--:|--:|--:|")
    with scratch_site() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        results = [measure(browser, site, game, ENGLISH) for game in GAMES.values()]
        for game in (GAMES["cunning-draw"], GAMES["pyramid"]):  # The heaviest deck and board.
            results += [measure(browser, site, game, code) for code in LANGUAGES[1:]]
    print(*(row for row, _ in results), sep="\n")
    print(f"| Target | all | {MAX_FIRST_VISIT // 1000} KB | {MAX_CLICK // 1000} KB | all | 0 |")
    sys.exit(0 if all(good for _, good in results) else 1)


if __name__ == "__main__":
    main()
