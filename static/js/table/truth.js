// What the server last said, and the guess that is shown on top of it.

import { notify } from "../speak.js";
import { board, plan } from "./board.js";
import { Guess } from "./guess.js";
import { isButton, load, outbox, save } from "./outbox.js";
import { Scene } from "./scene.js";

/** @typedef {import("./outbox.js").Press} Press */

const TABLES_KEPT = 200;
const WORD_SHOWN_FOR = 6000;

let truth = new Scene(board.innerHTML);
/** @type {string[]} The tables that have been seen, by cursor. */
let tables = [];

export const guess = (presses = outbox) => new Guess(truth.copy.innerHTML, presses, tables);

export function keepOutbox() {
  save({ version: truth.version, selected: truth.field("selected").value });
  board.toggleAttribute("data-waiting", outbox.length > 0);
}

/**
 * Takes in an answer, and returns what it has for a screen reader.
 * @param {string} html
 * @param {number} count How many of the outbox's presses it answers.
 * @param {number} status
 */
export function confirm(html, count, status) {
  const presses = outbox.splice(0, count);
  const [before, expected] = [truth, guess(presses)];
  truth = new Scene(html);
  if (status === 409) tables.length = outbox.length = 0;
  // An Undo or a Redo that is still on its way may be showing one of the tables guessed meanwhile.
  else if (status === 200 && expected.isSure && expected.cursor === truth.cursor) tables = expected.tables;
  else forgetOtherLines(presses, before.cursor);
  rememberTable();
  keepOutbox();

  const wasWrong = expected.isSure && expected.cursor !== truth.cursor && truth.table.dataset.status !== "won";
  if (wasWrong && status === 200) notify("That went another way. Here is the table as it stands.", WORD_SHOWN_FOR);
  // A refusal is told on the board, where a later press would replace it at once.
  if (status === 422 && outbox.length) notify(truth.find("message").textContent, WORD_SHOWN_FOR);
  const isOvertaken = truth.selected.length && outbox.length;
  return isOvertaken ? "" : truth.find("voice").dataset.spoken;
}

/** @type {(presses: Press[], cursorBefore: number) => void} */
function forgetOtherLines(presses, cursorBefore) {
  const wentBack = presses.some((press) => press.name === "back" || isButton(press, "undo", "restart"));
  const mayHaveMoved = presses.some((press) => ["card", "top", "drag"].includes(press.name) || isButton(press, plan.step));
  if (mayHaveMoved && wentBack) tables.length = 0;
  else if (mayHaveMoved && truth.cursor > cursorBefore) tables.length = cursorBefore + 1;
}

function rememberTable() {
  if (truth.find("spread")) tables[truth.cursor] = truth.table.outerHTML;
  delete tables[truth.cursor - TABLES_KEPT];
}

/** Takes up the presses that were still unanswered when this table was last open. */
export function restoreOutbox() {
  rememberTable();
  const kept = load();
  if (!kept) return;
  const saved = kept.presses.findIndex(({ id }) => id === truth.field("revision").dataset.lastClick) + 1;
  if (saved || kept.version === truth.version) {
    outbox.push(...kept.presses.slice(saved));
    if (!saved) truth.field("selected").setAttribute("value", kept.selected);
  } else {
    notify("This game went on somewhere else, so your last moves here were left out.", WORD_SHOWN_FOR);
  }
  keepOutbox();
}
