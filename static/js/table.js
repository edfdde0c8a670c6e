// The table's script. It knows no rules: it sends clicks, and shows what changed in the answer.

import "./clicks.js";
import "./keys.js";
import { noteFocus, restoreFocus } from "./focus.js";
import { animateChange, animateDeal, snapshot } from "./motion.js";
import { chime } from "./sounds.js";
import { announce } from "./speak.js";
import { showWish } from "./wish.js";

const board = document.getElementById("board");
const table = () => document.getElementById("table").dataset;
let before;

board.addEventListener("htmx:before:swap", (event) => {
  if (event.target !== board) return;
  before = { cards: snapshot(), focus: noteFocus(), status: table().status };
});

board.addEventListener("htmx:after:swap", (event) => {
  if (event.target !== board) return;
  const { status } = table();
  const change = animateChange(before.cards);
  showWish();
  restoreFocus(before.focus);
  announce(document.getElementById("voice").dataset.spoken);
  const hasEnded = status !== before.status && (status === "won" || status === "stuck");
  chime(hasEnded ? status : change);
  const kind = hasEnded ? status : ({ pair: "take", tap: "select" }[change] ?? change);
  document.dispatchEvent(new CustomEvent("table:swap"));
  document.dispatchEvent(new CustomEvent("table:change", { detail: { kind } }));
});

// The address bar is the link to share, so it sheds whatever a tracker added.
if (location.search) history.replaceState(null, "", location.pathname);
showWish();
if (table().cursor === "0") animateDeal();
