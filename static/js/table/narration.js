// What the table says about a press, in the words of narration.py: a line to read, and one to speak.

import { deal, game } from "./deal.js";
import { counted, listed, noun, say, sentences } from "./phrases.js";
import { cardsOf, pileOf } from "./rules.js";

/** @typedef {import("./rules.js").Table} Table */
/** @typedef {import("./play.js").Play} Play */

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const nameOf = (card) => noun("card", { rank: noun(`rank ${rankOf(card)}`), suit: noun(`suit ${card.at(-1)}`) });
/** @param {string} card */
export const theCard = (card) => noun("the", { card: nameOf(card) });
/** @param {import("./deal.js").Place} place */
export const placeName = ({ kind, number, row }) => noun(kind, { number, row });
/** @param {string[]} selected */
export const needs = (selected) => (selected.length && deal.words[`needs ${rankOf(selected.at(-1))}`]) || "";
/** @param {string} card */
const aRank = (card) => noun(["A", "8"].includes(rankOf(card)) ? "an" : "a", { rank: noun(`rank ${rankOf(card)}`) });

/** @type {(play: Play, result: import("./play.js").Result) => {message: string, spoken: string}} */
export function narrate(play, { kind, refused }) {
  const { table, selected } = play;
  if (kind === "pick") {
    const refusal = refused ? whyNot(table, refused) : "";
    const held = selected.length ? say("selected", { cards: listed(selected.map(theCard)) }) : say("none selected");
    return { message: refusal && sentences(refusal, needs(selected)), spoken: sentences(refusal, held, needs(selected)) };
  }
  if (kind === "read") return { message: "", spoken: readOut(table) };
  const { passes } = game.rules;
  const pass = passes && table.cycles !== play.tableBefore.cycles ? say("pass", { number: table.cycles + 1, passes }) : "";
  const message = kind === "deal" && play.moves.length ? say("restarted") : "";
  return { message, spoken: sentences(whatHappened(play, kind), pass, ending(play)) };
}

/** @param {Play} play */
export const whyStuck = ({ cursor }) => say(cursor ? "why stuck" : "no first move");
/** @param {Table} table */
export const howWon = (table) => say(cardsOf(table).length ? "won with cards left" : "won with none left");

/** @param {Play} play */
function ending(play) {
  const { status, table, options } = play;
  if (status === "playing") return "";
  if (options.young) return say(`young ${status}`);
  return sentences(say(status), status === "won" ? howWon(table) : whyStuck(play));
}

/** @type {(play: Play, kind: string) => string} */
function whatHappened({ table, tableBefore: before, moves, cursor }, kind) {
  if (kind === "back" || kind === "deal") return sentences(say(kind), readOut(table));
  if (kind === "finish") return say("finish");
  const move = moves[kind === "undo" ? cursor : cursor - 1];
  const cards = move === game.rules.step ? [] : move.split("-");
  if (kind === "undo") {
    const step = move === "draw" && !table.stock.length ? "turning over" : move;
    const undone = cards.length ? noun("taking", { cards: inFull(table, cards) }) : noun(step);
    return sentences(say("undone", { move: undone }), turnedUp(before, table, cards));
  }
  const told = cards.length ? say("removed", { cards: listed(cards.map(theCard)) }) : tellStep(before, table);
  if (game.isWon(table)) return told;
  const stock = table.stock.length ? counted("stock holds", table.stock.length) : say("stock empty");
  const drawn = move === "draw" ? before.stock.slice(0, 1) : [];
  return sentences(told, turnedUp(before, table, drawn), cards.length ? counted("left", game.cardsLeft(table)) : stock);
}

/** @type {(before: Table, after: Table) => string} */
function tellStep({ stock }, after) {
  const dealt = stock.length - after.stock.length;
  if (game.rules.step === "close") return dealt ? counted("closed and dealt", dealt) : say("closed");
  return stock.length ? say(game.rules.showsStock ? "onto waste" : "drawn", { card: theCard(stock[0]) }) : say("turned over");
}

/** @type {(before: Table, after: Table, named: string[]) => string} */
function turnedUp(before, after, named) {
  const known = [...game.playable(before), ...named];
  const cards = game.playable(after).filter((card) => !known.includes(card));
  return cards.length ? say("turned up", { cards: inFull(after, cards) }) : "";
}

/** @param {Table} table */
function readOut(table) {
  const cards = game.playable(table);
  return cards.length ? counted("playable", cards.length, { cards: inFull(table, cards) }) : say("none playable");
}

/** @type {(table: Table, cards: string[]) => import("./phrases.js").Phrase} Each with its place. */
function inFull(table, cards) {
  return listed(
    cards.map((code) => {
      const [card, pile] = [theCard(code), deal.piles[pileOf(table, code)]];
      return pile ? noun("in", { card, place: placeName(pile) }) : noun(table.waste.includes(code) ? "on waste" : "on stock", { card });
    }),
  );
}

/** @type {(table: Table, cards: string[]) => string} */
function whyNot(table, cards) {
  if (game.goTogether(cards)) {
    const covered = cards.find((card) => game.overlaps(table).has(card));
    return covered ? say("not free", { card: theCard(covered) }) : say("not touching");
  }
  const { total, values } = deal;
  const [one, other] = cards.map(rankOf);
  const sum = values[one] + values[other];
  if (cards.length !== 2 || (total ? !sum : one === other)) return say(total ? "no sum" : "apart", { total });
  if (total && one === other) return say("same sum", { cards: noun("two", { ranks: noun(`ranks ${one}`) }), sum, total });
  return say(total ? "wrong sum" : "no match", { first: aRank(cards[0]), second: aRank(cards[1]), sum, total });
}
