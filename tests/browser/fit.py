"""Measuring whether a table fits its window, and whether any screen has room for its words."""

from itertools import combinations
from pathlib import Path

from tests.browser import tab

SMALLEST = (320, 568)
SMALL_SIDEWAYS = ((568, 320), (640, 360))
PHONES = (tab.PHONE, tab.PHONE_SIDEWAYS)
SIZES = (*PHONES, SMALLEST, (390, 844), (640, 360), tab.TABLET, (1024, 768), tab.DESKTOP)

#: No card of a lost table can be taken, so those may be smaller than a finger.
_TARGETS = (
    "#board button:enabled:not([data-status=stuck] *), #board a, .frame-bar a, .frame-bar button"
)
_PARTS = (
    ".frame-title > *, .frame-nav, .counters > div, .place, .stock, .sign > *, .ceremony, "
    ".voice > *, .tools"
)
_MEASURE = """([targets, parts]) => {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({visibilityProperty: true}) && e.id !== "read")
    .filter((e) => !e.matches("#message:has(+ #tutorial-offer)"));
  const name = (e) => e.id || e.className || e.innerText;
  const box = (e) => ({name: name(e), ...e.getBoundingClientRect().toJSON()});
  const showsRank = (card) => {
    const {left, top, width} = card.getBoundingClientRect();
    const [x, y] = [left + 0.2 * width, top + 0.3 * width];
    return y > innerHeight - 1 || document.elementFromPoint(x, y)?.closest(".card") === card;
  };
  scrollTo(0, 0);
  const {scrollWidth, scrollHeight} = document.documentElement;
  return {
    page: [scrollWidth, scrollHeight], targets: all(targets).map(box), parts: all(parts).map(box),
    hidden: all("#spread [data-card]").filter((card) => !showsRank(card)).map((card) => card.id),
  };
}"""
_WORD_FAULTS = Path(__file__).with_name("fit_words.js").read_text(encoding="utf-8")
_LENGTHEN = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("[translate=no]")) continue;
    node.data = node.data.replace(/[a-z]{2,}/gi, (word) => word + word.slice(-word.length / 2));
  }
}"""


def word_faults(page):
    """Words that overlap, are cut off or scroll sideways, on the page or in its open dialog."""
    page.evaluate("document.fonts.ready")
    return page.evaluate(_WORD_FAULTS)


def double_the_text(page):
    """As the browser's own setting does, which media queries obey too. It lasts across pages."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})


def lengthen_the_words(page):
    """Make each word on the page half as long again, as a translation may."""
    page.evaluate(_LENGTHEN)


def _lies_on(game, upper, lower):
    """Whether the game says that one pile covers the other, at any remove."""
    covers = {f"p{i}": place.covered_by for i, place in enumerate(game.layout.piles)}
    return any(f"p{i}" == upper or _lies_on(game, upper, f"p{i}") for i in covers.get(lower, ()))


def faults(page, game, size, *, may_scroll=False):
    """What is wrong with the table in a window of this size."""
    tab.resize(page, size)
    seen, (width, height) = page.evaluate(_MEASURE, [_TARGETS, _PARTS]), size
    if may_scroll:
        height = seen["page"][1]
    found = [f"{card}'s rank is covered" for card in seen["hidden"]]
    if seen["page"] != [width, height]:
        found.append(f"the page scrolls: {seen['page']}")
    for box in seen["targets"] + seen["parts"]:
        if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5:
            found.append(f"{box['name']} is off the screen")
    for one, other in combinations(seen["parts"], 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1.5 and not _lies_on(game, other["name"], one["name"]):
            found.append(f"{one['name']} overlaps {other['name']}")
    for box in seen["targets"]:
        if min(box["width"], box["height"]) < 44 - 0.1:
            found.append(f"{box['name']} is only {box['width']:.0f} by {box['height']:.0f}")
    return [f"{size}: {fault}" for fault in found]


def assert_fits(page, game, sizes=SIZES):
    found = [fault for size in sizes for fault in faults(page, game, size)]
    assert not found, found
