// Motion that explains a change, found by comparing where cards were with where they are.
// The page already shows the result; these only play over it, so they never hold up a click.

import { all, byId, one } from "./dom.js";

/**
 * @typedef {object} Seen One card.
 * @property {string} id
 * @property {string} place
 * @property {"up" | "down"} side
 * @property {SVGElement} face
 * @property {DOMRect} box Where it lies.
 * @property {DOMRect} drawn Where its drawing is, which may be on its way or in the hand.
 */
/** @typedef {{cards: Map<string, Seen>, total: number, inStock: number}} Snapshot */

/** @type {KeyframeAnimationOptions} */
const TIMING = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "backwards" };
const [STAGGER, FLIGHT, BETWEEN_TAKES] = [80, 320, 170];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} degrees */
const turned = (degrees) => `perspective(40em) rotateY(${degrees}deg)`;
const stockBox = () => one("#stock-place .stock-cards, .place#stock-place")?.getBoundingClientRect();
/** @type {(from: DOMRect, to: DOMRect) => string} */
const shift = (from, to) => `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px)`;

/** @returns {Snapshot} */
export function snapshot() {
  const held = one("[data-holds]");
  const cards = all("#table .card").map((card) => {
    /** @type {SVGElement} */
    const face = one(".face", card);
    const side = card.matches(".down") ? "down" : "up";
    const drawn = (held?.dataset.holds === card.id ? held : face).getBoundingClientRect();
    return /** @type {Seen} */ ({ id: card.id, place: card.parentElement.id, side, face, box: card.getBoundingClientRect(), drawn });
  });
  const { total = 0, inStock = 0 } = byId("spread")?.dataset ?? {};
  return { cards: new Map(cards.map((card) => [card.id, card])), total: Number(total), inStock: Number(inStock) };
}

/**
 * Plays the change since `before`, and says what kind it was, if cards moved.
 * @param {Snapshot} before
 * @param {string[][]} [takes] The codes of the cards that leave, if they go in several takes.
 * @returns {"deal" | "take" | "draw" | "slide" | undefined}
 */
export function animateChange(before, takes) {
  const after = snapshot();
  if (!before.cards.size && after.cards.size && !before.total) {
    animateDeal();
    return "deal";
  }
  const gone = [...before.cards.values()].filter(({ id }) => !after.cards.has(id));
  const come = [...after.cards.values()].filter(({ id }) => !before.cards.has(id));
  const moved = [...after.cards.values()].filter(({ id, place }) => before.cards.has(id) && before.cards.get(id).place !== place);
  const [taken, drawn] = [before.total - after.total, before.inStock - after.inStock];

  if (!stillness.matches) {
    const left = gone.filter(({ side }) => side === "up");
    if (taken > 0 && takes) {
      takes.forEach((codes, index) => {
        leaveTogether(left.filter(({ id }) => codes.includes(id.slice(1))), index * BETWEEN_TAKES, left);
      });
    } else if (taken > 0 && left.length < 5) leaveTogether(left);
    else if (drawn < 0) gone.forEach(backToStock);
    for (const card of moved) slide(card, before.cards.get(card.id).drawn);
    come.forEach((card, index) => {
      const was = gone.find(({ place, side }) => place === card.place && side === "down");
      const isDealt = drawn > 0 && card.place !== "stock-place" && !(taken > 0 && card.place === "waste");
      arrive(card, was, isDealt ? (index / come.length) * STAGGER : undefined, taken < 0);
    });
  }
  if (taken > 0 && gone.length) return "take";
  if (drawn && byId("waste")) return "draw";
  return drawn || moved.length ? "slide" : undefined;
}

export function animateDeal() {
  if (stillness.matches) return;
  const cards = [...snapshot().cards.values()].sort((a, b) => a.box.top - b.box.top);
  const { x, y, width, height } = byId("table").getBoundingClientRect();
  const deck = stockBox() ?? new DOMRect(x, y, width, height * 0.8);
  cards.forEach((card, index) => {
    slide(card, deck, (index / cards.length) * STAGGER);
  });
}

/**
 * A copy of a card's drawing, over the table.
 * @type {(face: SVGElement, box: DOMRect) => SVGElement}
 */
export function ghostOf(face, { left, top, width, height }) {
  const ghost = /** @type {SVGElement} */ (face.cloneNode(true));
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  byId("flight").append(ghost);
  return ghost;
}

/**
 * Puts a dragged card back, if it is still on the table.
 * @type {(ghost: SVGElement, card: HTMLElement) => void}
 */
export function returnGhost(ghost, card) {
  if (card.isConnected && !stillness.matches) {
    slide({ face: one(".face", card), box: card.getBoundingClientRect() }, ghost.getBoundingClientRect());
  }
  ghost.remove();
}

/**
 * @param {Seen} card
 * @param {Seen | undefined} was The back that it replaces.
 * @param {number | undefined} dealtAfter The delay, if it comes from the stock.
 * @param {boolean} isUndone
 */
function arrive(card, was, dealtAfter, isUndone) {
  const { face, side } = card;
  if (side === "down") return;
  if (was && !isUndone) {
    const frames = [turned(-64), turned(0)];
    face.animate({ transform: frames }, TIMING);
  } else if (dealtAfter !== undefined) {
    slide(card, stockBox(), dealtAfter);
  } else if (isUndone) {
    face.animate({ opacity: [0, 1], transform: ["scale(1.15)", "none"] }, TIMING);
  }
}

/** @type {(card: Pick<Seen, "face" | "box">, from: DOMRect, delay?: number) => void} */
function slide({ face, box }, from, delay = 0) {
  face.animate({ transform: [shift(box, from), "none"] }, { ...TIMING, delay });
}

/** @param {Seen} card */
function backToStock({ face, box }) {
  fly(ghostOf(face, box), [{}, { opacity: 1, offset: 0.7 }, { transform: shift(box, stockBox()), opacity: 0 }], TIMING);
}

/**
 * @param {Seen[]} cards
 * @param {number} delay
 * @param {Seen[]} stacked All the cards that are leaving, from the bottom up.
 */
function leaveTogether(cards, delay = 0, stacked = cards) {
  /** @param {"x" | "y" | "width" | "height"} part */
  const mean = (part) => cards.reduce((sum, { drawn }) => sum + drawn[part], 0) / cards.length;
  const middle = new DOMRect(mean("x"), mean("y"), mean("width"), mean("height"));
  cards.forEach((card, index) => {
    const { face, box, drawn } = card;
    const there = `${shift(box, middle)} rotate(${(index - (cards.length - 1) / 2) * 16}deg)`;
    const ghost = ghostOf(face, box);
    ghost.style.zIndex = String(stacked.indexOf(card));
    const frames = [
      { transform: `${shift(box, drawn)} rotate(0deg) scale(1)`, zIndex: 99, easing: "ease-out" },
      { transform: `${there} scale(1.12)`, opacity: 1, offset: 0.62, easing: "ease-in" },
      { transform: `${there} scale(0.6)`, opacity: 0, zIndex: 99 },
    ];
    fly(ghost, frames, { duration: FLIGHT, delay });
  });
}

/** @type {(ghost: SVGElement, frames: Keyframe[], timing: KeyframeAnimationOptions) => void} */
function fly(ghost, frames, timing) {
  const flight = ghost.animate(frames, timing);
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
