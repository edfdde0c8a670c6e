// Every page sends the outboxes that other pages have left, each for its own player.

import { parse } from "../dom.js";
import { GIVE_UP_AFTER, isOurs } from "../failures.js";
import { isBeingDeleted } from "../forget.js";
import { followJoining } from "../joining.js";
import { player } from "../player.js";
import { notify } from "../speak.js";
import { fillIn, maxPresses, sendFewerAfter, shorten, storedOutboxes } from "./outbox.js";
import { remember, stateOf } from "./states.js";

export const RETRY_AFTER = 4000;
export const WORD_SHOWN_FOR = 6000;
/** Wishdeck's refusals that may pass by themselves, besides its own failures. */
const PASSING = [400, 408, 429];

/** The keys of outboxes that Wishdeck has refused. They stay, for the next page to try. */
const refused = new Set();
let [isDelivering, timer] = [false, 0];

const waiting = () => storedOutboxes().filter(({ key, owner }) => !refused.has(key) && !isBeingDeleted(owner));

export async function deliver() {
  if (isDelivering) return;
  isDelivering = true;
  clearTimeout(timer);
  try {
    for (const stored of waiting()) await deliverPiece(stored);
  } catch {
    // No connection, so the others need not be tried.
  }
  isDelivering = false;
  if (waiting().length) timer = setTimeout(deliver, RETRY_AFTER);
}

/** @param {import("./outbox.js").Stored} stored */
async function deliverPiece(stored) {
  const { key, path, owner, state, presses } = stored;
  const body = new URLSearchParams();
  const rest = presses.slice(maxPresses);
  fillIn(body, state, presses);
  const headers = { "HX-Request": "true", "Wishdeck-Player": owner };
  const answer = await fetch(path, { method: "POST", body, headers, signal: AbortSignal.timeout(GIVE_UP_AFTER) });
  if (answer.headers.get("Wishdeck-Answer") !== "click") {
    if (sendFewerAfter(answer)) return deliverPiece(stored);
    if (isOurs(answer.headers) && answer.status < 500 && !PASSING.includes(answer.status)) refused.add(key);
    return;
  }
  const board = parse(await answer.text()).content;
  const isStale = answer.status === 409;
  remember(stateOf(board), state, path, owner);
  shorten(stored, stateOf(board), isStale ? [] : rest);
  // The player is told of a second play, and of moves that an older release's outbox could not keep.
  if ((isStale && !state.cursor) || (answer.status === 201 && owner === player)) notify(board.getElementById("message")?.textContent, WORD_SHOWN_FOR);
  document.dispatchEvent(new Event("outbox:delivered"));
  const next = rest.length && waiting().find((each) => each.key === key);
  if (next) await deliverPiece(next);
}

// By then a table's page has taken over the outbox that it shows.
document.addEventListener("DOMContentLoaded", () => followJoining().then(deliver, deliver));
document.addEventListener("visibilitychange", () => document.hidden || deliver());
addEventListener("online", deliver);
