// The page that is shown in place of one that could not be fetched. A link to a game leads on to a
// kept deal, as the server would have led it. Otherwise the page goes back when it can.

import { line, playing, readKept, takeKeptDeal, today } from "./kept.js";

const RETRY_EVERY = 2000;

async function tryAgain() {
  try {
    // Not the health check: a site whose coach is out of order can still be played.
    const answer = await fetch("/offline", { signal: AbortSignal.timeout(5 * RETRY_EVERY) });
    if (answer.ok && answer.headers.has("Wishdeck-Release")) return location.reload();
  } catch {
    // Still no connection.
  }
  setTimeout(tryAgain, RETRY_EVERY);
}

const name = location.pathname.slice(1);
const kept = readKept(playing());

function keptDeal() {
  if (name === "today") return kept.today?.day === today() ? kept.today.deal : undefined;
  line.isDown = true;
  return Object.hasOwn(kept.inHand, name) ? kept.inHand[name] : Object.hasOwn(kept.ahead, name) && takeKeptDeal(name, playing());
}

const deal = kept && keptDeal();
if (deal) location.replace(deal);
else {
  if (kept && name) document.body.dataset.kept = Object.hasOwn(kept.ahead, name) ? "run-out" : "others";
  document.body.classList.add("is-waiting");
  // At its own address there is nothing to go back to.
  if (name !== "offline") {
    addEventListener("online", tryAgain);
    setTimeout(tryAgain, RETRY_EVERY);
  }
}
