// The rules that a game declares (client_rules.py), played on a table of cards. It knows no page.
// This is app/engine/game.py again, and tests/browser/test_local_play.py holds the two together.

/**
 * @typedef {object} Rules
 * @property {string[]} groups The cards that go together, such as "QH-QS".
 * @property {number[][]} coveredBy For each pile, the piles that lie on it.
 * @property {number[][] | null} neighbours For each pile, those that touch it, if cards must touch.
 * @property {"draw" | "close" | null} step
 * @property {number | null} passes
 * @property {boolean} pairsOverlap
 * @property {boolean} refills
 * @property {boolean} mustClearAll
 * @property {boolean} hidesBuried
 * @property {boolean} showsStock
 * @property {boolean} hasCleanSweep
 */
/**
 * Piles and the waste list their bottom card first, the stock its next card first.
 * @typedef {{piles: string[][], stock: string[], waste: string[], cycles: number}} Table
 */

/** @type {(some: string[], all: string[]) => boolean} */
export const isPartOf = (some, all) => some.every((card) => all.includes(card));
/** @param {Table} table */
export const cardsOf = ({ piles, stock, waste }) => [...piles.flat(), ...stock, ...waste];
/** @type {(table: Table, card: string) => number} -1 if it is in no pile. */
export const pileOf = ({ piles }, card) => piles.findIndex((pile) => pile.includes(card));

export class Game {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.groups = rules.groups.map((group) => group.split("-"));
    this.paired = new Set(this.groups.filter((group) => group.length === 2).flat());
  }

  /** @param {string[]} cards */
  goTogether(cards) {
    return this.groups.some((group) => group.length === cards.length && isPartOf(cards, group));
  }

  /** @param {Table} table The playable cards of the stock and the waste. */
  inHand({ stock, waste }) {
    return [...stock.slice(0, Number(this.rules.showsStock)), ...waste.slice(-1)];
  }

  /** @param {Table} table The groups that lie face up, free or not. */
  groupsOnShow(table) {
    const piled = table.piles.flatMap((pile) => (this.rules.hidesBuried ? pile.slice(-1) : pile));
    const faceUp = [...piled, ...this.inHand(table)];
    return this.groups.filter((group) => isPartOf(group, faceUp));
  }

  /** @param {Table} table */
  freeCards({ piles }) {
    return piles.flatMap((pile, index) => (this.rules.coveredBy[index].some((over) => piles[over].length) ? [] : pile.slice(-1)));
  }

  /**
   * @param {Table} table
   * @returns {Map<string, string>} Each covered card that may pair with the one card on it, and that card.
   */
  overlaps(table) {
    const found = new Map();
    if (!this.rules.pairsOverlap) return found;
    const free = this.freeCards(table);
    table.piles.forEach((pile, index) => {
      const onTop = this.rules.coveredBy[index].flatMap((over) => table.piles[over]);
      const two = onTop.length ? [pile.at(-1), ...onTop] : pile.slice(-2);
      if (two.length === 2 && free.includes(two[1]) && this.goTogether(two)) found.set(two[0], two[1]);
    });
    return found;
  }

  /** @param {Table} table The cards that may be selected, in reading order. */
  playable(table) {
    if (this.isWon(table)) return [];
    const [free, under] = [this.freeCards(table), this.overlaps(table)];
    return [...table.piles.flat().filter((card) => free.includes(card) || under.has(card)), ...this.inHand(table)];
  }

  /** @param {Table} table The legal takes: the smaller first, and then in reading order. */
  takes(table) {
    const [playable, under] = [this.playable(table), this.overlaps(table)];
    /** @type {(one: string, other: string) => boolean} */
    const inReach = (one, other) => {
      const [near, pile] = [this.rules.neighbours?.[pileOf(table, one)], pileOf(table, other)];
      return (under.get(one) ?? other) === other && (!near || pile < 0 || near.includes(pile));
    };
    return this.groups
      .filter((group) => isPartOf(group, playable) && group.every((one) => group.every((other) => one === other || inReach(one, other))))
      .map((group) => group.map((card) => playable.indexOf(card)).sort((a, b) => a - b))
      .sort((a, b) => a.length - b.length || a.map((at, n) => at - b[n]).find(Boolean))
      .map((indexes) => indexes.map((index) => playable[index]));
  }

  /** @param {Table} table */
  canStep(table) {
    const { step, passes, mustClearAll } = this.rules;
    if (step === "close") return String(this.after(table, step).piles) !== String(table.piles);
    const hasMore = table.stock.length > 0 || (table.waste.length > 0 && table.cycles + 1 !== passes);
    return step === "draw" && hasMore && (mustClearAll || table.piles.some((pile) => pile.length));
  }

  /**
   * @param {Table} table
   * @param {string} move A legal one, such as "QH-QS" or "draw".
   * @returns {Table}
   */
  after({ piles, stock, waste, cycles }, move) {
    if (move === "draw" && !stock.length) return { piles, stock: waste, waste: [], cycles: cycles + 1 };
    if (move === "draw") return { piles, stock: stock.slice(1), waste: [...waste, stock[0]], cycles };
    if (move === "close") {
      const row = [...piles.flatMap((pile) => pile.slice(-1)), ...stock];
      return { piles: piles.map((_, index) => row.slice(index, index + 1)), stock: row.slice(piles.length), waste, cycles };
    }
    const taken = move.split("-");
    /** @param {string[]} cards */
    const without = (cards) => cards.filter((card) => !taken.includes(card));
    const left = without(stock);
    const refilled = piles.map(without).map((pile) => (this.rules.refills && !pile.length ? left.splice(0, 1) : pile));
    return { piles: refilled, stock: left, waste: without(waste), cycles };
  }

  /** @param {Table} table */
  isWon({ piles, stock, waste }) {
    return piles.every((pile) => !pile.length) && !(this.rules.mustClearAll && stock.length + waste.length);
  }

  /** @param {Table} table */
  isStuck(table) {
    if (this.rules.step !== "draw") return !this.canStep(table) && !this.takes(table).length;
    // Saying "stuck" now would tell the player about unseen cards.
    if (!table.cycles && table.stock.length > Number(this.rules.showsStock)) return false;
    let drawn = table;
    for (let draws = table.stock.length + table.waste.length; draws >= 0; draws--) {
      if (this.takes(drawn).length) return false;
      if (!this.canStep(drawn)) break;
      drawn = this.after(drawn, "draw");
    }
    return true;
  }

  /** @param {Table} table */
  status(table) {
    if (this.isWon(table)) return "won";
    return this.isStuck(table) ? "stuck" : "playing";
  }

  /** @param {Table} table */
  cardsLeft(table) {
    const { step, mustClearAll, hasCleanSweep } = this.rules;
    if (this.isWon(table)) return 0;
    return (step !== "draw" || mustClearAll || hasCleanSweep ? cardsOf(table) : table.piles.flat()).length;
  }

  /** @param {Table} table The cards outside the piles of a won table, if they pair off by themselves. */
  leftovers(table) {
    return this.rules.hasCleanSweep && this.isWon(table) ? cardsOf(table) : [];
  }

  /** @param {Table} table */
  pairsCleared(table) {
    const gone = this.paired.size - cardsOf(table).filter((card) => this.paired.has(card)).length;
    return Math.floor(gone / 2) + this.leftovers(table).length / 2;
  }
}
