// The cards on the cloth, as spread.py and macros/spread.html draw them. A hidden card is only a back.

import { one, parse } from "../dom.js";
import { deal, game } from "./deal.js";
import { nameOf, placeName, rankOf, theCard } from "./narration.js";
import { capital, counted, inForm, labelOf, say } from "./phrases.js";
import { cardsOf, pileOf } from "./rules.js";

/** @typedef {import("./rules.js").Table} Table */
/** @typedef {import("./deal.js").Place} Place */

/** @type {Record<string, HTMLTemplateElement>} */
const parsed = {};
/** Templates belong to it. A drawing that entered the page's own document would be loaded there. */
const offPage = parse("").content.ownerDocument;

/** @param {string} name One of the parts in table/pieces.html. */
export function piece(name) {
  parsed[name] ??= parse(deal.pieces[name]);
  return /** @type {DocumentFragment} */ (parsed[name].content.cloneNode(true));
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, attributes, ...children) {
  const made = offPage.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(card: string, worth?: number) => DocumentFragment} */
export function face(card, worth) {
  const drawing = piece(worth ? "court" : "back");
  const use = one("use", drawing);
  use.setAttribute("href", use.getAttribute("href").replace(/back$/, `card-${card}`));
  if (worth) one("text", drawing).textContent = String(worth);
  return drawing;
}

/** @type {(table: Table, canStep: boolean) => DocumentFragment} */
export function spreadOf(table, canStep) {
  const [cloth, playable] = [piece("spread"), game.playable(table)];
  const { stock, waste } = table;
  Object.assign(cloth.getElementById("spread").dataset, { total: cardsOf(table).length, inStock: stock.length, inWaste: waste.length });
  const covers = new Map([...game.overlaps(table)].map(([card, cover]) => [pileOf(table, card), cover]));
  deal.piles.forEach((place, index) => {
    const pile = table.piles[index];
    const cards = pile.map((card, depth) => {
      const above = pile.length - 1 - depth;
      if (above && game.rules.hidesBuried) return element("span", { class: "card down", id: `${place.id}-${depth}` }, piece("back"));
      const [isFree, cover] = [playable.includes(card), covers.get(index)];
      if (above) return cardAt(card, place, isFree, ofCount("under", above));
      if (!isFree) return cardAt(card, place, false, say("covered"));
      if (cover && cover !== card) return cardAt(card, place, true, say("under card", { card: theCard(cover) }));
      return cardAt(card, place, true, place.depth > 1 && ofCount("beneath", depth));
    });
    if (cards.length) cloth.getElementById(place.id).replaceChildren(...cards);
  });
  square(one(".place#stock-place", cloth), "STOCK", stock[0], stock.length);
  square(cloth.getElementById("waste"), "WASTE", waste.at(-1), waste.length);
  drawStock(cloth.getElementById("stock"), table, canStep);
  cloth.getElementById("in-stock")?.replaceChildren(String(stock.length));
  return cloth;
}

/** @type {(name: string, count: number) => string} */
const ofCount = (name, count) => counted(name, count, { count: deal.counts[count] ?? count });

/** @type {(card: string, place: Place, isFree: boolean, fact: string) => HTMLElement} */
function cardAt(card, place, isFree, fact) {
  const label = labelOf(...[capital(inForm(nameOf(card))), inForm(placeName(place)), fact].filter(Boolean));
  const named = { id: `c${card}`, "data-card": card, "aria-label": label };
  const drawing = face(card, Number(rankOf(card)) ? undefined : deal.values[rankOf(card)]);
  if (!isFree) return element("span", { class: "card buried", role: "img", ...named }, drawing);
  return element("button", { class: "card", name: "card", value: card, ...named }, drawing);
}

/** @type {(place: HTMLElement | null, kind: string, top: string, size: number) => void} */
function square(place, kind, top, size) {
  if (!place || !size) return;
  place.classList.toggle("thick", size > 1);
  place.replaceChildren(cardAt(top, /** @type {Place} */ ({ kind }), true, ofCount("beneath", size - 1)));
}

/** @type {(stock: HTMLElement | null, table: Table, canStep: boolean) => void} */
function drawStock(stock, table, canStep) {
  if (!stock) return;
  const [cards, label, count] = [one(".stock-cards", stock), one(".stock-label", stock), table.stock.length];
  if (count) cards.replaceChildren(piece("stock"));
  else if (game.rules.step === "draw" && game.canStep(table)) label.textContent = say("turn over");
  cards.classList.toggle("thick", count > 1);
  const holds = counted("in stock", count);
  stock.setAttribute("aria-label", game.rules.step ? labelOf(label.textContent, holds) : holds);
  if (game.rules.step) stock.toggleAttribute("disabled", !canStep);
}
