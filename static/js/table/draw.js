// The board as it will be once the server has answered: any position of this deal, drawn at once.

import { all, one, parse } from "../dom.js";
import { prefers } from "./board.js";
import { deal, game } from "./deal.js";
import { element, face, piece, spreadOf } from "./draw-cards.js";
import { howWon, narrate, needs, whyStuck } from "./narration.js";
import { counted, say } from "./phrases.js";
import { Play } from "./play.js";
import { isPartOf } from "./rules.js";
import { fieldOf, FIELDS } from "./states.js";

/** @typedef {{name: string, value: string}} Press A button's name and value. */
/** @typedef {import("./states.js").TableState} State */
/** @typedef {DocumentFragment} Board */

/** The buttons whose result only the server can tell. They look pressed meanwhile. */
const ASKING = ["hint", "nudge", "new"];

/** @param {string} text */
const split = (text) => text.split(" ").filter(Boolean);

/**
 * @param {string} html The latest board that the server drew, perhaps of an older state.
 * @param {State} state What the server last confirmed.
 * @param {Press[]} presses Those made since.
 * @returns {{html: string, spoken: string, status: string}} `spoken` tells of the last press. What the
 *   page cannot tell comes with the answer, in `data-spoken`.
 */
export function boardAfter(html, state, presses) {
  const template = parse(html);
  const board = template.content;
  const spoken = deal ? playOn(board, state, presses) : "";
  for (const name of FIELDS) board.getElementById(name).setAttribute("value", String(state[name]));
  for (const { name, value } of presses) {
    if (deal && !ASKING.includes(value)) continue;
    const button = all("button", board).find((each) => each.getAttribute("name") === name && each.getAttribute("value") === value);
    button?.setAttribute("data-pressed", "");
  }
  return { html: template.innerHTML, spoken, status: board.getElementById("table").dataset.status };
}

/** @type {(board: Board, state: State, presses: Press[]) => string} Returns what to speak. */
function playOn(board, state, presses) {
  const { dataset } = board.getElementById("table");
  const isCurrent = FIELDS.every((name) => name === "selected" || fieldOf(board, name) === String(state[name]));
  const options = { oneTap: prefers("one-tap"), young: prefers("young"), maxMoves: deal.maxMoves };
  const play = new Play(game, deal.dealt, { moves: split(state.moves), cursor: Number(state.cursor) }, options);
  play.selected = split(state.selected);
  play.awaitsWish = isCurrent ? dataset.status === "ready" : deal.beginsWithWish && !state.play;
  play.isGivenUp = isCurrent && "givenUp" in dataset;

  const results = presses.map((press) => play.press(press));
  const told = results.at(-1) && narrate(play, results.at(-1));
  const hasMoved = play.hasChanged || !isCurrent;
  if (hasMoved && !play.awaitsWish) {
    drawCounters(board, play, state);
    drawTable(board, play, state);
    drawEnding(board, play);
  }
  if (board.getElementById("spread")) {
    if (hasMoved || results.some(Boolean) || state.selected !== fieldOf(board, "selected")) drawVoice(board, play, told?.message, hasMoved);
    markSelection(board, play);
  }
  return told?.spoken ?? "";
}

/** @type {(board: Board, play: Play, state: State) => void} */
function drawCounters(board, play, state) {
  const { table } = play;
  const stock = game.isWon(table) ? 0 : table.stock.length;
  const counts = { "cards-left": game.cardsLeft(table), "pairs-cleared": game.pairsCleared(table), stock, "times-cycled": table.cycles };
  for (const [name, count] of Object.entries(counts)) one(`[data-counter=${name}]`, board)?.replaceChildren(String(count));
  one("#pass", board)?.replaceChildren(String(table.cycles + 1));
  if (play.status === "playing") one(".chance dd", board)?.replaceChildren("…");
  else one(".chance", board)?.remove();

  const tallied = fieldOf(board, "play") === state.play && board.getElementById("table").dataset.tallied;
  for (const [name, result] of Object.entries({ wins: "won", losses: "lost" })) {
    const counter = one(`[data-tally=${name}]`, board);
    const added = [...play.earlierResults, play.result].filter((each) => each === result).length - Number(tallied === result);
    counter?.replaceChildren(String(Number(counter.textContent) + added));
  }
}

/** @type {(board: Board, play: Play, state: State) => void} */
function drawTable(board, play, state) {
  const { table, status } = play;
  const drawn = element("div", { class: "table", id: "table", "data-status": status, "data-cursor": String(play.cursor) });
  if (status === "won") {
    drawn.append(celebration(play, play.earlierResults.length ? "" : state.play));
    drawn.dataset.takes = play.lastMoves.join(" ");
  } else {
    drawn.append(spreadOf(table, status === "playing" && game.canStep(table)));
    drawn.dataset.groups = game.groupsOnShow(table).map((group) => group.join("-")).join(" ");
  }
  if (play.options.young) drawn.dataset.pointed = "";
  // A game that cannot be lost stays so for as long as it goes forward.
  const proved = split(fieldOf(board, "moves")).slice(0, Number(fieldOf(board, "cursor")));
  if (play.cursor < proved.length || proved.some((move, index) => move !== play.moves[index])) board.getElementById("finish")?.remove();
  board.getElementById("table").replaceWith(drawn);
  board.getElementById("hinted").setAttribute("value", "");
}

/** @type {(play: Play, uid: string) => DocumentFragment} */
function celebration({ table }, uid) {
  const won = piece("won");
  won.getElementById("how-won")?.replaceChildren(howWon(table));
  won.getElementById("written-wish")?.setAttribute("data-play", uid);
  const left = deal.deck.filter((card) => game.leftovers(table).includes(card));
  if (left.length) {
    const pairs = left.flatMap((card, index) => (index % 2 ? [element("span", {}, face(left[index - 1]), face(card))] : []));
    const label = counted("last pairs", pairs.length);
    one(".ceremony-words", won)?.append(element("div", { class: "leftovers", role: "img", "aria-label": label }, ...pairs));
  }
  return won;
}

/** @type {(board: Board, play: Play) => void} All that comes after the cards. */
function drawEnding(board, { status, cursor, moves }) {
  const voice = board.getElementById("voice");
  while (voice.nextSibling) voice.nextSibling.remove();
  if (status === "won") voice.replaceChildren(element("p", { id: "message" }));
  else board.append(piece(`${status} tools`));
  const enabled = { undo: cursor > 0, redo: cursor < moves.length, hint: status === "playing" || cursor > 0, restart: cursor > 0 };
  for (const [action, isEnabled] of Object.entries(enabled)) board.getElementById(`do-${action}`)?.toggleAttribute("disabled", !isEnabled);
  for (const name of ["data-standing", "data-no-step"]) voice.removeAttribute(name);
}

/** @type {(board: Board, play: Play, note: string | undefined, hasMoved: boolean) => void} */
function drawVoice(board, play, note, hasMoved) {
  const { status, table, selected } = play;
  const voice = board.getElementById("voice");
  if (status === "stuck") {
    if (play.options.young) return voice.replaceChildren(element("p", { id: "message" }, say("young stuck")));
    if (hasMoved || !board.getElementById("loss")) voice.replaceChildren(piece("loss"));
    const why = one("#message span", voice);
    why.classList.toggle("why-stuck", !note);
    return why.replaceChildren(note || whyStuck(play));
  }
  if (play.moves.length || play.earlierResults.length) board.getElementById("way-back")?.remove();
  const button = one("#finish, #way-back, #show-odds", voice);
  const watch = hasMoved ? null : one(".watch", voice); // A warning is of one table only.
  const hinted = split(fieldOf(board, "hinted"));
  const toPick = selected.length && isPartOf(selected, hinted) ? hinted.length - selected.length : 0;
  const message =
    note ||
    (toPick && say(toPick === 1 ? "other star" : "another star")) ||
    needs(selected) ||
    (button?.id === "finish" && say("cannot lose")) ||
    voice.dataset.standing ||
    (play.cursor || button?.id === "way-back" ? "" : say("prompt"));
  voice.replaceChildren(element("p", { id: "message" }, message), button ?? "", watch ?? "");
  const { step } = game.rules;
  if (step && !play.options.young && !game.canStep(table)) voice.dataset.noStep = say(step === "draw" && table.waste.length ? "last pass" : "no step");
}

/** @type {(board: Board, play: Play) => void} */
function markSelection(board, { table, status, selected, options }) {
  // A young player is shown only the partners that can be taken now.
  const groups = options.young ? game.takes(table) : game.groupsOnShow(table);
  const begun = groups.filter((group) => isPartOf(selected, group));
  for (const card of all(".card[data-card]", board)) {
    const isSelected = selected.includes(card.dataset.card);
    if (card.matches("button")) card.setAttribute("aria-pressed", String(isSelected));
    card.toggleAttribute("data-partner", selected.length > 0 && !isSelected && begun.some((group) => group.includes(card.dataset.card)));
  }
  if (options.young && status === "playing") board.getElementById("table").dataset.pointed = (begun[0] ?? groups[0])?.join(" ") ?? game.rules.step;
}
