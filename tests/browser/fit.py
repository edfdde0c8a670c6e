"""Measuring whether a table fits its window."""

from itertools import combinations

from tests.browser import tab

PHONES = (tab.PHONE, tab.PHONE_SIDEWAYS)
SIZES = (*PHONES, (320, 568), (390, 844), (640, 360), tab.TABLET, (1024, 768), tab.DESKTOP)

_TARGETS = "#board button:enabled, #board a, .frame-bar a, .frame-bar button"
_PARTS = (
    ".frame-title > *, .frame-nav, .counters > div, .place, .stock, .sign > *, .ceremony, "
    ".voice > *, .tools"
)
_MEASURE = """([targets, parts]) => {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility({visibilityProperty: true}) && e.id !== "read");
  const name = (e) => e.id || e.className || e.innerText;
  const box = (e) => ({name: name(e), ...e.getBoundingClientRect().toJSON()});
  const showsRank = (card) => {
    const {left, top, width} = card.getBoundingClientRect();
    const [x, y] = [left + 0.2 * width, top + 0.3 * width];
    return y > innerHeight || document.elementFromPoint(x, y)?.closest(".card") === card;
  };
  scrollTo(0, 0);
  const {scrollWidth, scrollHeight} = document.documentElement;
  return {
    page: [scrollWidth, scrollHeight], targets: all(targets).map(box), parts: all(parts).map(box),
    hidden: all("#spread [data-card]").filter((card) => !showsRank(card)).map((card) => card.id),
  };
}"""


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
    # The narrowest phones cannot hold seven columns of 44 px.
    least = 44 if width >= 360 or game.layout.is_grid else 38
    for box in seen["targets"]:
        if min(box["width"], box["height"]) < least - 0.1:
            found.append(f"{box['name']} is only {box['width']:.0f} by {box['height']:.0f}")
    return [f"{size}: {fault}" for fault in found]


def assert_fits(page, game, sizes=SIZES):
    found = [fault for size in sizes for fault in faults(page, game, size)]
    assert not found, found
