// The only code that sends a wish. It runs when the player presses a button that says so.

import { GIVE_UP_AFTER, isOurs, ourWords } from "../failures.js";
import { playerHeader } from "../player.js";
import { notify } from "../speak.js";
import { word } from "../words.js";

export const SHOWN_FOR = 10_000;

/**
 * The answer, if Wishdeck took the wishes. Otherwise the player is told why not.
 * @param {string} address
 * @param {URLSearchParams} body
 */
export async function sendWishes(address, body) {
  const headers = { ...playerHeader, "Accept-Language": document.documentElement.lang, "HX-Request": "true" };
  try {
    const answer = await fetch(address, { method: "POST", body, headers, signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    const text = await answer.text();
    if (answer.ok && isOurs(answer.headers)) return text;
    notify(ourWords(answer.headers, text) || word("failed"), SHOWN_FOR);
  } catch {
    notify(word("unreachable"), SHOWN_FOR);
  }
  return null;
}
