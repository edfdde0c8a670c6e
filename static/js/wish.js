// The written wish at the table: it comes back with a win, and goes on after a loss.

import { addGranted, carried, carry, forgetGranted, grant, granted, wasWishedIn, wishIn, write, written } from "./ceremony/book.js";
import { SHOWN_FOR, sendWishes } from "./ceremony/storing.js";
import { all, byId, one, within } from "./dom.js";
import { announce, notify } from "./speak.js";

const path = location.pathname;
const wishHere = () => written().get(path) ?? "";

/** @type {(id: string, text: string) => void} */
function fill(id, text) {
  /** @type {HTMLInputElement} */
  const field = one(`#${id}`);
  if (field) field.value ||= text;
}

export function showWish() {
  if (!byId("deck").hasAttribute("data-wishes")) return;
  const { status, cursor } = byId("table").dataset;
  if (status === "won") return showGranted();
  if (carried() && cursor === "0" && !wishHere()) write(path, carried());
  if (wishHere()) wishIn(path, byId("play").getAttribute("value"));
  fill("wish-text", wishHere());
}

function showGranted() {
  const quotation = byId("written-wish");
  const { play, day, stored } = quotation.dataset;
  // A win shows before the server has named its play and its day, so its wish is granted with no play at first.
  const early = grantedBy("");
  if (early && day && addGranted([{ ...early, day, play }])) forgetGranted(early);
  let unsent = (grantedBy(play) ?? grantedBy(""))?.text;
  if (!unsent && !stored && wishHere() && (!play || wasWishedIn(path, play))) {
    unsent = wishHere();
    grant({ text: unsent, day: day || today(), path, play: day && play });
  }
  const text = unsent || stored;
  Object.assign(quotation, { textContent: text ? `“${text}”` : "", hidden: !text });
  byId("store-wish").hidden = !unsent;
  byId("wish-stored").hidden = !stored || Boolean(unsent);
  fill("next-wish", carried());
}

/** @param {string} play */
const grantedBy = (play) => granted().find((wish) => wish.play === play && (play || wish.path === path));

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {HTMLElement} button */
async function store(button) {
  const { dataset } = byId("written-wish");
  const wish = grantedBy(dataset.play) ?? { text: wishHere(), day: dataset.day };
  if ((await sendWishes(button.dataset.address, new URLSearchParams({ text: wish.text }))) === null) return;
  forgetGranted(wish);
  dataset.stored = wish.text;
  showWish();
  byId("headline")?.focus();
  announce(byId("wish-stored")?.textContent);
}

byId("board").addEventListener("click", (event) => within(event, "#store-wish") && store(byId("store-wish")));

/** @type {(text: string) => string[]} As people see them. `maxlength` would count an emoji as up to eleven. */
const lettersOf = (text) => (Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text]);

/** A wish that is longer already may stay so. @param {HTMLInputElement} field */
function limit(field) {
  const longest = Math.max(Number(field.dataset.longest), lettersOf(field.id === "wish-text" ? wishHere() : carried()).length);
  const letters = lettersOf(field.value);
  if (letters.length <= longest) return;
  field.value = letters.slice(0, longest).join("");
  notify(field.dataset.tooLong, SHOWN_FOR);
}

/** @param {HTMLInputElement} field */
function keep(field) {
  if (field) limit(field);
  if (field) carry(field.value.trim());
  if (field?.id === "wish-text") write(path, field.value.trim());
}

byId("board").addEventListener("input", (event) => keep(within(event, ".wish-field input")));

// On a slow line the player may have typed before this script came.
for (const field of /** @type {HTMLInputElement[]} */ (all(".wish-field input"))) if (field.value) keep(field);

// A game may have been taken up again with an older wish than the last one written.
document.addEventListener("table:change", ({ detail: { kind } }) => {
  if (kind === "stuck" && wishHere()) carry(wishHere());
});
