// A kept deal's page was drawn before today's games were played, so New Game takes the tally along.

import { all, byId, within } from "../dom.js";
import { ownKey } from "../player.js";
import { board } from "./board.js";

/** @typedef {{counts: number[], day: string, game: string, from: string, to?: string}} Carried */

const KEY = ownKey("wishdeck-tally");
const path = location.pathname;
const game = path.replace(/[^/]*$/, "");
const today = () => new Date().toDateString();
const counters = () => all("[data-tally]", board);

/** @param {Carried} carried */
const carry = (carried) => sessionStorage.setItem(KEY, JSON.stringify(carried));

try {
  /** @type {Carried} */
  const carried = JSON.parse(sessionStorage.getItem(KEY));
  const isForThisPage = carried?.day === today() && carried.game === game && carried.from !== path && (carried.to ?? path) === path;
  if (isForThisPage && !byId("play").getAttribute("value")) {
    for (const [index, counter] of counters().entries()) counter.textContent = String(carried.counts[index]);
    carry({ ...carried, to: path });
  }
  board.addEventListener("click", (event) => {
    if (!within(event, "[data-action=new]") || !counters().length) return;
    const [wins, losses] = counters().map((counter) => Number(counter.textContent));
    const { status, givenUp } = byId("table").dataset;
    const givesUp = status === "playing" && givenUp === undefined && all("#do-undo:enabled, #do-redo:enabled").length > 0;
    carry({ counts: [wins, losses + Number(givesUp)], day: today(), game, from: path });
  });
} catch {
  // Storage can be blocked. The tally is then right from the first answer.
}
