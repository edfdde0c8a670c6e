// After a player's first game, quietly keeps what they need to play with no connection.

import { one } from "./dom.js";
import { GIVE_UP_AFTER, isOurs } from "./failures.js";
import { changeKept, isCutOff, keepers, line, notePlaying, readKept, writeKept } from "./kept.js";
import { hasEnded, hasPlayedToday, noteTable, table } from "./kept-table.js";
import { player, playerHeader } from "./player.js";
import { notify } from "./speak.js";
import { word } from "./words.js";

/** The page's own requests go first. */
const PAUSE = 1500;
const RETRY_EVERY = 5000;
const SHOWN_FOR = 6000;

let timer = 0;

function keepSoon(pause = PAUSE) {
  clearTimeout(timer);
  if (!navigator.serviceWorker) return; // As over plain http. Nothing could open a kept deal.
  if (keepers().length || hasEnded() || hasPlayedToday() || one("#your-game, .young-home")) timer = setTimeout(keep, pause);
}

const gist = (/** @type {import("./kept.js").Kept} */ kept) => JSON.stringify([kept?.ahead, kept?.changedAt]);

async function keep() {
  const before = readKept();
  const held = Object.values(before?.ahead ?? {}).flat();
  const plan = await askWhatToKeep(before?.difficulty ?? "", held);
  if (line.isDown) keepSoon(RETRY_EVERY);
  if (!plan) return;
  // A form or New Game came between, so the answer is out of date.
  if (gist(readKept()) !== gist(before)) return keepSoon();
  for (const tag of keepers()) if (!plan.players.includes(tag)) writeKept(undefined, tag);
  writeKept(plan.kept && { ...plan.kept, lastTables: readKept()?.lastTables });
  noteTable();
  if (plan.kept) navigator.serviceWorker.register("/service-worker.js").catch(() => {});
  (await navigator.serviceWorker.ready).active.postMessage({ player, ...plan });
}

/** @type {(difficulty: string, held: string[]) => Promise<any>} */
async function askWhatToKeep(difficulty, held) {
  const body = new URLSearchParams([["difficulty", difficulty], ["open", table], ...held.map((deal) => ["held", deal])]);
  const request = { method: "POST", body, headers: playerHeader, signal: AbortSignal.timeout(GIVE_UP_AFTER) };
  const answer = await fetch("/offline/plan", request).catch(() => Response.error());
  line.isDown = !isOurs(answer.headers);
  return answer.ok && !line.isDown ? answer.json().catch(() => {}) : undefined;
}

const noteChange = () => changeKept((kept) => (kept.changedAt = Date.now()));

// A form that htmx does not send would end on the browser's own error page.
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post" || form.getAttribute("id") === "board") return;
  if (event.defaultPrevented || !isCutOff()) return noteChange();
  event.preventDefault();
  notify(word("needs-connection"), SHOWN_FOR);
});

document.addEventListener("preference:change", noteChange);
document.addEventListener("preference:saved", () => keepSoon(0));
document.addEventListener("table:swap", () => {
  noteTable();
  if (hasEnded()) keepSoon();
});
addEventListener("online", () => {
  line.isDown = false;
  keepSoon();
});

notePlaying();
navigator.serviceWorker?.controller?.postMessage({ player });
noteTable();
keepSoon(keepers().some((tag) => readKept(tag)?.changedAt) ? 0 : PAUSE);
