// The board's form, and what the server says about the game as a whole (see foresight.py).

import { one } from "../dom.js";

/**
 * @typedef {object} Plan
 * @property {string[]} piles Their ids, in reading order.
 * @property {Record<string, string[]>} coveredBy
 * @property {Record<string, string[]> | null} reach
 * @property {boolean} refills
 * @property {string | null} step
 * @property {"ontoWaste" | "intoGaps" | null} stepMotion
 * @property {Record<string, string>} needs By rank.
 */

/** @type {HTMLFormElement} */
export const board = one("#board");

/** @type {Plan} */
export const plan = JSON.parse(board.dataset.plan);

/** @param {string} name Of a preference, as in `data-one-tap`. */
export const prefers = (name) => document.documentElement.hasAttribute(`data-${name}`);

/** @param {string} text Such as "QH-QS 7C-7D". */
export const readGroups = (text = "") => text.split(" ").filter(Boolean).map((group) => group.split("-"));
