// What each press does to a play, as app/records/play/clicks.py has it. It knows no page.

import { isPartOf } from "./rules.js";

/** @typedef {import("./rules.js").Table} Table */
/**
 * What a press did. One that only the server can answer, or that it will refuse, has no result.
 * @typedef {object} Result
 * @property {"pick" | "read" | "move" | "finish" | "undo" | "back" | "deal"} kind
 * @property {string[]} [refused] Cards that did not go together.
 */

export class Play {
  /** @type {string[]} */
  selected = [];
  awaitsWish = false;
  /** The player left it, which counts as a loss until they play on. */
  isGivenUp = false;
  hasChanged = false;
  /** @type {string[]} The results of the plays that Restart has left behind. */
  earlierResults = [];
  /** @type {string[]} The moves that the last change made. */
  lastMoves = [];

  /**
   * @param {import("./rules.js").Game} game
   * @param {Table} dealt
   * @param {{moves: string[], cursor: number}} timeline The moves after the cursor can be redone.
   * @param {{oneTap: boolean, young: boolean, maxMoves: number}} options
   */
  constructor(game, dealt, { moves, cursor }, options) {
    this.game = game;
    this.moves = [...moves];
    this.cursor = cursor;
    this.options = options;
    /** The dealt table, then the table after each move. */
    this.tables = [dealt];
    for (const move of moves) this.tables.push(game.after(this.tables.at(-1), move));
    /** As it was before the last press. */
    this.tableBefore = this.table;
  }

  get table() {
    return this.tables[this.cursor];
  }

  get status() {
    return this.awaitsWish ? "ready" : this.game.status(this.table);
  }

  /** What today's tally counts it as, if anything. */
  get result() {
    const { status } = this;
    if (status === "won") return "won";
    return this.isGivenUp || (status === "stuck" && this.moves.length) ? "lost" : "";
  }

  /** @type {(press: {name: string, value: string}) => Result | undefined} */
  press({ name, value }) {
    const { game, table, cursor } = this;
    this.tableBefore = table;
    const button = name === "do" ? value : name;
    if (this.awaitsWish) return button === "wish" ? this.goTo(0, "deal") : undefined;
    if (button === "restart") return this.restart();
    if (game.isWon(table)) return undefined;
    if (button === "card") return this.pick(value);
    if (button === "drag") return this.drop(value.split("-"));
    if (button === "deselect") return this.select([]);
    if (button === "read") return { kind: "read" };
    if (button === "look" || button === "new") return undefined;
    this.selected = [];
    if (button === game.rules.step && game.canStep(table)) return this.move(button);
    if (button === "undo" && cursor) return this.goTo(cursor - 1, "undo");
    if (button === "redo" && cursor < this.moves.length) return this.goTo(cursor + 1, "move");
    if (["back", "rewind"].includes(button) && Number(value) < cursor) return this.goTo(Number(value), "back");
    return button === "finish" ? this.finish() : undefined;
  }

  /**
   * The chosen cards are a take, part of one, or neither; then the new card stands alone.
   * For a young player it goes back too.
   * @param {string} card
   */
  pick(card) {
    if (!this.game.playable(this.table).includes(card)) return undefined;
    if (this.selected.includes(card)) return this.select(this.selected.filter((other) => other !== card));
    const takes = this.game.takes(this.table);
    const joined = [...this.selected, card];
    const chosen = takes.some((take) => isPartOf(joined, take)) ? joined : [card];
    const choices = takes.filter((take) => isPartOf(chosen, take));
    if (choices.some((take) => take.length === chosen.length)) return this.move(chosen.join("-"));
    if (this.options.oneTap && choices.length === 1) return this.move(choices[0].join("-"));
    if (chosen.length === joined.length) return this.select(chosen);
    return this.select(this.options.young ? [] : chosen, joined);
  }

  /** @param {string[]} cards Like picking the two, whatever was selected; but it may complete a larger take. */
  drop(cards) {
    if (!isPartOf(cards, this.game.playable(this.table))) return undefined;
    const takes = this.game.takes(this.table);
    for (const chosen of [[...new Set([...this.selected, ...cards])], cards]) {
      if (takes.some((take) => take.length === chosen.length && isPartOf(chosen, take))) return this.move(chosen.join("-"));
    }
    return takes.some((take) => isPartOf(cards, take)) ? this.select(cards) : this.select([], cards);
  }

  /** @type {(cards: string[], refused?: string[]) => Result} */
  select(cards, refused) {
    this.selected = cards;
    return { kind: "pick", refused };
  }

  /** @param {string} move */
  move(move) {
    if (this.cursor >= this.options.maxMoves) return undefined;
    this.moves.splice(this.cursor, Infinity, move);
    this.tables.splice(this.cursor + 1, Infinity, this.game.after(this.table, move));
    return this.goTo(this.cursor + 1, "move");
  }

  /** The server offers Finish only when every way of playing on wins. @returns {Result} */
  finish() {
    const from = this.cursor;
    while (this.status === "playing" && this.move(this.game.takes(this.table)[0]?.join("-") ?? this.game.rules.step));
    this.lastMoves = this.moves.slice(from, this.cursor);
    return { kind: "finish" };
  }

  /** An unfinished play is rewound. A result stands, and a second play begins. */
  restart() {
    if (!this.cursor && !this.isGivenUp) return undefined;
    const { result } = this;
    if (result) {
      this.earlierResults.push(result);
      this.moves = [];
    }
    return this.goTo(0, "deal");
  }

  /** @type {(cursor: number, kind: Result["kind"]) => Result} */
  goTo(cursor, kind) {
    this.lastMoves = this.moves.slice(this.cursor, cursor);
    Object.assign(this, { cursor, selected: [], awaitsWish: false, isGivenUp: false, hasChanged: true });
    return { kind };
  }
}
