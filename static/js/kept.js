// What this browser knows of a player's kept deals. The pages themselves are the service worker's.

import { ownerOf, ownKey, player } from "./player.js";

/**
 * @typedef {object} Kept Every deal is a path. See app/web/views/keeping.py.
 * @property {string} difficulty What the deals ahead were chosen for.
 * @property {Record<string, string[]>} ahead By game: the deals that have not been opened.
 * @property {Record<string, string>} inHand By game.
 * @property {{deal: string, day: string} | null} today
 * @property {Record<string, {table: string, day: string, opening: string[], tally: string[], isBegun: boolean}>} [lastTables] By game.
 * @property {number} [changedAt] When a form was sent that may have outdated all this.
 */

const KEPT = "wishdeck-kept";
const PLAYING = "wishdeck-playing";
const DAY_STARTS_AT = 4;
const keyOf = (/** @type {string} */ tag) => ownKey(KEPT, tag);

/** Whether Wishdeck answered when it was last asked what to keep. */
export const line = { isDown: false };
export const isCutOff = () => line.isDown || !navigator.onLine;

/** Storage can be blocked or full. Then nothing is kept, and the server deals. @type {<T>(use: () => T) => T | undefined} */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Whose page was opened last, and so whom a link is for. */
export const playing = () => quietly(() => localStorage.getItem(PLAYING)) ?? "first";
export const notePlaying = () => quietly(() => (player === "first" ? localStorage.removeItem(PLAYING) : localStorage.setItem(PLAYING, player)));

/** The tags of the players for whom something is kept. */
export const keepers = () => (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(KEPT)).map(ownerOf);

/** @type {(tag?: string) => Kept | undefined} */
export const readKept = (tag = player) => quietly(() => JSON.parse(localStorage.getItem(keyOf(tag))) ?? undefined);

/** @type {(kept: Kept | undefined, tag?: string) => void} */
export function writeKept(kept, tag = player) {
  quietly(() => (kept ? localStorage.setItem(keyOf(tag), JSON.stringify(kept)) : localStorage.removeItem(keyOf(tag))));
}

/** @type {(change: (kept: Kept) => unknown, tag?: string) => void} */
export function changeKept(change, tag = player) {
  const kept = readKept(tag);
  if (!kept) return;
  change(kept);
  writeKept(kept, tag);
}

/**
 * The path of the game's next kept deal, which is given only once. There is none for a tab whose
 * player is not the one playing, because its link would open for the other.
 * @param {string} game
 * @returns {string | undefined}
 */
export function takeKeptDeal(game, tag = player) {
  const kept = readKept(tag);
  if (!kept || playing() !== tag || (kept.changedAt && !isCutOff())) return undefined;
  const deal = kept.ahead[game]?.shift();
  if (deal) kept.inHand[game] = deal;
  writeKept(kept, tag);
  return deal;
}

/** The player's day, as the server writes it. */
export function today() {
  const moment = new Date();
  moment.setHours(moment.getHours() - DAY_STARTS_AT);
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}
