// What the player is told while the line is slow or down.

import { notify, withdraw } from "../speak.js";
import { word } from "../words.js";
import { board } from "./board.js";
import { WORD_SHOWN_FOR } from "./delivery.js";

const SLOW_AFTER = 1200;

let slow = 0;
let said = "";
let quietUntil = 0;

export function tellIfSlow() {
  slow ||= setTimeout(() => said || tellTrouble(word("still-waiting")), SLOW_AFTER);
}

/** @param {string} words */
export function tellTrouble(words) {
  const isNews = words !== said;
  said = words;
  board.toggleAttribute("data-stalled", true);
  if (performance.now() < quietUntil) return;
  // The notice hides the counters, so it does not stay when there is nothing to do about it.
  if (words !== word("moves-kept")) notify(words);
  else if (isNews) notify(words, WORD_SHOWN_FOR);
}

/** @param {string} words No word of the line replaces them. */
export function tellBriefly(words) {
  notify(words, WORD_SHOWN_FOR);
  quietUntil = performance.now() + WORD_SHOWN_FOR;
}

export function tellAllIsWell() {
  clearTimeout(slow);
  withdraw(said);
  board.removeAttribute("data-stalled");
  [slow, said] = [0, ""];
}
