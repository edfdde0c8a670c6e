// The page of the wish book.

import { datesIn, readBook } from "./ceremony/book-file.js";
import { addGranted, canStore, clear, forgetGranted, forgetWritten, granted, written } from "./ceremony/book.js";
import { SHOWN_FOR, sendWishes } from "./ceremony/storing.js";
import { all, byId, one } from "./dom.js";
import { announce, notify } from "./speak.js";
import { word } from "./words.js";

/** @typedef {{ text: string, path?: string, day?: string, play?: string }} Entry */

/** Characters of wishes in one request. Each may take nine bytes there. */
const AT_ONCE = 3000;

const stored = all("#stored li").map((item) => ({ text: one("q", item).textContent, day: one("time", item).getAttribute("datetime") }));
const dates = datesIn(byId("granted").dataset.locale);
/** @type {(day: string) => string} */
const longDate = (day) => (Date.parse(day) ? dates.format(new Date(day)) : day);

/** @type {Entry} The wish that the player is being asked about. */
let toDelete;

/** Newest first. A wish that went on from deal to deal is listed once. */
function read() {
  const book = granted().reverse().sort((a, b) => b.day.localeCompare(a.day));
  const latest = new Map([...written()].map(([path, text]) => [text, { text, path }]));
  for (const { text } of book) latest.delete(text);
  return { book, others: [...latest.values()].reverse() };
}

/** @param {Entry} wish */
function entry(wish) {
  /** @type {HTMLTemplateElement} */
  const template = one("#entry");
  const item = document.importNode(template.content, true);
  one("q", item).textContent = wish.text;
  if (wish.day) Object.assign(one("time", item), { dateTime: wish.day, textContent: longDate(wish.day) });
  if (wish.path) Object.assign(one("a", item), { pathname: wish.path });
  else one("a", item).remove();
  one("button", item).setAttribute("aria-description", wish.text);
  one("button", item).addEventListener("click", () => {
    toDelete = wish;
    byId("wish-to-delete").textContent = wish.text;
  });
  return item;
}

function show() {
  const { book, others } = read();
  byId("granted").replaceChildren(...book.map(entry));
  byId("written").replaceChildren(...others.map(entry));
  byId("unsent").hidden = !book.length;
  byId("no-wishes")?.toggleAttribute("hidden", book.length > 0);
  byId("write")?.toggleAttribute("hidden", book.some(({ play }) => play === byId("write").dataset.play));
  byId("others").hidden = !others.length;
  for (const id of ["save-book", "clear-book"]) byId(id).hidden = !stored.length && !book.length && !others.length;
}

/** The browser forgets a wish only when the server has said that it is stored. @param {HTMLFormElement} form */
async function move(form) {
  const waiting = granted();
  while (waiting.length) {
    const body = new URLSearchParams();
    const batch = [];
    for (let size = 0; waiting.length && size < AT_ONCE; size += batch.at(-1).text.length + 20) {
      batch.push(waiting.shift());
      const { text, day, path = "", play = "" } = batch.at(-1);
      // The server refuses a text of this length, so one that is cut here stays whole in the browser.
      for (const [name, value] of Object.entries({ text: text.slice(0, 4002), day, path, play })) body.append(name, value);
    }
    const answer = await sendWishes(form.action, body);
    if (answer === null) return show();
    for (const [n, isStored] of JSON.parse(answer).entries()) if (isStored) forgetGranted(batch[n]);
  }
  // The form itself holds no wish. It leads back to the book of this tab's player.
  one("[name=left]", form).setAttribute("value", String(granted().length));
  form.submit();
}

byId("move").addEventListener("submit", (event) => {
  event.preventDefault();
  move(one("#move"));
});

byId("load-book").addEventListener("click", () => byId("book-file").click());

byId("book-file").addEventListener("change", async () => {
  /** @type {HTMLInputElement} */
  const field = one("#book-file");
  const loaded = readBook(await field.files[0].text(), byId("granted").dataset.locales.split(" "));
  const held = new Set([...stored, ...granted()].map(({ day, text }) => day + text));
  const isAdded = addGranted(loaded.filter(({ day, text }) => !held.has(day + text)));
  field.value = "";
  notify(word(!loaded.length ? "not-a-book" : isAdded ? "loaded" : "failed"), SHOWN_FOR);
  show();
});

byId("save-book").addEventListener("click", () => {
  const { book, others } = read();
  const parts = [one("h1").textContent, ...[...book, ...stored].map(({ text, day }) => `${longDate(day)}\n${text}`)];
  if (others.length) parts.push(one("#others h2").textContent, ...others.map(({ text }) => text));
  const href = URL.createObjectURL(new Blob([`${parts.join("\n\n")}\n`], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: "wish-book.txt" }).click();
});

byId("delete-wish").addEventListener("click", () => {
  if (toDelete.day) forgetGranted(/** @type {Entry & { day: string }} */ (toDelete));
  else forgetWritten(toDelete.text);
  show();
  // The button that asked is gone by the time its question closes.
  byId("deleting").addEventListener("close", tellDeleted, { once: true });
});

function tellDeleted() {
  one("h1").focus();
  announce(word("deleted"));
}

if (one("[data-news=wishes-deleted]")) clear();
addEventListener("storage", show);
show();
byId("no-storage").hidden = canStore();
