// The table as the server last confirmed it, which is shown with the outbox played on top.

import { byId, parse } from "../dom.js";
import { board } from "./board.js";
import { deal, game } from "./deal.js";
import { boardAfter } from "./draw.js";
import { outbox, save } from "./outbox.js";
import { remember, stateOf } from "./states.js";

/** @param {string} html */
function read(html, isOld = false) {
  const drawn = parse(html).content;
  return { html, drawn, state: stateOf(drawn), isOld };
}

/** The latest board that the server drew. It is old if the page was kept, or if storage held a newer state. */
export let confirmed = read(board.innerHTML, Boolean(byId("kept-table")));

export const shown = () => boardAfter(confirmed.html, confirmed.state, outbox);

export function show(text = shown().html) {
  htmx.swap({ text, sourceElement: board, target: board, swap: "innerMorph" });
}

/** Draws a take that nobody sees. Otherwise the first move would wait for code to compile and pieces to be parsed. */
export function rehearse() {
  const [take = []] = deal ? game.takes(deal.dealt) : [];
  boardAfter(confirmed.html, confirmed.state, take.map((value) => ({ name: "card", value })));
}

/** Returns whether the presses would outlast this page. */
export function keepOutbox() {
  board.toggleAttribute("data-waiting", outbox.length > 0);
  return save(confirmed.state, outbox);
}

/**
 * Takes in the server's board, which answers the outbox's first `count` presses.
 * @type {(html: string, count: number) => void}
 */
export function confirm(html, count) {
  const before = confirmed.state;
  confirmed = read(html);
  outbox.splice(0, count);
  remember(confirmed.state, before);
  keepOutbox();
}

/** @param {import("./states.js").TableState} state */
export function goOnFrom(state) {
  confirmed = { ...confirmed, state, isOld: true };
  keepOutbox();
  show();
}
