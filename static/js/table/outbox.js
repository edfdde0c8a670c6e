// The presses that Wishdeck has not answered yet. Each page keeps its own in local storage, so that
// they outlast a reload or a closed tab.

import { byId } from "../dom.js";
import { isOurs } from "../failures.js";
import { ownerOf, ownKey } from "../player.js";

/** @typedef {import("./states.js").TableState} TableState */
/** @typedef {{id: string, name: string, value: string, at?: number, kept?: string}} Press A button's name and value. */
/** @typedef {{key: string, text: string, path: string, owner: string, state: TableState, presses: Press[]}} Stored */

/** The most presses in one request. It begins as in click_form.py. */
export let maxPresses = 256;
const PREFIX = "wishdeck-outbox:";
const PAGE = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
let pressed = 0;

/** @type {Press[]} */
export const outbox = [];

/**
 * Its id is this page's, then a serial number.
 * @type {(button: {name: string, value: string}) => Press}
 */
export const pressOf = ({ name, value }) => ({ id: PAGE + String(++pressed).padStart(8, "0"), name, value, at: Date.now() });

/** @type {(press: Press, ...buttons: string[]) => boolean} */
export const isButton = (press, ...buttons) => press.name === "do" && buttons.includes(press.value);

/**
 * A hint, or a new game that the server must deal, is of use only now. Its id stays, in case it has counted.
 * @param {Press} press
 */
export function withoutWaiting(press) {
  if (isButton(press, "hint", "nudge")) return { ...press, value: "deselect" };
  return isButton(press, "new") && !press.kept ? { ...press, value: "look" } : press;
}

/**
 * Returns false if storage is blocked or full. The game goes on without it.
 * @type {(state: TableState, presses: Press[], path?: string) => boolean}
 */
export function save(state, presses, path = location.pathname) {
  const key = `${ownKey(PREFIX + path)}#${PAGE}`;
  const lasting = presses.map(withoutWaiting);
  const opened = byId("opened").getAttribute("value"); // Unless the state came with an earlier page's.
  try {
    if (lasting.every((press) => isButton(press, "look"))) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ state: { opened, ...state }, presses: lasting }));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Stored[]} The outboxes of all other pages, open or closed, the one pressed last at the end. */
export function storedOutboxes() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX) && !key.endsWith(PAGE))
      .flatMap(read)
      .sort((one, other) => (one.presses.at(-1).at ?? 0) - (other.presses.at(-1).at ?? 0));
  } catch {
    return [];
  }
}

/** @type {(entry: [string, string]) => Stored[]} One that cannot be read holds up no other. */
function read([key, text]) {
  try {
    const { state, presses, version, selected } = JSON.parse(text);
    const [play, revision] = version?.split("/") ?? []; // Release b20d99a stored no more of the state.
    const path = key.slice(PREFIX.length).split(/[:#]/)[0];
    return presses.length ? [{ key, text, path, owner: ownerOf(key), state: state ?? { play, revision, selected }, presses }] : [];
  } catch {
    return [];
  }
}

/**
 * Leaves only these presses in it, unless its page has changed it since it was read.
 * @type {(stored: Stored, state?: TableState, presses?: Press[]) => void}
 */
export function shorten({ key, text }, state, presses = []) {
  if (localStorage.getItem(key) !== text) return;
  if (presses.length) localStorage.setItem(key, JSON.stringify({ state, presses }));
  else localStorage.removeItem(key);
}

/** @param {{status: number, headers: Headers}} refusal A host may have lowered the size of a request. Returns whether fewer may pass. */
export function sendFewerAfter({ status, headers }) {
  if (status !== 413 || !isOurs(headers) || maxPresses === 1) return false;
  maxPresses /= 2;
  return true;
}

/**
 * Writes as many presses as fit into a form. An age needs no clock that tells the right time.
 * @type {(body: FormData | URLSearchParams, state: TableState, presses: Press[]) => void}
 */
export function fillIn(body, state, presses) {
  const clicks = presses.slice(0, maxPresses).map(({ id, name, value, at, kept }) => {
    const age = Math.floor((Date.now() - at) / 1000);
    return { click: id, [name]: value, ...(age > 0 && { age: String(age) }), ...(kept && { kept }) };
  });
  for (const [name, value] of Object.entries({ ...state, ...clicks.pop() })) body.set(name, String(value));
  if (presses.length > maxPresses) body.set("more", "yes");
  for (const click of clicks) body.append("earlier", String(new URLSearchParams(click)));
}
