// The written wish at the table: it comes back with a win, and goes on after a loss.

import { carried, carry, grant, granted, write, written } from "./ceremony/book.js";
import { byId, one, within } from "./dom.js";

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
  if (carried() && cursor === "0" && (!wishHere() || wishHere() === carried())) {
    write(path, carried());
    carry("");
  }
  if (status === "stuck" && wishHere()) carry(wishHere());
  fill("wish-text", wishHere());
}

function showGranted() {
  const quotation = byId("written-wish");
  const { play, day, deal } = quotation.dataset;
  let text = granted().find((wish) => wish.play === play)?.text;
  if (!text && wishHere()) {
    text = wishHere();
    grant({ text, day, deal, path, play });
    if (carried() === text) carry("");
  }
  Object.assign(quotation, { textContent: text ? `“${text}”` : "", hidden: !text });
  fill("next-wish", carried());
}

byId("board").addEventListener("input", (event) => {
  /** @type {HTMLInputElement} */
  const field = within(event, ".wish-field input");
  if (field?.id === "next-wish") carry(field.value.trim());
  else if (field) write(path, field.value.trim());
});

// A wish written before the deal goes along to the gentle one.
byId("board").addEventListener("click", (event) => {
  if (within(event, "#try-gentle") && wishHere()) carry(wishHere());
});
