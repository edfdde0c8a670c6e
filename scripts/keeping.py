"""Waiting for a browser's service worker, in tests and benchmarks."""

from playwright.sync_api import Page

IS_KEPT = """async () => {
  const kept = JSON.parse(localStorage.getItem("wishdeck-kept"));
  if (!kept) return false;
  // A young player has neither today's game nor the rules.
  const games = kept.today ? [...Object.keys(kept.ahead), kept.today.deal.split("/")[1]] : [];
  const deals = Object.values(kept.ahead).flat().map((deal) => `${deal}?ahead`);
  const keys = [...deals, ...games.map((game) => `/${game}/rules?sheet`)];
  return (await Promise.all(keys.map((key) => caches.match(key)))).every(Boolean);
}"""


def wait_until(page: Page, promise: str) -> None:
    """Playwright's `wait_for_function` would take any promise for true."""
    for _ in range(600):
        if page.evaluate(promise):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(promise)


def wait_until_kept(page: Page) -> None:
    """For a device's first player."""
    wait_until(page, IS_KEPT)
