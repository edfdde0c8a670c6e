// The keyboard. Every key presses a button that is on the page anyway.

import { moveFocus } from "./focus.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LETTERS = {
  d: "#stock",
  u: "[data-action=undo]",
  r: "[data-action=redo]",
  h: "[data-action=hint]",
  n: "[data-action=new]",
  l: "#read",
  i: ".frame-nav [href*='/rules']",
  "?": "[data-opens=keys]",
};
const MAY_REPEAT = "dur";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select") || document.querySelector("dialog[open]")) return;
  const letter = event.key.toLowerCase();
  if (event.key in ARROWS) {
    moveFocus(...ARROWS[event.key]);
  } else if (event.key === "Escape") {
    if (document.querySelector(".card:is([aria-pressed=true], [data-pressed])")) press("#deselect");
  } else if (letter in LETTERS && "shortcuts" in document.documentElement.dataset) {
    if (!event.repeat || MAY_REPEAT.includes(letter)) press(LETTERS[letter]);
  } else {
    return;
  }
  event.preventDefault();
});

function press(selector) {
  document.querySelector(selector)?.click();
}
