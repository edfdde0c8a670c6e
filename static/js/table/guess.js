// The board as it will most likely be, once the server has answered the presses in the outbox.

import { word } from "../words.js";
import { prefers, readGroups, rules } from "./board.js";
import { BoardCopy, STEP_ANIMATIONS, takeAway } from "./board-copy.js";
import { isButton } from "./outbox.js";

/** @typedef {import("./outbox.js").Press} Press */

/** @type {(some: string[], all: string[]) => boolean} */
const isPartOf = (some, all) => some.every((code) => all.includes(code));

export class Guess extends BoardCopy {
  /** False from the first press whose result cannot be told. Those only look pressed. */
  isSure = true;

  /**
   * @param {string} html The server's last answer.
   * @param {Press[]} presses
   * @param {string[]} tables The tables that have been seen, by cursor, for Undo and Redo.
   */
  constructor(html, presses, tables) {
    super(html);
    this.tables = tables.slice();
    for (const press of presses) {
      this.isSure &&= this.follow(press);
      if (!this.isSure || isButton(press, "hint", "new")) this.buttonOf(press)?.setAttribute("data-pressed", "");
    }
    if (!this.isSure) this.enable(true, "do-undo", "do-redo", "do-restart", "do-hint", "stock");
    this.markSelection();
  }

  /** @param {Press} press */
  follow(press) {
    const { id, name, value } = press;
    if (!this.find("spread") || !rules.areComplete) return false;
    if (name === "card") return this.pick(value, id);
    if (name === "top") return this.pick(this.top(value)?.dataset.card, id);
    if (name === "drag") return this.drop(value.split("-"), id);
    if (name === "back") return this.goTo(Number(value));
    if (isButton(press, rules.step)) return this.move(() => STEP_ANIMATIONS[rules.stepAnimation]?.(this, id));
    if (isButton(press, "undo")) return this.goTo(this.cursor - 1);
    if (isButton(press, "redo")) return this.goTo(this.cursor + 1);
    if (isButton(press, "restart")) return this.goTo(0);
    if (isButton(press, "finish")) return this.take(readGroups(this.find("finish")?.dataset.takes).flat(), id) && this.win();
    if (isButton(press, "deselect", "hint", "nudge")) return this.select([]);
    return isButton(press, "look", "read", "new");
  }

  /**
   * The chosen cards are a take, part of one, or neither; then the new card stands alone.
   * For a young player it goes back too.
   * @type {(code: string, id: string) => boolean}
   */
  pick(code, id) {
    if (!code || !this.isFree(code)) return false;
    if (this.selected.includes(code)) return this.select(this.selected.filter((other) => other !== code));
    const { takes } = this;
    const joined = [...this.selected, code];
    const chosen = takes.some((take) => isPartOf(joined, take)) ? joined : [code];
    const choices = takes.filter((take) => isPartOf(chosen, take));
    if (choices.some((take) => take.length === chosen.length)) return this.take(chosen, id);
    const held = prefers("young") && joined.length > chosen.length ? [] : chosen;
    if (!prefers("one-tap")) return this.select(held);
    if (this.all("button.unknown").length && choices.length < 2) return false; // It may be a partner.
    return choices.length === 1 ? this.take(choices[0], id) : this.select(held);
  }

  /** @type {(codes: string[], id: string) => boolean} */
  drop(codes, id) {
    for (const chosen of [[...new Set([...this.selected, ...codes])], codes]) {
      if (this.takes.some((take) => isPartOf(take, chosen) && isPartOf(chosen, take))) return this.take(chosen, id);
    }
    return this.select(this.takes.some((take) => isPartOf(codes, take)) ? codes : []);
  }

  /** @param {string[]} codes */
  select(codes) {
    const [before, needs] = [this.selected, codes].map((cards) => rules.needs[cards.at(-1)?.slice(0, -1)] ?? "");
    const isHinted = this.card(codes.at(-1))?.hasAttribute("data-hinted");
    if ((needs || before) && !isHinted && this.table.dataset.status === "playing") this.find("message").textContent = needs;
    this.selected = codes;
    return true;
  }

  /** @type {(codes: string[], id: string) => boolean} */
  take(codes, id) {
    return this.move(() => {
      takeAway(this, codes, id);
      return codes.length > 0;
    });
  }

  /** @param {() => boolean} change */
  move(change) {
    const { cursor } = this;
    this.tables.length = cursor;
    this.tables.push(this.table.outerHTML);
    if (!change()) return false;
    this.table.dataset.cursor = String(cursor + 1);
    this.freeCards();
    this.enable(true, "stock");
    this.moved();
    return !this.isCleared || this.win();
  }

  /** The celebration has to come from the server. A win is final, so there is nothing more to press. */
  win() {
    this.find("message").textContent = word("won");
    this.find("voice").replaceChildren(this.find("message"));
    this.enable(false, "do-undo", "do-restart", "do-hint", "stock");
    return true;
  }

  /** @param {number} cursor */
  goTo(cursor) {
    if (!this.tables[cursor]) return false;
    const isBack = cursor < this.cursor;
    this.tables[this.cursor] = this.table.outerHTML;
    // Safari cannot set `outerHTML` at the top of a template.
    this.table.replaceWith(Object.assign(document.createElement("template"), { innerHTML: this.tables[cursor] }).content);
    if (isBack) this.find("finish")?.remove();
    this.moved();
    this.enable(isBack || this.tables.length > cursor + 1 || this.canRedoFurther(), "do-redo");
    return true;
  }

  /** Past the tables that this page has seen, there may be more moves to redo. */
  canRedoFurther() {
    return Number(this.find("revision").dataset.moves) > this.cursor;
  }

  moved() {
    this.selected = [];
    for (const hinted of this.all("[data-hinted]")) hinted.removeAttribute("data-hinted");
    this.enable(this.cursor > 0, "do-undo", "do-restart");
    this.enable(false, "do-redo");
    if (this.table.dataset.status === "playing" && !this.find("finish")) {
      this.find("message").replaceChildren();
      this.find("voice").replaceChildren(this.find("message"));
    }
  }

  markSelection() {
    const { selected } = this;
    // A young player is shown only the partners that can be taken now.
    const groups = () => (prefers("young") ? this.takes : this.groups);
    const partners = selected.length ? groups().filter((group) => isPartOf(selected, group)).flat() : [];
    for (const card of this.all(".card[data-card]")) {
      const isSelected = selected.includes(card.dataset.card);
      if (card.matches("button")) card.setAttribute("aria-pressed", String(isSelected));
      card.toggleAttribute("data-partner", !isSelected && partners.includes(card.dataset.card));
    }
  }

  /** @type {(isEnabled: boolean, ...ids: string[]) => void} */
  enable(isEnabled, ...ids) {
    for (const id of ids) this.find(id)?.toggleAttribute("disabled", !isEnabled);
  }

  /** @param {Press} press */
  buttonOf({ name, value }) {
    return this.all("button").find((button) => button.getAttribute("name") === name && button.getAttribute("value") === value);
  }
}
