// The page of the wish book.

import { clear, granted, written } from "./ceremony/book.js";
import { byId, one } from "./dom.js";
import { announce } from "./speak.js";

/** @typedef {{ text: string, path: string, day?: string, deal?: string }} Entry */

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
/** @type {(day: string) => string} */
const longDate = (day) => (Date.parse(day) ? dates.format(new Date(day)) : day);

/** Newest first. A wish that went on from deal to deal is listed once. */
function read() {
  const book = granted().reverse().sort((a, b) => b.day.localeCompare(a.day));
  const latest = new Map([...written()].map(([path, text]) => [text, { text, path }]));
  for (const { text } of book) latest.delete(text);
  return { book, others: [...latest.values()].reverse() };
}

/** @param {Entry} wish */
function entry({ text, path, day, deal }) {
  /** @type {HTMLTemplateElement} */
  const template = one("#entry");
  const item = document.importNode(template.content, true);
  one("q", item).textContent = text;
  if (day) Object.assign(one("time", item), { dateTime: day, textContent: longDate(day) });
  Object.assign(one("a", item), { pathname: path }, deal && { textContent: deal });
  return item;
}

function show() {
  const { book, others } = read();
  byId("granted").replaceChildren(...book.map(entry));
  byId("written").replaceChildren(...others.map(entry));
  byId("granted").hidden = !book.length;
  byId("no-wishes").hidden = book.length > 0;
  byId("others").hidden = !others.length;
  for (const id of ["save-book", "clear-book"]) byId(id).hidden = !book.length && !others.length;
}

byId("save-book").addEventListener("click", () => {
  const { book, others } = read();
  const parts = ["Wish book", ...book.map(({ text, day, deal }) => `${longDate(day)} (${deal})\n${text}`)];
  if (others.length) parts.push("Other wishes you wrote", ...others.map(({ text }) => text));
  const href = URL.createObjectURL(new Blob([`${parts.join("\n\n")}\n`], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: "wish-book.txt" }).click();
});

byId("clear-for-good").addEventListener("click", () => {
  clear();
  show();
  byId("clearing").addEventListener("close", tellCleared, { once: true });
});

function tellCleared() {
  one("h1").focus();
  announce("The book is empty.");
}

addEventListener("storage", show);
show();
