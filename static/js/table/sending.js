// No press is lost or applied twice, and none waits. One request at a time carries the outbox, and
// only Wishdeck's own answer removes a press: docs/developers/clicks.md.

import { byId } from "../dom.js";
import { ourWords } from "../failures.js";
import { readKept, takeKeptDeal } from "../kept.js";
import { announce } from "../speak.js";
import { word } from "../words.js";
import { board } from "./board.js";
import { catchUp } from "./catching-up.js";
import { confirm, confirmed, keepOutbox, show, shown } from "./confirmed.js";
import { tellAllIsWell, tellBriefly, tellIfSlow, tellTrouble } from "./connection.js";
import { deal } from "./deal.js";
import { RETRY_AFTER } from "./delivery.js";
import { fillIn, isButton, maxPresses, outbox, pressOf, save, sendFewerAfter, withoutWaiting } from "./outbox.js";
import { fieldOf, UNPLAYED } from "./states.js";

/** @typedef {import("./outbox.js").Press} Press */

/** A press this soon after New Game was not meant to call it off. */
const SECOND_THOUGHTS_AFTER = 500;
const FIRST_PAUSE = 300;

/** @type {{count: number, isAnswered?: boolean, words?: string}} The request on its way, and how many presses it has. */
let underway;
/** @type {{press: Press, pressedAt: number, address?: string}} Until its page has come. */
let newGame;
let [timer, pause, isReloading] = [0, FIRST_PAUSE, false];

const isHint = (/** @type {Press} */ press) => isButton(press, "hint", "nudge");

function send() {
  clearTimeout(timer);
  if (outbox.length && !underway) htmx.ajax("POST", board.getAttribute("action"), { source: board });
}

addEventListener("online", send);
board.addEventListener("table:send", send);

/** @type {(name: "htmx:config:request" | "htmx:before:request" | "htmx:after:request" | "htmx:error" | "htmx:finally:request", handler: (ctx: HtmxContext, event: Event) => void) => void} */
const onBoard = (name, handler) =>
  board.addEventListener(name, (event) => event.target === board && handler(event.detail.ctx, event));

onBoard("htmx:config:request", ({ request: { submitter, body } }, event) => {
  if (submitter) {
    accept(pressOf(submitter));
    body.delete(submitter.name);
  }
  if (underway || !outbox.length || isReloading || newGame?.press.kept) return event.preventDefault();
  // A hint is answered before anything that follows it is sent, or it would never be seen.
  const presses = outbox.slice(0, outbox.findIndex(isHint) + 1 || undefined);
  fillIn(body, confirmed.state, presses);
  body.set("hinted", fieldOf(confirmed.drawn, "hinted"));
  underway = { count: Math.min(presses.length, maxPresses) };
  tellIfSlow();
});

// The table tells of its own trouble, so failures.js is not to hear of it.
for (const name of /** @type {const} */ (["htmx:before:request", "htmx:error"])) onBoard(name, (_, event) => event.stopPropagation());

onBoard("htmx:after:request", (ctx, event) => {
  event.stopPropagation();
  underway.isAnswered = ctx.response.headers.get("Wishdeck-Answer") === "click";
  if (!underway.isAnswered && !sendFewerAfter(ctx.response)) underway.words = ourWords(ctx.response.headers, ctx.text);
  if (!underway.isAnswered || !takeAnswer(ctx, underway.count)) return event.preventDefault();
  ctx.text = shown().html;
  ctx.hx = {};
});

onBoard("htmx:finally:request", () => {
  const { isAnswered, words } = underway;
  underway = undefined;
  if (!isAnswered) tryAgain(words);
  else if (outbox.length) timer = setTimeout(send);
  else catchUp();
});

/** @param {Press} press Puts it in the outbox, and shows its result. */
function accept(press) {
  if (newGame && !callOffNewGame(press)) return;
  if (isHint(press) && !navigator.onLine) return tellBriefly(word("needs-connection"));
  outbox.push(press);
  if (isButton(press, "new")) askForNewGame(press);
  keepOutbox();
  const { html, spoken } = shown();
  show(html);
  announce(spoken);
  if (press.kept) location.assign(press.kept);
}

/** @param {Press} press It names a deal that is kept on the device, or else the server deals. */
function askForNewGame(press) {
  press.kept = takeKeptDeal(board.dataset.nextGame);
  newGame = { press, pressedAt: performance.now(), address: press.kept };
  const wishesAgain = deal?.beginsWithWish && ["won", "stuck"].includes(byId("table").dataset.status);
  if (press.kept && wishesAgain) save(UNPLAYED, [pressOf({ name: "do", value: "wish" })], press.kept);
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
  Object.assign(newGame.press, { value: "look", kept: undefined }); // It keeps its id, in case it has counted.
  newGame = undefined;
  return true;
}

/**
 * Returns whether there is a new board to show.
 * @type {(ctx: HtmxContext, count: number) => boolean}
 */
function takeAnswer({ request, response: { status, headers }, text, hx }, count) {
  pause = FIRST_PAUSE;
  tellAllIsWell();
  const isOutdated = headers.get("Wishdeck-Release") !== fieldOf(confirmed.drawn, "release");
  if (hx.redirect && outbox[count - 1] === newGame?.press) {
    confirm(isOutdated ? confirmed.html : text, count); // For a player who stays after all.
    board.toggleAttribute("data-waiting", true);
    newGame.address = hx.redirect;
    location.assign(hx.redirect);
    return false;
  }
  if (isOutdated && (keepOutbox() || count === outbox.length)) {
    isReloading = true;
    location.reload(); // The new release's page finds the outbox, and goes on with it.
    return false;
  }
  if (status === 409 && count < outbox.length && !request.body.has("more")) {
    dropHints(); // The later presses may be a way of their own, so all are sent again.
    return false;
  }
  confirm(text, status === 409 ? outbox.length : count);
  if (!outbox.includes(newGame?.press) && !newGame?.address) newGame = undefined;

  // The board tells of these, but a later press would replace its words at once.
  if (status !== 200 && outbox.length) tellBriefly(confirmed.drawn.getElementById("message")?.textContent);
  announce(confirmed.drawn.getElementById("voice").dataset.spoken);
  return true;
}

/** Returns whether there were any. */
function dropHints() {
  const hints = outbox.filter(isHint);
  for (const press of hints) Object.assign(press, withoutWaiting(press));
  if (hints.length) show();
  return hints.length > 0;
}

/** @param {string} [words] In which Wishdeck has said why it cannot answer now. */
function tryAgain(words) {
  const hadHints = dropHints(); // Play need not wait for the coach.
  const isKept = keepOutbox();
  if (hadHints) tellBriefly(words || word("needs-connection"));
  else if (newGame && !newGame.address) tellTrouble(words || word(readKept() ? "new-game-waits" : "still-waiting"));
  else tellTrouble(words || word(isKept ? "moves-kept" : "keep-page-open"));
  timer = setTimeout(send, pause);
  pause = Math.min(pause * 2, RETRY_AFTER);
}
