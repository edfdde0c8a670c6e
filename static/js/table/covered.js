// A covered card is no button, so the server never hears of a tap on it. This says why nothing happens.

import { byId, within } from "../dom.js";
import { announce } from "../speak.js";
import { word } from "../words.js";

/** The card that the last press was on, if it was covered. */
let tapped = "";

function explain() {
  if (!tapped || !byId(tapped)?.matches(".buried") || byId("table").dataset.status !== "playing") return false;
  byId("tutorial-offer")?.remove();
  byId("message").textContent = word("covered");
  return true;
}

document.addEventListener("click", (event) => {
  tapped = within(event, "#board .buried")?.id ?? "";
  if (explain()) announce(word("covered"));
});

// The answer to an earlier press may come after the tap, with a message of its own.
document.addEventListener("table:swap", explain);
