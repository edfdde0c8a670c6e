// The keyboard. Every key presses a button that is on the page anyway.

import { one, within } from "../dom.js";
import { prefers } from "./board.js";
import { moveFocus } from "./focus.js";

/** @type {Record<string, {x: number, y: number}>} */
const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };
/** @type {Record<string, string>} */
const LETTERS = {
  d: "button#stock",
  u: "[data-action=undo]",
  r: "[data-action=redo]",
  h: "[data-action=hint]",
  f: "[data-action=finish]",
  n: "[data-action=new]",
  l: "#read",
  i: ".frame-nav [href*='/rules']",
  "?": "[data-opens=keys]",
};
const MAY_REPEAT = "dur";

document.addEventListener("keydown", (event) => {
  if (event.altKey || within(event, "input, select, textarea") || one("dialog[open]")) return;
  const letter = letterOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && !(letter === "y" && event.ctrlKey)) return;
    press(letter === "z" && !event.shiftKey ? LETTERS.u : LETTERS.r);
  } else if (event.key in ARROWS) {
    moveFocus(ARROWS[event.key]);
  } else if (event.key === "Escape") {
    if (one(".card:is([aria-pressed=true], [data-pressed])")) press("#deselect");
  } else if (letter in LETTERS && prefers("shortcuts")) {
    if (!event.repeat || MAY_REPEAT.includes(letter)) press(LETTERS[letter]);
  } else {
    return;
  }
  event.preventDefault();
});

/**
 * On a keyboard of another alphabet, the Latin letter that is printed on the same key.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const isOtherAlphabet = /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) && code.startsWith("Key");
  return (isOtherAlphabet ? code.slice(3) : key).toLowerCase();
}

/** @param {string} selector */
function press(selector) {
  one(selector)?.click();
}
