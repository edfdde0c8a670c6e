// No press is lost or applied twice, and none waits for the one before it. Each request repeats all
// that are still unanswered, and only Wishdeck's own answer removes one: docs/developers/clicks.md.

import { landed } from "../motion.js";
import { notify } from "../speak.js";
import { word } from "../words.js";
import { board } from "./board.js";
import { catchUp, checkSoon } from "./catching-up.js";
import { confirm, confirmed, guess, keepOutbox, showGuess, startAfresh, WORD_SHOWN_FOR } from "./confirmed.js";
import { attempt, FIRST_PAUSE, LONGEST_PAUSE, tellAllIsWell, tellIfSlow, tellTrouble } from "./connection.js";
import { isButton, outbox, pressOf } from "./outbox.js";

/** @typedef {import("./outbox.js").Press} Press */

const [MAX_PRESSES, MAX_REQUESTS] = [32, 5];
const REPEAT_AFTER = 6000;
/** A press this soon after New Game was not meant to call it off. */
const SECOND_THOUGHTS_AFTER = 500;

/** @type {Map<HtmxContext, Press>} The requests on their way, each with its last press. */
const underway = new Map();
/** @type {Press} The last press that has been sent. */
let furthest;
/** @type {{press: Press, pressedAt: number, address?: string}} Until its page has come. */
let newGame;
let [timer, pause] = [0, FIRST_PAUSE];
/** What the last answer has for a screen reader, until it is taken. */
export const unspoken = /** @type {string[]} */ ([]);

function send() {
  if (outbox.length) htmx.ajax("POST", board.getAttribute("action"), { source: board });
}

addEventListener("online", send);
board.addEventListener("table:send", send);

/** @type {(name: "htmx:config:request" | "htmx:after:request" | "htmx:finally:request", handler: (ctx: HtmxContext, event: Event) => void) => void} */
const onBoard = (name, handler) =>
  board.addEventListener(name, (event) => event.target === board && handler(event.detail.ctx, event));

onBoard("htmx:config:request", (ctx, event) => {
  const { submitter, body } = ctx.request;
  if (submitter) {
    if (!accept(pressOf(submitter))) return event.preventDefault();
    body.delete(submitter.name);
  }
  const presses = sendable();
  const last = presses.pop();
  if (!last || (submitter && last === furthest)) return event.preventDefault();
  sendAgainIn(REPEAT_AFTER);
  if (underway.size >= MAX_REQUESTS) return event.preventDefault();

  for (const [name, value] of confirmed.fields) body.set(name, value);
  for (const { id, name, value } of presses) body.append("earlier", String(new URLSearchParams({ click: id, [name]: value })));
  body.set(last.name, last.value);
  body.set("click", last.id);
  underway.set(ctx, last);
  furthest = last;
  ctx.fetch = (url, request) => answerTo(last, url, request);
});

onBoard("htmx:after:request", (ctx, event) => {
  if (takeAnswer(ctx, underway.get(ctx))) {
    ctx.text = guess().html;
    ctx.hx = {};
  } else {
    event.preventDefault();
    event.stopPropagation();
  }
});

onBoard("htmx:finally:request", (ctx) => {
  underway.delete(ctx);
  if (!outbox.length) catchUp();
  else if (sendable().at(-1) !== furthest) send();
});

/** @param {Press} press Puts it in the outbox and shows its result, or returns false. */
function accept(press) {
  if (newGame && !callOffNewGame(press)) return false;
  if (isButton(press, "new")) newGame = { press, pressedAt: performance.now() };
  outbox.push(press);
  keepOutbox();
  showGuess();
  return true;
}

/** @param {Press} press Playing on calls off a new game that is slow to come, or was stopped. */
function callOffNewGame(press) {
  const isTooSoon = performance.now() - newGame.pressedAt < SECOND_THOUGHTS_AFTER && !board.hasAttribute("data-stalled");
  if (isTooSoon || isButton(press, "look")) return false;
  if (isButton(press, "new")) {
    if (newGame.address) location.assign(newGame.address);
    return false;
  }
  if (newGame.address) window.stop();
  newGame.press.value = "look"; // It keeps its id, in case it has counted.
  newGame = undefined;
  return true;
}

/**
 * Returns whether there is a new board to show.
 * @type {(ctx: HtmxContext, last: Press) => boolean}
 */
function takeAnswer({ response: { status, headers }, text, hx }, last) {
  const count = outbox.indexOf(last) + 1;
  const isOvertaken = last !== furthest && (status === 204 || status === 409);
  if (!headers.has("Wishdeck-Answer") || !count || isOvertaken) return false;
  pause = FIRST_PAUSE;
  tellAllIsWell();

  const isOutdated = headers.get("Wishdeck-Release") !== confirmed.field("release").value;
  if (hx.redirect && isButton(last, "new")) return leaveFor(hx.redirect, isOutdated ? confirmed.html : text);
  if (isOutdated) {
    location.reload(); // The new release's page finds the outbox, and goes on with it.
    return false;
  }
  if (status === 204) {
    // Another tab has taken these presses over, and played on.
    outbox.splice(0, count);
    keepOutbox();
    checkSoon();
  } else if (status === 409) {
    startAfresh(text);
  } else {
    confirm(text, count, status !== 200);
  }
  if (!outbox.includes(newGame?.press)) newGame = undefined;
  if (status === 204) return false;
  if (!(confirmed.selected.length && outbox.length)) unspoken.push(confirmed.find("voice").dataset.spoken);
  return true;
}

/** @type {(address: string, html: string) => false} The board is for a player who stays after all. */
function leaveFor(address, html) {
  startAfresh(html);
  board.toggleAttribute("data-waiting", true);
  if (newGame) newGame.address = address;
  location.assign(address);
  return false;
}

/** A hint is answered before anything that follows it is sent, or it would never be seen. */
function sendable() {
  const throughHint = outbox.findIndex((press) => isButton(press, "hint", "nudge")) + 1;
  return outbox.slice(0, Math.min(throughHint || Infinity, MAX_PRESSES));
}

/** @param {number} milliseconds */
function sendAgainIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(send, milliseconds);
}

/**
 * In place of htmx's fetch. It outlives the abort of `hx-sync`, and a failure becomes "no content".
 * @type {(last: Press, url: string, request: RequestInit) => Promise<Response>}
 */
async function answerTo(last, url, request) {
  tellIfSlow();
  const { answer, words } = await attempt("click", url, request);
  if (answer && isButton(last, "finish")) await landed();
  if (!answer && last === furthest && outbox.includes(last)) tryAgain(last, words);
  return answer ?? new Response(null, { status: 204 });
}

/** @type {(last: Press, words?: string) => void} */
function tryAgain(last, words) {
  // The coach is busy, and play need not wait for it. The press keeps its id, in case it counted.
  const skipsHint = words && isButton(last, "hint", "nudge");
  if (skipsHint) last.value = "look";
  const isKept = keepOutbox();
  if (skipsHint) notify(words, WORD_SHOWN_FOR);
  else tellTrouble(words || word(isButton(last, "new") ? "new-game-waits" : isKept ? "moves-kept" : "keep-page-open"));
  sendAgainIn(skipsHint ? 0 : pause);
  pause = Math.min(pause * 2, LONGEST_PAUSE);
}
