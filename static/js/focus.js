// Where the keyboard is among the cards, by how they lie on the screen.

const board = document.getElementById("board");
const stops = () => [...board.querySelectorAll("button.card, button.stock:enabled")];

/** A pile counts by its place, so that a short pile stays in line with its tall neighbours. */
function spot(element) {
  const box = (element.closest(".place") ?? element).getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top };
}

function cheapest(elements, cost) {
  const priced = elements.map((element) => [cost(spot(element)), element]);
  return priced.filter(([price]) => price < Infinity).sort(([a], [b]) => a - b)[0]?.[1];
}

/** Moves one card in a direction. Left and right run on to the next row, so every card is reached. */
export function moveFocus(dx, dy) {
  const all = stops();
  const index = all.indexOf(document.activeElement);
  if (index < 0) return all[0]?.focus();
  if (dx) return all.at((index + dx) % all.length).focus();
  const from = spot(all[index]);
  const next = cheapest(all, ({ x, y }) => {
    const along = (y - from.y) * dy;
    return along > 8 ? along + 3 * Math.abs(x - from.x) : Infinity;
  });
  next?.focus();
}

export function noteFocus() {
  const element = document.activeElement;
  return board.contains(element) ? { element, from: spot(element) } : null;
}

/** When the focused card has left, or the focused button is spent, its neighbour takes over. */
export function restoreFocus(noted) {
  if (!noted) return;
  const { element, from } = noted;
  const cards = stops().filter((stop) => stop.matches(".card"));
  const wasInvited = element.matches("#do-wish, #wish-text");
  const next =
    (element.isConnected && !element.disabled && element) ||
    (wasInvited ? cards[0] : cheapest(cards, ({ x, y }) => Math.hypot(x - from.x, y - from.y))) ||
    stops()[0] ||
    document.getElementById("headline");
  next?.focus({ preventScroll: true });
}
