// The one rule for double taps, on every page: a second tap never acts on what the first has just
// put under the finger. A tap on anything that was already there counts, however quick it is.

import { all, one, within } from "./dom.js";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} drift How far from it, in pixels, a second tap may land.
 * @property {number} until When a second tap stops being one.
 * @property {string[]} nearby The controls that lay around it.
 */

const CONTROLS = "button, a[href], label, summary, input, select, dialog";
const KEY = "wishdeck-last-tap";
const [MOUSE_DRIFT, FINGER_DRIFT] = [4, 24];
/** `data-slow` marks a button that people press again while they wait for its page. */
const [DOUBLE_TAP, IMPATIENT_TAP] = [450, 1500];

let first = tapOnLastPage();
let isIgnoring = false;

addEventListener("pointerdown", (event) => {
  isIgnoring = isSecondTap(event);
  if (isIgnoring) event.stopPropagation();
}, { capture: true });

// Nothing has acted on the tap yet, so the page is still as the player saw it.
addEventListener("pointerup", (event) => {
  if (isIgnoring || isSecondTap(event)) return;
  const { clientX: x, clientY: y } = event;
  const around = all(CONTROLS, one("dialog[open]") ?? document).filter((control) => isNear(control, x, y));
  first = {
    x,
    y,
    drift: event.pointerType === "mouse" ? MOUSE_DRIFT : FINGER_DRIFT,
    until: timeOf(event) + (within(event, "[data-slow]") ? IMPATIENT_TAP : DOUBLE_TAP),
    nearby: [within(event, CONTROLS), ...around].filter(Boolean).map(nameOf),
  };
}, { capture: true });

addEventListener("click", (event) => {
  // A click that a key or a script has made has no `detail`.
  if (event.detail && (isIgnoring || isSecondTap(event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  isIgnoring = false;
}, { capture: true });

addEventListener("keydown", () => (first = null), { capture: true });

addEventListener("pagehide", () => {
  try {
    if (first && Date.now() < first.until) sessionStorage.setItem(KEY, JSON.stringify(first));
  } catch {
    // Storage can be blocked. Then the rule holds within each page alone.
  }
});

/** @returns {Tap | null} */
function tapOnLastPage() {
  try {
    const tap = JSON.parse(sessionStorage.getItem(KEY));
    sessionStorage.removeItem(KEY);
    return tap;
  } catch {
    return null;
  }
}

/**
 * When the player did it, which is long before now if the page has been busy.
 * It is by the calendar's clock, so that the next page can read it too.
 * @param {Event} event
 */
function timeOf({ timeStamp }) {
  return Date.now() - (performance.now() - timeStamp);
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const control = within(event, CONTROLS);
  if (!first || !control || timeOf(event) > first.until) return false;
  return Math.hypot(event.clientX - first.x, event.clientY - first.y) < first.drift && !first.nearby.includes(nameOf(control));
}

/** @type {(control: Element, x: number, y: number) => boolean} */
function isNear(control, x, y) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left - FINGER_DRIFT < x && x < right + FINGER_DRIFT && top - FINGER_DRIFT < y && y < bottom + FINGER_DRIFT;
}

/**
 * What a control does, which stays the same when it is drawn anew.
 * `data-repeats` marks one, such as Next, that does the same job whatever its value is now.
 * @param {HTMLElement} element
 */
function nameOf(element) {
  const control = element.closest("label") ?? element;
  if (control.hasAttribute("data-repeats")) return control.id;
  const form = control instanceof HTMLButtonElement ? control.form : null;
  const does = [form?.getAttribute("action"), ...["name", "value", "href"].map((name) => control.getAttribute(name))];
  const fields = form && !control.id ? all("[type=hidden]", form) : [];
  return [control.id || control.textContent, ...does, ...fields.map((field) => field.getAttribute("value"))].join();
}
