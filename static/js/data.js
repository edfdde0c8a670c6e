// Importing a file, and deleting everything.

import { expectDeletion, forget } from "./forget.js";
import { notify } from "./speak.js";

const upload = document.getElementById("import");
const deletion = document.getElementById("forget");

// A server refuses a file that is too large only after the whole of it has been sent.
upload?.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const isTooLarge = (field.files?.[0]?.size ?? 0) > Number(upload.dataset.mostBytes);
  field.setCustomValidity((isTooLarge && upload.dataset.tooLarge) || "");
});

upload?.addEventListener("submit", () => notify("Sending and reading the file…"));

deletion?.addEventListener("submit", () => {
  expectDeletion(deletion.dataset.stamp ?? "");
  notify("Deleting…");
});

deletion?.addEventListener("htmx:after:request", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.ctx.response.headers.has("HX-Redirect")) forget();
});
