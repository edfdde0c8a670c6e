// A kept table was drawn before the games that came since. Each table leaves a note for the next,
// which has today's tally and the way back. This runs before the table's script reads the board.

import { all, byId, one } from "./dom.js";
import { changeKept, readKept, today } from "./kept.js";

/** This page's path, if it is a table. */
export const table = byId("board") && byId("table") ? location.pathname : "";
const game = table.split("/")[1];

export const hasEnded = () => Boolean(table && one("[data-status=won], [data-status=stuck]"));
const isBegun = () => !hasEnded() && Number(byId("table").dataset.cursor) > 0 && !one("#table[data-given-up]");
const tally = () => all("[data-tally]").map((counter) => counter.textContent);
export const hasPlayedToday = () => tally().some(Number);

/** @param {HTMLTemplateElement} template Only a kept page has it. */
function bringUpToDate(template) {
  const last = readKept()?.lastTables?.[game];
  const isSame = last?.table === table;
  const since = last?.day === today() ? (isSame ? last.opening : last.tally) : template.dataset.day === today() ? [] : ["0", "0"];
  for (const [index, count] of since.entries()) all("[data-tally]")[index]?.replaceChildren(count);
  const wasGivenUp = last?.isBegun && !isSame && document.referrer.endsWith(last.table);
  if (!wasGivenUp) return;
  const losses = one("[data-tally=losses]");
  losses?.replaceChildren(String(Number(losses.textContent) + 1));
  if (one("#voice > #message:only-child")) {
    one("a", template.content).setAttribute("href", last.table);
    byId("message").replaceChildren();
    byId("voice").append(template.content);
  }
}

if (byId("kept-table") && !hasEnded()) bringUpToDate(one("#kept-table"));
const opening = tally();

/** With no connection, a game's link leads to the deal in hand. */
export function noteTable() {
  if (!table) return;
  changeKept((kept) => {
    kept.ahead[game] &&= kept.ahead[game].filter((deal) => deal !== table);
    if (isBegun()) kept.inHand[game] = table;
    else if (hasEnded() && kept.inHand[game] === table) delete kept.inHand[game];
    kept.lastTables = { ...kept.lastTables, [game]: { table, day: today(), opening, tally: tally(), isBegun: isBegun() } };
  });
}
