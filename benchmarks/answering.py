"""How soon the table answers: `python -m benchmarks.answering`. Exits with 1 if a target is missed.

Each game's showcase deal is played with presses 150 ms apart, 400 ms from the server.
A time runs from the press that completes a move to the first frame that shows the result. Each
deal is played twice, and a move counts at its quicker time, so that one stall of the machine is not
blamed on the page.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from app import coach
from app.engine import GAMES, Card, Game, Timeline
from app.settings import Settings
from app.web import create_app
from scripts.browsers import launch
from scripts.driving import click, selectors, serving
from scripts.line import Line

DELAY, MOVES, BETWEEN_PRESSES = 400, 10, 150
#: The most milliseconds, by how many times the processor is slowed.
TARGETS = {1: 50, 6: 150}
COLUMNS = {
    "leaves": "A take starts to leave",
    "free": "The card beneath is playable",
    "shows": "A hidden card shows",
    "counts": "The counters count",
}

# Like a player, it waits to see each move, and for nothing else.
PLAY = """async ([moves, gap]) => {
  const times = [], watching = [];
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const watch = async (name, index, start, holds) => {
    do await frame(); while (!holds());
    times.push([name, index, performance.now() - start]);
  };
  for (const [index, { presses, taken, freed, hidden, left }] of moves.entries()) {
    let start;
    for (const selector of presses) {
      await new Promise((resume) => setTimeout(resume, gap));
      while (!find(selector)) await frame();
      start = performance.now();
      find(selector).click();
    }
    const checks = {
      leaves: taken.length && (() => !taken.some(find) && find("#flight .face")),
      free: freed.length && (() => freed.every((card) => find(`button${card}`))),
      shows: hidden.length && (() => hidden.every(find)),
      counts: taken.length && (() => find("[data-counter=cards-left]").textContent == left),
    };
    for (const [name, holds] of Object.entries(checks)) {
      if (holds) watching.push(watch(name, index, start, holds));
    }
    await Promise.all(watching);
  }
  return times;
}"""


def hooks(cards: set[Card]) -> list[str]:
    return [f'[data-card="{card.code}"]' for card in cards]


def script(hand: Timeline) -> Iterator[dict[str, object]]:
    """Each move's presses, and the cards that it takes, frees and shows."""
    game, tables = hand.deal.game, hand.tables()
    for move, before, after in zip(hand.played, tables, tables[1:], strict=False):
        known = set(game.face_up(before))
        yield {
            "presses": list(selectors([move])),
            "taken": hooks(set(move.cards)),
            "freed": hooks((set(game.playable(after)) - set(game.playable(before))) & known),
            "hidden": hooks(set(game.face_up(after)) - known),
            "left": game.cards_left(after),
        }


def play(browser: Browser, site: str, game: Game, slowed: int) -> dict[tuple[str, int], float]:
    """The times by their kind and their move."""
    deal = coach.showcase(game)
    hand = Timeline.replay(deal, coach.solve(game, deal.table).moves[:MOVES])
    page = browser.new_page(viewport={"width": 390, "height": 700})
    page.goto(f"{site}/{game.id}/{deal.number}", wait_until="networkidle")
    if game.begins_with_wish:
        click(page, "[data-action=wish]")
        page.wait_for_timeout(500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    times = page.evaluate(PLAY, [list(script(hand)), BETWEEN_PRESSES])
    page.close()
    return {(name, move): time for name, move, time in times}


def measure(browser: Browser, site: str, game: Game, slowed: int) -> dict[str, float]:
    """The slowest move of each kind."""
    first, second = play(browser, site, game, slowed), play(browser, site, game, slowed)
    slowest: dict[str, float] = defaultdict(float)
    for (name, move), time in first.items():
        slowest[name] = max(slowest[name], min(time, second[name, move]))
    return slowest


def main() -> None:
    print("| Game | Slowed |", " | ".join(COLUMNS.values()), "|")
    print("|---|--:|" + "--:|" * len(COLUMNS))
    missed = False
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        line, browser = Line(create_app(Settings(data_dir=Path(folder)))), launch(playwright)
        line.delay = DELAY / 1000
        with serving(line) as site:
            for (slowed, most), game in product(TARGETS.items(), GAMES.values()):
                times = measure(browser, site, game, slowed)
                missed |= max(times.values()) > most
                cells = (f"{times[name]:.0f}" if name in times else "" for name in COLUMNS)
                print(f"| {game.name} | {slowed}× |", " | ".join(cells), "|", flush=True)
    for slowed, most in TARGETS.items():
        print(f"| Target | {slowed}× |" + f" {most} |" * len(COLUMNS))
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
