// The keyboard. Every key presses a button that is on the page anyway.

import { letterOf, one, within } from "../dom.js";
import { notify } from "../speak.js";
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
const REFUSAL_SHOWN_FOR = 6000;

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
    const { noStep } = one("#voice").dataset;
    if (letter === "d" && noStep && one("#stock:disabled")) notify(noStep, REFUSAL_SHOWN_FOR);
    if (!event.repeat || MAY_REPEAT.includes(letter)) press(LETTERS[letter]);
  } else {
    return;
  }
  event.preventDefault();
});

/** @param {string} selector */
function press(selector) {
  one(selector)?.click();
}
