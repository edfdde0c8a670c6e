// Where the keyboard is among the cards, by how they lie on the screen.

import { all, byId, one, within } from "../dom.js";
import { announce } from "../speak.js";
import { board } from "./board.js";

/** @typedef {{x: number, y: number}} Spot */

const stops = () => all("button.card, button.stock:enabled", board);
/** @type {{element: Element, from: Spot}} The focus before a change, until something has taken it. */
let noted;

/**
 * A pile counts by its place, so that a short pile stays in line with its tall neighbours.
 * @param {Element} element
 */
function spot(element) {
  const box = (element.closest(".place") ?? element).getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top };
}

/** @type {(elements: HTMLElement[], cost: (spot: Spot) => number) => HTMLElement | undefined} */
function cheapest(elements, cost) {
  const priced = elements.map((element) => ({ element, price: cost(spot(element)) }));
  return priced.filter(({ price }) => price < Infinity).sort((a, b) => a.price - b.price)[0]?.element;
}

/**
 * Moves one card in a direction. Left and right run on to the next row, so every card is reached.
 * @param {Spot} direction
 */
export function moveFocus({ x: dx, y: dy }) {
  const cards = stops();
  const index = cards.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (index < 0) return cards[0]?.focus();
  if (dx) return cards.at((index + dx) % cards.length).focus();
  const from = spot(cards[index]);
  const next = cheapest(cards, ({ x, y }) => {
    const along = (y - from.y) * dy;
    return along > 8 ? along + 3 * Math.abs(x - from.x) : Infinity;
  });
  next?.focus();
}

export function noteFocus() {
  const element = document.activeElement;
  if (element !== document.body) noted = board.contains(element) ? { element, from: spot(element) } : null;
}

/** When the focused card has left, or the focused button is spent, its neighbour takes over. */
export function restoreFocus() {
  if (!noted) return;
  const { element, from } = noted;
  const cards = stops().filter((stop) => stop.matches(".card"));
  const wasInvited = element.matches("#do-wish, #wish-text");
  const next =
    (element.isConnected && !element.matches(":disabled") && /** @type {HTMLElement} */ (element)) ||
    (wasInvited ? cards[0] : cheapest(cards, ({ x, y }) => Math.hypot(x - from.x, y - from.y))) ||
    stops()[0] ||
    byId("headline");
  next?.focus({ preventScroll: true });
  if (next) noted = null;
}

// From one game to the next, the keyboard and the screen reader go along.

const ARRIVAL = "wishdeck-new-game";
/** A screen reader misses what a live region says as the page opens. */
const SPEAK_AFTER = 500;

try {
  const pressedBy = sessionStorage.getItem(ARRIVAL);
  sessionStorage.removeItem(ARRIVAL);
  if (pressedBy === "key") one("#do-wish, button.card", board)?.focus({ preventScroll: true });
  if (pressedBy) setTimeout(() => announce(board.dataset.opening), SPEAK_AFTER);
  board.addEventListener("click", (event) => {
    if (within(event, "[data-action=new]")) sessionStorage.setItem(ARRIVAL, event.detail ? "tap" : "key");
  });
} catch {
  // Storage can be blocked, and the game goes on without it.
}
