// What the page holds for playing without the server (client_rules.py), outside the board.

import { byId } from "../dom.js";
import { Game } from "./rules.js";

/** @typedef {Record<string, string>} Forms A noun's patterns, by the name of each form. */
/** @typedef {{id: string, kind: string, number: number, row: number, depth: number}} Place */
/**
 * @typedef {object} Deal
 * @property {import("./rules.js").Rules} rules
 * @property {import("./rules.js").Table} dealt
 * @property {boolean} beginsWithWish
 * @property {number} maxMoves
 * @property {string[]} deck Its cards in order.
 * @property {Record<string, number>} values What each rank counts for, in a game of sums.
 * @property {number | null} total
 * @property {Place[]} piles
 * @property {Record<string, string>} pieces Parts of the board, as the server draws them.
 * @property {Record<string, string>} words
 * @property {Record<string, Forms>} nouns
 * @property {Record<string, [texts: string[], byCount: string]>} plurals
 * @property {(string | number)[]} counts The small numbers, as a label has them.
 * @property {{two: string, more: string[]}} lists What stands between the items.
 */

/** @type {Deal | null} There is none if the game has rules in code. Every press then waits for the server. */
export const deal = JSON.parse(byId("deal-data").textContent);

export const game = deal && new Game(deal.rules);
