// A copy of the board, off the page, on which cards can be moved about.

import { all, one } from "../dom.js";
import { plan, readGroups } from "./board.js";

/** @type {HTMLTemplateElement} */
const unknownCard = one("#unknown-card");

export class Scene {
  /** @param {string} html The inside of the board's form. */
  constructor(html) {
    this.copy = Object.assign(document.createElement("template"), { innerHTML: html });
    this.selected = this.field("selected").value.split(" ").filter(Boolean);
  }

  /** @param {string} id */
  find = (id) => this.copy.content.getElementById(id);
  /** @param {string} selector */
  all = (selector) => all(selector, this.copy.content);
  /** @param {string} id */
  field = (id) => /** @type {HTMLInputElement} */ (this.find(id));
  /** @param {string} code */
  card = (code) => this.find(`c${code}`);
  /** @param {string} place */
  top = (place) => one("button.card", this.find(place));
  /** @param {string} code */
  isFree = (code) => Boolean(this.card(code)?.matches("button"));

  get version() {
    return `${this.field("play").value}/${this.field("revision").value}`;
  }

  get table() {
    return this.find("table");
  }

  get cursor() {
    return Number(this.table.dataset.cursor);
  }

  /** The face-up cards that go together, free or not. */
  get groups() {
    return readGroups(this.table.dataset.groups).filter((group) => group.every(this.card));
  }

  /** Those that can be taken now. */
  get takes() {
    /** @param {string} code */
    const place = (code) => this.card(code).parentElement.id;
    /** @type {(one: string, other: string) => boolean} */
    const touch = (one, other) => one === other || !plan.reach || plan.reach[place(one)]?.includes(place(other));
    return this.groups.filter((group) => group.every((a) => this.isFree(a) && group.every((b) => touch(a, b))));
  }

  /**
   * One of the spread's counts, after adding to it.
   * @param {"total" | "inStock" | "inWaste"} name
   */
  count(name, added = 0) {
    const { dataset } = this.find("spread");
    dataset[name] = String(Number(dataset[name]) + added);
    return Number(dataset[name]);
  }

  /**
   * Lays down a card that only the server can name.
   * @param {string} place
   * @param {string} id Stays the same from one guess to the next.
   */
  layUnknown(place, id) {
    const card = /** @type {HTMLElement} */ (unknownCard.content.firstElementChild.cloneNode(true));
    card.id = `u${id}-${place}`;
    this.find(place).append(card);
    return card;
  }

  /** Makes a button of every top card that nothing covers, and of no other. */
  freeTops() {
    for (const place of this.all(".place")) {
      const cards = all(".card:not(.down)", place);
      const isCovered = plan.coveredBy[place.id]?.some((id) => one(".card", this.find(id)));
      if (cards.length) one(".visually-hidden", place)?.remove();
      for (const card of cards) setFree(card, !isCovered && card === cards.at(-1));
    }
  }
}

/** @type {(card: HTMLElement, isFree: boolean) => void} */
function setFree(old, isFree) {
  const card = old.matches("button") === isFree ? old : document.createElement(isFree ? "button" : "span");
  if (card !== old) {
    for (const name of ["id", "class", "data-card", "aria-label"]) {
      if (old.hasAttribute(name)) card.setAttribute(name, old.getAttribute(name));
    }
    card.classList.toggle("buried", !isFree);
    if (!isFree) card.setAttribute("role", "img");
    card.append(...old.childNodes);
    old.replaceWith(card);
  }
  if (!isFree) return;
  card.setAttribute("name", card.dataset.card ? "card" : "top");
  card.setAttribute("value", card.dataset.card ?? card.parentElement.id);
}
