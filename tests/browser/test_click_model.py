"""The outbox as a protocol: presses, reloads and tabs at random, on a line full of faults.

At rest every page equals the store. With one tab at a time, exactly the moves shown are stored, in
one play. With two, every move that nobody undid is in some play. The seed fixes what the player
does. The timing of the line differs from run to run.
"""

import random
from collections import Counter
from functools import partial
from itertools import takewhile

import pytest

from app.engine import GAMES, Deal, Timeline
from app.records.play.plays import timeline_of
from tests.browser.webkit import Window, until
from tests.support.hands import address
from tests.support.player import stored_plays

slow = pytest.mark.slow
DEAL = Deal(GAMES["fourteen-out"], 1)

#: Takes a pair or undoes one. Each press is judged by its own swap, however slow the machine is.
PRESS = """(async (choice) => {
  const find = (selector) => document.querySelector(selector);
  const cursor = () => Number(find("#table").dataset.cursor);
  const cards = () => [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card).sort();
  const shown = [];
  const press = (button) => button && new Promise((done) => {
    const before = cursor();
    const look = () => done(cursor() === before || shown.push([cursor() > before ? "takes" : "undos", cards()]));
    document.addEventListener("table:swap", look, {once: true});
    button.click();
  });
  while (!find("#board")._htmx) await new Promise(setTimeout);
  await new Promise(setTimeout);
  const card = (code) => find(`button[data-card="${code}"]`);
  const takes = find("#table").dataset.groups.split(" ").map((pair) => pair.split("-")).filter((pair) => pair.every(card));
  if (cursor() && (choice < 25 || cursor() > 8 || !takes.length)) await press(find("#do-undo"));
  else for (const code of takes[choice % takes.length]) await press(card(code));
  return shown;
})"""  # noqa: E501
LOOK = """[
  [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card).sort(),
  !document.querySelector("[data-waiting]") && !Object.keys(localStorage).join().includes("outbox"),
]"""


class Model:
    def __init__(self, app, line, new_tab, seed):
        self.app, self.line, self.new_tab, self.chance = app, line, new_tab, random.Random(seed)
        self.tabs = []
        self.open_tab()

    def open_tab(self):
        self.tabs.append(self.new_tab())
        self.tabs[-1].goto(address(DEAL))

    def stored(self):
        """The cards that the deal's address shows, and the takes and undos of all plays."""
        plays = stored_plays(self.app)
        latest = max(plays, key=lambda play: play.opened_at, default=None)
        timeline = timeline_of(latest) if latest else Timeline.replay(DEAL)
        undos = sum(play.undos for play in plays)
        made = Counter(takes=sum(play.cursor for play in plays) + undos, undos=undos)
        return codes(timeline.table), made, len(plays)

    def storm(self, steps, most_tabs):
        """Returns the moves that were shown, each with its cards. For most, the line is cut."""
        line, chance, shown = self.line, self.chance, []
        line.troubles_pages = True
        loss, line.strangers = chance.choice([0, 0.15]), chance.choice([0.2, 0.5])
        tab = self.tabs[0]
        for step in range(3 * steps):
            is_cut = 0 <= step - steps // 2 < 2 * steps  # Pages still come, as kept ones would.
            line.loss, line.jitter = (1, 0) if is_cut else (loss, 0.3)
            act = chance.choices(["press", "reload", "switch", "close"], [12, 2, 2, 1])[0]
            if act == "press":
                shown += tab.evaluate(f"{PRESS}({chance.randrange(100)})")
            elif act == "reload" or most_tabs == 1:
                tab.reload()
            else:
                if len(self.tabs) == 1:
                    self.open_tab()
                if act == "close":
                    self.tabs.remove(tab)
                    tab.close()
                tab = next(other for other in self.tabs if other is not tab)
        line.troubles_pages, line.jitter, line.loss, line.strangers = False, 0, 0, 0
        return shown

    def is_at_rest(self):
        expected = [self.stored()[0], True]
        behind = [tab for tab in self.tabs if tab.evaluate(LOOK) != expected]
        for tab in behind:  # The player turns to it.
            tab.evaluate("dispatchEvent(new Event('focus'))")
        return not (behind or self.line.underway)

    def run(self, steps):
        for most_tabs in (1, 2):
            before = self.stored()[1]
            shown = self.storm(steps, most_tabs)
            until(self.is_at_rest, 60)
            _cards, made, plays = self.stored()
            if most_tabs == 1:
                assert (made - before, plays) == (Counter(kind for kind, _ in shown), 1)
            whole = [Timeline.parse(DEAL, play.moves) for play in stored_plays(self.app)]
            tables = [codes(table) for timeline in whole for table in timeline.tables()]
            for _kind, cards in takewhile(lambda move: move[0] == "takes", reversed(shown)):
                assert cards in tables


def codes(table):
    return sorted(card.code for card in table.cards)


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 5), *(pytest.param(seed, 12, marks=slow) for seed in (2, 3))]
)
def test_in_chromium(app, line, new_device, seed, steps):
    context = new_device(allow_failed_requests=True).context
    Model(app, line, context.new_page, seed).run(steps)


@slow
def test_in_webkit(app, line, site, webkit):
    Model(app, line, partial(Window, webkit, site), seed=4).run(steps=12)
