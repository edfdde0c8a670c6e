// What the server last confirmed of each table. A page that was kept on the device may be older.

import { ownKey, player } from "../player.js";

/** @typedef {{play: string, revision: string, moves: string, cursor: string, selected: string}} TableState */
/** @typedef {{state: TableState, before: string[]}} Known `before` are the plays that its play has replaced. */

const TABLES_KEPT = 50;
const KEY = "wishdeck-tables";

export const FIELDS = /** @type {const} */ (["play", "revision", "moves", "cursor", "selected"]);
/** @type {TableState} */
export const UNPLAYED = { play: "", revision: "0", moves: "", cursor: "0", selected: "" };

/** @type {(board: DocumentFragment, name: string) => string} */
export const fieldOf = (board, name) => board.getElementById(name).getAttribute("value");

/** @param {DocumentFragment} board */
export const stateOf = (board) => /** @type {TableState} */ (Object.fromEntries(FIELDS.map((name) => [name, fieldOf(board, name)])));

/** @type {(one: TableState, other: TableState) => boolean} */
export const isSameVersion = (one, other) => one.play === other.play && one.revision === other.revision;

/** @type {(owner: string) => Record<string, Known>} */
function known(owner) {
  try {
    return JSON.parse(localStorage.getItem(ownKey(KEY, owner))) ?? {};
  } catch {
    return {};
  }
}

/** @type {(state: TableState, replaced: TableState, path?: string, owner?: string) => void} */
export function remember(state, replaced, path = location.pathname, owner = player) {
  const { [path]: old, ...others } = known(owner);
  const before = [...new Set([...(old?.before ?? []), old?.state.play, replaced.play])].filter((play) => play && play !== state.play);
  const tables = Object.entries(state.play ? { ...others, [path]: { state: { ...state, selected: "" }, before } } : others);
  try {
    if (state.play || old) localStorage.setItem(ownKey(KEY, owner), JSON.stringify(Object.fromEntries(tables.slice(-TABLES_KEPT))));
  } catch {
    // A kept page then shows its own state, until it can ask the server.
  }
}

/** @param {TableState} shown Returns the newer of this and the remembered state of this table. */
export function newest(shown) {
  const { state, before } = known(player)[location.pathname] ?? {};
  if (!state) return shown;
  const isNewer = state.play === shown.play ? Number(state.revision) > Number(shown.revision) : !shown.play || before.includes(shown.play);
  return isNewer ? state : shown;
}
