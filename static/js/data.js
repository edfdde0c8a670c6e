// Importing a file, and deleting everything.

import { byId, within } from "./dom.js";
import { expectDeletion, forget } from "./forget.js";
import { notify } from "./speak.js";

const upload = byId("import");
const deletion = byId("forget");

// A server refuses a file that is too large only after the whole of it has been sent.
upload?.addEventListener("change", (event) => {
  /** @type {HTMLInputElement} */
  const field = within(event, "input");
  const isTooLarge = field.files[0]?.size > Number(upload.dataset.mostBytes);
  field.setCustomValidity(isTooLarge ? upload.dataset.tooLarge : "");
});

upload?.addEventListener("submit", () => notify("Sending and reading the file…"));

deletion?.addEventListener("submit", () => {
  expectDeletion(deletion.dataset.stamp);
  notify("Deleting…");
});

deletion?.addEventListener("htmx:after:request", ({ detail }) => {
  if (detail.ctx.response.headers.has("HX-Redirect")) forget();
});
