// The page for real cards. Every press goes to the server once and in order, however fast they come.

import { all, byId, letterOf, one } from "./dom.js";
import { announce, notify } from "./speak.js";
import { word } from "./words.js";

/** @type {HTMLFormElement} */
const form = one("#real");
const WORD_SHOWN_FOR = 6000;
/** What a key of the keyboard presses, if no key of the keypad shows that letter. */
const KEYS = new Map([
  ["0", "10"],
  ["T", "10"],
  ["X", "10"],
  ["U", "undo"],
  ["BACKSPACE", "undo"],
]);

/** @type {{tap: string, letter?: string}[]} The presses that have not left yet. */
let waiting = [];
let wasTaken = false;
let lastTap = "";
let lastKey = "";
/** The tap for a ten, while the last press was an ace that was typed as "1". */
let tenForAce = "";

if ("script" in document.documentElement.dataset) {
  form.addEventListener("submit", press);
  document.addEventListener("keydown", type);
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target === form) wasTaken = ctx.response.status === 200;
  });
}

/** @param {SubmitEvent} event */
function press(event) {
  event.preventDefault();
  const { letter, once } = event.submitter.dataset;
  const tap = event.submitter.getAttribute("value");
  // Until the answer comes, a button that has done its one job is still there to be tapped again.
  const isSpent = once !== undefined || (letter && !one(".asked"));
  if (isSpent && tap === lastTap && form.hasAttribute("aria-busy")) return;
  enqueue({ tap, letter });
}

/** @param {...{tap: string, letter?: string}} presses */
function enqueue(...presses) {
  [lastTap, tenForAce] = [presses[presses.length - 1].tap, ""];
  waiting.push(...presses);
  for (const { letter } of presses) sketch(letter);
  byId("undo")?.removeAttribute("disabled");
  if (!form.hasAttribute("aria-busy")) send();
}

async function send() {
  form.setAttribute("aria-busy", "true");
  while (waiting.length) {
    const query = new URLSearchParams();
    for (const field of form.querySelectorAll("input")) query.append(field.name, field.value);
    for (const { tap } of waiting.splice(0)) query.append("tap", tap);
    const hadFocus = form.contains(document.activeElement);
    wasTaken = false;
    await htmx.ajax("GET", `${form.action}?${query}`, { target: form, swap: "innerMorph" });
    // The presses behind a failed one were meant for other places.
    if (!wasTaken) [waiting, tenForAce] = [[], ""];
    history.replaceState(history.state, "", byId("panel").dataset.address);
    sketchWaiting();
    if (hadFocus) keepFocus();
  }
  form.removeAttribute("aria-busy");
  for (const line of all("#words > *")) announce(line.textContent);
}

function keepFocus() {
  const focused = document.activeElement;
  if (form.contains(focused) && !focused.matches(":disabled")) return;
  (one("#panel .primary") ?? one("#panel button:enabled") ?? byId("words")).focus();
}

/**
 * Shows a rank in its place before the server has answered.
 * @param {string} [letter]
 */
function sketch(letter) {
  const asked = one(".asked");
  if (!letter || !asked) return;
  asked.classList.add("sketched");
  asked.dataset.letter = letter;
  markAsked();
}

function sketchWaiting() {
  for (const card of all(".sketched")) card.classList.remove("sketched");
  markAsked();
  for (const { letter } of waiting) sketch(letter);
}

function markAsked() {
  const turn = String(all(".sketched").length + 1);
  for (const card of all(".unentered")) card.classList.toggle("asked", card.dataset.turn === turn);
}

/** @param {KeyboardEvent} event */
function type(event) {
  const isOurs = "shortcuts" in document.documentElement.dataset && !one("dialog[open]");
  if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (["Shift", "CapsLock"].includes(event.key)) return;
  // A French keyboard gives its digits only with Shift.
  const plain = /^Digit\d$/.test(event.code) ? event.code.slice(-1) : letterOf(event).toUpperCase();
  // On some decks the ace shows a 1, and is entered at once. A 0 after it shows that a ten was meant.
  if (plain === "0" && tenForAce) return enqueue({ tap: "undo" }, { tap: tenForAce });
  const aceShowsOne = Boolean(one('[data-letter="1"]'));
  // On the others, "1 2" could be a queen, or an ace and a two.
  const isInDoubt = lastKey === "1" && plain !== "0" && !aceShowsOne;
  lastKey = isInDoubt || aceShowsOne ? "" : plain;
  if (isInDoubt) return notify(word("type-a-letter"), WORD_SHOWN_FOR);
  const key = keyFor(event.key.toUpperCase()) ?? keyFor(plain);
  if (!key) return;
  const { disabled } = key;
  const ten = keyFor("10")?.value ?? "";
  key.click();
  tenForAce = plain === "1" && !disabled ? ten : "";
}

/**
 * The one button that shows this letter, or else the one that it stands for.
 * @param {string} typed
 */
function keyFor(typed) {
  /** @type {HTMLButtonElement[]} */
  const buttons = all("[data-rank], #undo");
  const showing = buttons.filter((key) => key.dataset.letter?.toUpperCase() === typed);
  const name = KEYS.get(typed) ?? typed;
  const keys = showing.length ? showing : buttons.filter((key) => (key.dataset.rank ?? key.id) === name);
  return keys.length === 1 ? keys[0] : null;
}
