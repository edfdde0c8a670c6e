// A slow or failed request says so and leaves the page as it is. htmx alone would wait for ever,
// and swap an error in.

import { notify, withdraw } from "./speak.js";
import { word } from "./words.js";

const SLOW_AFTER = 2000;
export const GIVE_UP_AFTER = 15_000;
const SHOWN_FOR = 10_000;

/** @type {Map<HtmxContext, number>} */
const slowTimers = new Map();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.timeout ??= GIVE_UP_AFTER;
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.timeout && isAwaited(ctx)) slowTimers.set(ctx, setTimeout(notify, SLOW_AFTER, word("still-waiting")));
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  clearTimeout(slowTimers.get(ctx));
  if (slowTimers.delete(ctx)) withdraw(word("still-waiting"));
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (isOurs(ctx.response.headers) && (ctx.response.status < 400 || isFragment(ctx))) return;
  event.preventDefault();
  if (isAwaited(ctx)) notify(ourWords(ctx.response.headers, ctx.text) || word("failed"), SHOWN_FOR);
  htmx.trigger(ctx.sourceElement, "htmx:response:error", { ctx }); // Cancelling skipped htmx's own.
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (isAwaited(ctx)) notify(word("unreachable"), SHOWN_FOR);
});

/** @param {HtmxContext} [ctx] The player did not ask for a background request, and hears nothing of its trouble. */
const isAwaited = (ctx) => !ctx?.sourceElement.hasAttribute("data-background");

/**
 * These may carry the true fragment, with their own word of explanation.
 * @param {HtmxContext} ctx
 */
function isFragment({ response: { status, headers } }) {
  return [409, 413, 422].includes(status) && Boolean(headers.get("Content-Type")?.startsWith("text/html"));
}

/** @param {Headers} headers A proxy or a Wi-Fi login page may answer in Wishdeck's place. */
export const isOurs = (headers) => headers.has("Wishdeck-Release");

/**
 * What Wishdeck said about a failure, or "".
 * @param {Headers} headers
 * @param {string} text
 */
export function ourWords(headers, text) {
  return isOurs(headers) && headers.get("Content-Type")?.startsWith("text/plain") ? text : "";
}
