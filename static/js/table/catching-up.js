// A page can fall behind: it was drawn before a click was saved, another tab has played on, or the
// site has a new release. And other pages may have left presses unsent. With nothing of its own to
// send, a page sees to both.

import { notify } from "../speak.js";
import { word } from "../words.js";
import { playerHeader } from "../player.js";
import { board } from "./board.js";
import { confirmed, keepOutbox, showGuess, startAfresh, WORD_SHOWN_FOR } from "./confirmed.js";
import { attempt, FIRST_PAUSE, LONGEST_PAUSE } from "./connection.js";
import { discard, isLater, isOfThisTable, othersKept, outbox } from "./outbox.js";

/** @typedef {import("./outbox.js").Kept} Kept */

/** Another tab's clicks come in bursts, and one check will do for them all. */
const QUIET_FOR = 1000;

/** The ids of the presses that this page has taken over, so that it takes none twice. */
const takenOver = new Set();
let [mayBeBehind, isChecking] = [true, false];
let [timer, pause] = [0, FIRST_PAUSE];

export function checkSoon(milliseconds = 0) {
  mayBeBehind = true;
  clearTimeout(timer);
  timer = setTimeout(catchUp, milliseconds);
}

for (const name of ["online", "focus"]) addEventListener(name, () => checkSoon());
document.addEventListener("visibilitychange", () => checkSoon());
addEventListener("storage", ({ key }) => isOfThisTable(key) && checkSoon(QUIET_FOR));

export async function catchUp() {
  if (board.hasAttribute("data-waiting") || document.hidden) return;
  const others = othersKept();
  if (others.some(takeOver) || isChecking || !(mayBeBehind || others.length)) return;

  [mayBeBehind, isChecking] = [false, true];
  const asked = confirmed;
  const { answer } = await attempt("check", `${board.getAttribute("action")}?${new URLSearchParams(asked.fields)}`, {
    headers: { "HX-Request": "true", ...playerHeader },
  });
  const html = await answer?.text();
  isChecking = false;
  if (!answer || asked !== confirmed || board.hasAttribute("data-waiting")) {
    pause = Math.min(pause * 2, LONGEST_PAUSE);
    return checkSoon(pause);
  }
  pause = FIRST_PAUSE;
  if (answer.headers.has("HX-Refresh")) return location.reload();
  if (html) {
    startAfresh(html);
    showGuess();
  }
  // These were read before the check, so they cannot be ahead of its board.
  for (const kept of others.filter((other) => !fits(other))) giveUp(kept);
  catchUp();
}

/** @param {Kept} kept How many of its presses the confirmed board includes. */
function countSaved({ presses }) {
  const { id } = presses.at(-1);
  if (takenOver.has(id) || isLater(confirmed.lastClick, id)) return presses.length;
  return presses.findIndex((press) => press.id === confirmed.lastClick) + 1;
}

/** @param {Kept} kept */
const fits = (kept) => countSaved(kept) > 0 || kept.version === confirmed.version;

/** @param {Kept} kept Returns whether that has put anything in the outbox. */
function takeOver(kept) {
  if (!fits(kept)) return false;
  const saved = countSaved(kept);
  outbox.push(...kept.presses.slice(saved));
  discard(kept);
  if (!outbox.length) return false;
  for (const { id } of outbox) takenOver.add(id);
  confirmed.field("selected").setAttribute("value", saved ? "" : kept.selected);
  keepOutbox();
  showGuess();
  board.dispatchEvent(new Event("table:send"));
  return true;
}

/** @param {Kept} kept */
function giveUp(kept) {
  discard(kept);
  notify(word("moved-on"), WORD_SHOWN_FOR);
}
