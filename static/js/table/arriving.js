// From one game to the next. A second tap must not land on what the first one brought, and the
// keyboard and the screen reader go along to the new table.

import { byId, one, within } from "../dom.js";
import { announce } from "../speak.js";
import { board } from "./board.js";

/** @typedef {{time: number, x: number, y: number, byKey: boolean, wasOver?: boolean}} Tap */

const KEY = "wishdeck-last-press";
const SAME_SPOT = 32;
const [DOUBLE_TAP, IMPATIENT_TAP, TIME_TO_LOOK] = [450, 1500, 500];

const isOver = () => ["won", "stuck"].includes(byId("table").dataset.status);
const openedAt = Date.now();
const arrival = takeArrival();
/** @type {Tap} */
let last;
let byKey = false;

document.addEventListener("keydown", () => (byKey = true), { capture: true });
document.addEventListener("pointerdown", () => (byKey = false), { capture: true });

board.addEventListener("click", (event) => {
  const tap = { time: Date.now(), x: event.clientX, y: event.clientY, byKey };
  /** @param {Tap} earlier */
  const repeats = (earlier) => earlier?.byKey === byKey && (byKey || Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < SAME_SPOT);
  const isNew = Boolean(within(event, "[data-action=new]"));
  const sweepsWinAway = !byKey && within(event, "#celebration") && repeats(last) && !last.wasOver && tap.time - last.time < DOUBLE_TAP;
  const givesUpNewGame = isNew && !last && arrival?.wasOver && repeats(arrival) && tap.time < Math.max(arrival.time + IMPATIENT_TAP, openedAt + TIME_TO_LOOK);
  // A mouse also counts its own double clicks. iOS never does, hence the times and places.
  const isDoubleClick = event.detail > 1 && within(event, "#celebration, [data-action=new]");
  if (sweepsWinAway || givesUpNewGame || isDoubleClick) {
    event.preventDefault();
    return event.stopPropagation();
  }
  last = { ...tap, wasOver: isOver() };
  if (isNew) leaveWord(last);
}, { capture: true });

if (arrival) {
  if (arrival.byKey) one("#do-wish, button.card", board)?.focus({ preventScroll: true });
  // A screen reader misses what a live region says as the page opens.
  setTimeout(announce, TIME_TO_LOOK, board.dataset.opening);
}

/** @param {Tap} tap */
function leaveWord(tap) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tap));
  } catch {
    // Storage can be blocked, and the game goes on without it.
  }
}

/** @returns {Tap | null} */
function takeArrival() {
  try {
    const tap = JSON.parse(sessionStorage.getItem(KEY));
    sessionStorage.removeItem(KEY);
    return tap;
  } catch {
    return null;
  }
}
