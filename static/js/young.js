// For a young player: a wrong pair shakes, and after a pause a hand shows what to press.
// It only reads the board's markup hooks, whenever the board has changed.

import { all, byId, one, within } from "./dom.js";
import { play } from "./sounds.js";

/** Milliseconds: before the hand comes, and for which it stays on each card. */
const [PAUSE, STAY] = [4000, 1300];

const hand = byId("hand");
const cursor = () => one("[data-status]").dataset.cursor;
const chosen = () => all("[data-card][aria-pressed=true]").map((card) => card.dataset.card);
/** @param {string} name A card's code, or an action. */
const buttonOf = (name) => one(`#board button:is([data-card="${name}"], [data-action="${name}"]):enabled`);

let timer = 0;
/** @type {{cards: string[], cursor: string} | undefined} The cards that were last put together. */
let tried;

function wait() {
  clearTimeout(timer);
  hand.hidden = true;
  timer = setTimeout(point, one("[data-status=ready]") ? STAY : PAUSE, 0);
}

/** The hand goes to and fro between the buttons that are still to be pressed. @param {number} turn */
function point(turn) {
  const names = one("[data-status]").dataset.pointed.split(" ");
  const held = one("#win-flight p"); // The figure of a win waits for a tap, by its arrow.
  const buttons = held ? [held] : names.map(buttonOf);
  const left = buttons.every(Boolean) ? buttons.filter((button) => button.getAttribute("aria-pressed") !== "true") : [];
  hand.hidden = !left.length;
  if (left.length) {
    const { x, y, width, height } = left[turn % left.length].getBoundingClientRect();
    hand.style.translate = `${x + width / 2}px ${y + height * 0.55}px`;
  }
  timer = setTimeout(point, STAY, turn + 1);
}

/** @param {string[]} cards */
function shake(cards) {
  play("refuse");
  for (const button of cards.map(buttonOf).filter(Boolean)) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    button.animate(isStill ? { opacity: [1, 0.4, 1] } : { rotate: ["0deg", "-7deg", "7deg", "-5deg", "5deg", "0deg"] }, 320);
  }
}

document.addEventListener("click", (event) => {
  const [card, held] = [within(event, "button[data-card]")?.dataset.card, chosen()];
  tried = card && held.length && !held.includes(card) ? { cards: [...held, card], cursor: cursor() } : undefined;
}, { capture: true });

document.addEventListener("table:swap", () => {
  if (tried?.cursor === cursor() && !chosen().length) shake(tried.cards);
  if (!chosen().length) tried = undefined;
  wait();
});

addEventListener("pointerdown", () => byId("win-flight") && wait());

wait();
