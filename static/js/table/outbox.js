// The presses that the server has not answered yet. They are kept in the browser, so that they
// outlast a reload.

/** @typedef {{id: string, name: string, value: string}} Press A button's name and value. */
/** @typedef {{version: string, selected: string}} Base The board that the presses were made on. */

const KEY = `wishdeck-outbox:${location.pathname}`;
const PAGE = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
let pressed = 0;

/** @type {Press[]} */
export const outbox = [];

/**
 * Its id is this page's, then a serial number, so that the server can tell a late request.
 * @param {HTMLButtonElement} button
 */
export function pressOf({ name, value }) {
  return { id: PAGE + String(++pressed).padStart(8, "0"), name, value };
}

/** @type {(press: Press, ...buttons: string[]) => boolean} */
export const isButton = (press, ...buttons) => press.name === "do" && buttons.includes(press.value);

/** @param {Base} base */
export function save(base) {
  // New Game is left out: days later it would lead away from a link that was just opened.
  const presses = outbox.filter((press) => !isButton(press, "new"));
  try {
    if (presses.length) localStorage.setItem(KEY, JSON.stringify({ ...base, presses }));
    else localStorage.removeItem(KEY);
  } catch {
    // Storage can be blocked or full, and the game goes on without it.
  }
}

/** @returns {(Base & {presses: Press[]}) | null} */
export function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}
