// The two ways of telling the player something: a notice, and a word to a screen reader.

import { byId, one } from "./dom.js";

const notice = byId("notice");
const announcer = byId("announcer");
let fading = 0;

// A modal dialog covers the page and makes it inert, so both move into whichever one is open.
new MutationObserver(() => {
  const home = one("dialog[open] .sheet-close") ?? one("dialog[open]") ?? document.body;
  if (notice.parentNode !== home) home.prepend(notice, announcer);
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/**
 * Shows a quiet line at the top until it is replaced, or for `milliseconds`. "" clears it.
 * @param {string} text
 * @param {number} [milliseconds]
 */
export function notify(text, milliseconds) {
  clearTimeout(fading);
  if (notice.textContent !== text) notice.textContent = text;
  if (milliseconds) fading = setTimeout(() => notify(""), milliseconds);
}

/**
 * Clears the notice, unless something else has been said since.
 * @param {string} text
 */
export function withdraw(text) {
  if (notice.textContent === text) notify("");
}

/**
 * Tells a screen reader. Each line is a new node, so the same words twice are spoken twice.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (announcer.children.length > 3) announcer.firstChild.remove();
}
