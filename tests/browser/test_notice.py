"""The notice that tells of a bad connection covers no control, wherever it is shown."""

import pytest
from playwright.sync_api import expect

from tests.browser import tab
from tests.browser.test_room_for_words import dialogs, pages, tables
from tests.support.circles import set_game_of_the_day
from tests.support.hands import address, losing_hand
from tests.support.player import Player
from tests.support.steady import NOON
from tests.support.young import make_young

pytestmark = pytest.mark.slow

#: Whatever could be pressed before the notice came, at the top of the page and further down.
_COVERED = """async () => {
  const notice = document.getElementById("notice");
  const say = (text) => (notice.textContent = text);
  const dialog = document.querySelector("dialog[open]");
  const controls = (dialog ?? document).querySelectorAll("a, button, input, select, summary");
  const inSight = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return y >= 0 && control.contains(top);
  };
  const faults = [];
  for (const down of [0, 300]) {
    say("");
    (dialog ?? window).scrollTo({ top: down, behavior: "instant" });
    const pressable = [...controls].filter(inSight);
    say(document.querySelector("[data-word=needs-connection]").textContent);
    await new Promise(requestAnimationFrame);
    const over = notice.getBoundingClientRect();
    // A table that scrolls takes its counters along, and the notice with them.
    const mayLeave = down && getComputedStyle(notice).position !== "sticky";
    if (!mayLeave && (over.top < 0 || over.bottom > innerHeight)) faults.push("it is out of sight");
    for (const control of pressable) {
      const box = control.getBoundingClientRect();
      const across = Math.min(box.right, over.right) - Math.max(box.left, over.left);
      const high = Math.min(box.bottom, over.bottom) - Math.max(box.top, over.top);
      if (across > 1 && high > 1) faults.push(`${down} down: ${control.outerHTML.slice(0, 90)}`);
    }
  }
  say("");
  (dialog ?? window).scrollTo({ top: 0, behavior: "instant" });
  return faults;
}"""


def offers(page, app, site):
    hand = losing_hand("nestor")
    set_game_of_the_day(app, str(NOON.date()), hand.deal)
    player = Player(app).play(hand)
    page.context.add_cookies([{"name": "wishdeck", "value": player.cookie, "url": site}])
    page.goto(address(hand.deal))
    expect(page.locator("#offers")).to_be_visible()
    yield "an offer"


def young_pages(page, app, site):
    child = Player(app).play(losing_hand("wish"))
    page.context.add_cookies([{"name": "wishdeck", "value": make_young(child).cookie, "url": site}])
    for path in ("/", "/players", "/grown-up", "/wish", "/pyramid"):
        page.goto(path)
        yield path


@pytest.mark.parametrize("screens", [pages, tables, dialogs, offers, young_pages])
def test_it_covers_no_control(new_device, app, site, screens):
    page, found = new_device(tab.PHONE, allow_failed_requests=True), []
    for screen in screens(page, app, site):
        if screen == "/offline":  # It has no notice.
            continue
        for size in (tab.PHONE_SIDEWAYS, tab.DESKTOP, tab.PHONE):
            tab.resize(page, size)
            found += [f"{screen} at {size}: {fault}" for fault in page.evaluate(_COVERED)]
    assert not found, "\n".join(found)
