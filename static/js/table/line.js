// One attempt at reaching the server, and what the player is told while the line is slow or down.

import { ourWords, STILL_WAITING } from "../failures.js";
import { notify, withdraw } from "../speak.js";
import { board } from "./board.js";

const SLOW_AFTER = 1200;
const GIVE_UP_AFTER = 15_000;
const WORTH_ANOTHER_TRY = [429, 502, 503, 504];

let slow = 0;
let said = "";

/**
 * The answer, read whole so that a line that drops half-way counts as down. If another try may
 * help there is none, but there may be `words` from the server.
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<{answer?: Response, words?: string}>}
 */
export async function attempt(url, request) {
  slow ||= setTimeout(() => said || tellTrouble(STILL_WAITING), SLOW_AFTER);
  try {
    const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    const text = await answer.text();
    if (WORTH_ANOTHER_TRY.includes(answer.status)) return { words: ourWords(answer.headers, text) };
    return { answer: new Response(text || null, answer) };
  } catch {
    return {};
  }
}

/** @param {string} [words] */
export function tellTrouble(words) {
  said = words || "No connection. Your moves are kept.";
  board.toggleAttribute("data-stalled", true);
  notify(said);
}

export function tellAllIsWell() {
  clearTimeout(slow);
  withdraw(said);
  for (const name of ["data-stalled", "data-down"]) board.removeAttribute(name);
  [slow, said] = [0, ""];
}
