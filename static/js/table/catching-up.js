// A page can fall behind: it was kept on the device, another tab has played on, or the site has a
// new release. With nothing of its own to send, it looks in storage, and then asks the server.

import { byId } from "../dom.js";
import { GIVE_UP_AFTER } from "../failures.js";
import { player, playerHeader } from "../player.js";
import { board } from "./board.js";
import { confirm, confirmed, goOnFrom, show, shown } from "./confirmed.js";
import { deliver, RETRY_AFTER } from "./delivery.js";
import { outbox, shorten, storedOutboxes } from "./outbox.js";
import { fieldOf, isSameVersion, newest } from "./states.js";

/** Another tab's clicks come in bursts, and one check will do for them all. */
const QUIET_FOR = 1000;

let [isOpening, mayBeBehind, isChecking] = [true, true, false];
let timer = 0;

function checkSoon(milliseconds = 0) {
  mayBeBehind = true;
  clearTimeout(timer);
  timer = setTimeout(catchUp, milliseconds);
}

for (const name of ["online", "focus"]) addEventListener(name, () => checkSoon());
for (const name of ["visibilitychange", "outbox:delivered"]) document.addEventListener(name, () => checkSoon());
addEventListener("storage", ({ key }) => key?.includes(location.pathname) && checkSoon(QUIET_FOR));

export function catchUp() {
  if (board.hasAttribute("data-waiting") || (document.hidden && !isOpening)) return;
  const state = newest(confirmed.state);
  const left = storedOutboxes().filter(({ path, owner, state }) => path === location.pathname && owner === player && state.cursor);
  const taken = left.filter((stored) => isOpening || isSameVersion(stored.state, state)).at(-1);
  isOpening = false;
  if (taken) takeOver(taken);
  else if (state !== confirmed.state) goOnFrom(state);
  if (!taken && mayBeBehind && !isChecking) check();
  else deliver();
}

/** @param {import("./outbox.js").Stored} stored Its page may be open still, which is safe because the ids stay the same. */
function takeOver(stored) {
  outbox.push(...stored.presses);
  shorten(stored); // First, so that a full storage has room for it.
  const awaitedWish = byId("table").dataset.status === "ready";
  goOnFrom(stored.state);
  if (awaitedWish) board.dataset.opening = shown().spoken; // Wish Again has made the wish already.
  board.dispatchEvent(new Event("table:send"));
}

async function check() {
  [mayBeBehind, isChecking] = [false, true];
  await deliver(); // The game that led here counts in this board's tally.
  const asked = confirmed;
  const answer = await ask().catch(/** @returns {null} */ () => null);
  isChecking = false;
  if (!answer || asked !== confirmed || board.hasAttribute("data-waiting")) return checkSoon(RETRY_AFTER);
  if (answer.headers.has("HX-Refresh")) return location.reload();
  if (answer.html) {
    confirm(answer.html, 0);
    show(answer.html);
  }
  if (mayBeBehind) catchUp();
}

/** An old board names no revision, and so is replaced. */
async function ask() {
  const { drawn, state, isOld } = confirmed;
  const query = new URLSearchParams({ release: fieldOf(drawn, "release"), play: state.play, revision: isOld ? "" : state.revision });
  const headers = { "HX-Request": "true", ...playerHeader };
  const answer = await fetch(`${board.getAttribute("action")}?${query}`, { headers, signal: AbortSignal.timeout(GIVE_UP_AFTER) });
  return answer.headers.get("Wishdeck-Answer") === "check" ? { headers: answer.headers, html: await answer.text() } : null;
}
