"""Makes the README's screenshots again: `python -m scripts.screenshots`."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from app import coach
from app.engine import GAMES, Deal, Move
from scripts.browsers import launch
from scripts.driving import click, scratch_site, selectors
from scripts.hands import first_moves

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
PHONE, DESKTOP = (360, 640), (1280, 760)


def table_after(
    browser: Browser,
    site: str,
    size: tuple[int, int],
    deal: Deal,
    moves: tuple[Move, ...],
    language: str = "en",
) -> Page:
    viewport: ViewportSize = {"width": size[0], "height": size[1]}
    page = browser.new_page(
        viewport=viewport, device_scale_factor=2, reduced_motion="reduce", locale=language
    )
    page.goto(f"{site}/{deal.game.id}/{deal.number}")
    if deal.game.begins_with_wish:
        page.fill("#wish-text", "Snow for the holidays")
        click(page, "[data-action=wish]")
    for selector in selectors(moves):
        click(page, selector)
    return page


def winning(game_id: str, share: float) -> tuple[Deal, tuple[Move, ...]]:
    deal = coach.showcase(GAMES[game_id])
    moves = coach.solve(deal.game, deal.table).moves
    return deal, moves[: round(len(moves) * share)]


def stuck(browser: Browser, site: str, game_id: str, number: int) -> Page:
    """Once the table has said whose doing the loss was."""
    lost = first_moves(Deal(GAMES[game_id], number))
    page = table_after(browser, site, PHONE, lost.deal, lost.played)
    page.wait_for_selector("[data-verdict]", state="attached")
    return page


def picture(page: Page, height: int) -> str:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")  # `click` presses a key, which shows the focus.
    page.wait_for_load_state("networkidle")
    data = b64encode(page.screenshot()).decode()
    page.close()
    return f'<img src="data:image/png;base64,{data}" height="{height}" style="border-radius:14px">'


def save(browser: Browser, name: str, pictures: list[str]) -> None:
    page = browser.new_page(viewport={"width": 2000, "height": 800})
    row = "display:inline-flex;gap:16px;padding:16px;background:#faf5e9"
    page.set_content(f'<div style="{row}">{"".join(pictures)}</div>')
    page.locator("div").screenshot(path=FOLDER / f"{name}.jpg", quality=88)
    page.close()


def main() -> None:
    with scratch_site() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        tarot = table_after(browser, site, DESKTOP, *winning("cunning-draw", 0.12))
        wish = table_after(browser, site, PHONE, *winning("wish", 0.2))
        click(wish, "button[data-card] >> nth=1")
        pyramid = table_after(browser, site, PHONE, *winning("pyramid", 0.08))
        save(browser, "table", [picture(page, 640) for page in (tarot, wish, pyramid)])

        home = table_after(browser, site, PHONE, *winning("pyramid", 0.08))
        home.goto(f"{site}/today")
        home.goto(site)
        review = stuck(browser, site, "nestor", 1001)
        review.goto(f"{site}{review.get_attribute('#review', 'href')}?answer=1")
        won = table_after(browser, site, PHONE, *winning("wish", 1))
        german = table_after(browser, site, PHONE, *winning("monte-carlo", 0), language="de")
        click(german, "[data-action=hint]")
        pages = home, stuck(browser, site, "wish", 1), review, won, german
        save(browser, "coach", [picture(page, 640) for page in pages])


if __name__ == "__main__":
    main()
