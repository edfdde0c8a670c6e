// The table's script. It shows the result of each press at once, by the rules that the game declares,
// and then the server's answer, which decides. This part plays and names whatever changed.

import "./ceremony.js";
import "./table/covered.js";
import "./table/dragging.js";
import "./table/keys.js";
import "./table/sending.js";
import { all, byId, one } from "./dom.js";
import { animateChange, animateDeal, snapshot } from "./motion.js";
import { announce } from "./speak.js";
import { board, readGroups } from "./table/board.js";
import { catchUp } from "./table/catching-up.js";
import { rehearse } from "./table/confirmed.js";
import { noteFocus, restoreFocus } from "./table/focus.js";
import { outbox } from "./table/outbox.js";

const look = () => ({
  status: byId("table").dataset.status,
  cursor: Number(byId("table").dataset.cursor),
  selected: all("#table [aria-pressed=true]").map((card) => card.id),
});

let before = look();
/** @type {import("./motion.js").Snapshot} */
let cards;

board.addEventListener("htmx:before:swap", (event) => {
  if (event.target !== board) return;
  [before, cards] = [look(), snapshot()];
  noteFocus();
  if (one("[data-action=close]")) renumberPlaces(event.detail.tasks[0].fragment);
});

/**
 * A browser builds a card's drawing again if the card gets another parent, and closing the gaps
 * moves most cards. So each keeps its parent, which becomes the place that the card goes to.
 * @param {DocumentFragment} next
 */
function renumberPlaces(next) {
  const idsToBe = new Map(all(".place > .card").map((card) => [card.parentElement, next.getElementById(card.id)?.parentElement.id]));
  const taken = [...idsToBe.values()];
  for (const place of all(".place")) {
    const id = idsToBe.get(place);
    if (!id && taken.includes(place.id)) place.remove();
    else if (id && id !== place.id) place.id = id;
  }
}

// Unlike `htmx:after:swap`, this comes before anything else can change the board.
board.addEventListener("htmx:after:settle", (event) => {
  if (event.target !== board) return;
  const { takes } = byId("table").dataset;
  const kind = kindOfChange(animateChange(cards, takes ? readGroups(takes) : undefined));
  document.dispatchEvent(new CustomEvent("table:swap"));
  restoreFocus();
  if (kind) document.dispatchEvent(new CustomEvent("table:change", { detail: { kind } }));
});

// A verdict comes after its board, so a screen reader is told of it apart.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target.id === "verdict") announce(one("[data-verdict], [data-flawless=true]")?.textContent);
});

// So does a warning, which is spoken once and not after each further move.
let wasLost = false;
document.addEventListener("htmx:after:swap", () => {
  const warning = byId("warning");
  if (!warning) return;
  const isLost = warning.dataset.lost === "true";
  if (isLost && !wasLost) announce(one("p", warning).textContent);
  wasLost = isLost;
});

/** @type {(motion: ChangeKind | undefined) => ChangeKind | undefined} */
function kindOfChange(motion) {
  const { status, cursor, selected } = look();
  if (status !== before.status && (status === "won" || status === "stuck")) return status;
  if (motion === "deal") return motion;
  if (cursor !== before.cursor) return cursor < before.cursor ? "undo" : motion;
  if (String(selected) === String(before.selected)) return undefined;
  const isReplaced = selected.length && before.selected.length && !selected.some((id) => before.selected.includes(id));
  return isReplaced ? "refuse" : "select";
}

// The address bar is the link to share, so it sheds whatever a tracker added.
if (location.search) history.replaceState(history.state, "", location.pathname);
catchUp();
if (!outbox.length && before.cursor === 0) animateDeal();
requestAnimationFrame(() => setTimeout(rehearse)); // Once the table shows.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {}); // Without it, only the offline page is missing.
