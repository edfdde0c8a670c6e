// The presses that Wishdeck has not answered yet. Each page keeps its own in local storage, so that
// they outlast a reload or a closed tab.

import { ownKey } from "../player.js";

/** @typedef {{id: string, name: string, value: string}} Press A button's name and value. */
/** @typedef {{version: string, selected: string}} Base The board that the presses were made on. */
/** @typedef {Base & {presses: Press[], key: string, text: string}} Kept An outbox in storage. */

const TABLE_KEY = ownKey(`wishdeck-outbox:${location.pathname}`);
const PAGE = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
const OWN_KEY = `${TABLE_KEY}#${PAGE}`;
let pressed = 0;

/** @type {Press[]} */
export const outbox = [];

/**
 * Its id is this page's, then a serial number, so that a late request can be told from a stale one.
 * @param {HTMLButtonElement} button
 */
export function pressOf({ name, value }) {
  return { id: PAGE + String(++pressed).padStart(8, "0"), name, value };
}

/** @type {(id: string, other: string) => boolean} Whether one page made both, and `id` second. */
export const isLater = (id, other) => id.startsWith(other.slice(0, PAGE.length)) && id > other;

/** @type {(press: Press, ...buttons: string[]) => boolean} */
export const isButton = (press, ...buttons) => press.name === "do" && buttons.includes(press.value);

/** @param {string | null} key */
export const isOfThisTable = (key) => key?.split("#")[0] === TABLE_KEY;

/**
 * Returns false if storage is blocked or full. The game goes on without it.
 * @param {Base} base
 */
export function save(base) {
  // Days later, New Game would lead away from a link that was just opened. Only its id is kept.
  const presses = outbox.map((press) => (isButton(press, "new") ? { ...press, value: "look" } : press));
  try {
    if (presses.some((press) => !isButton(press, "look"))) localStorage.setItem(OWN_KEY, JSON.stringify({ ...base, presses }));
    else localStorage.removeItem(OWN_KEY);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Kept[]} The outboxes of this player's other pages of this table, open or closed. */
export function othersKept() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key !== OWN_KEY && isOfThisTable(key))
      .map(([key, text]) => ({ ...JSON.parse(text), key, text }))
      .filter(({ presses }) => presses?.length);
  } catch {
    return [];
  }
}

/** @param {Kept} kept It stays if its page has added to it since it was read. */
export function discard({ key, text }) {
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}
