// Importing a file, and deleting what only the browser holds.

import { notify } from "./speak.js";

const form = document.getElementById("import");

// A server refuses a file that is too large only after the whole of it has been sent.
form?.addEventListener("change", ({ target }) => {
  const isTooLarge = target.files[0]?.size > Number(form.dataset.mostBytes);
  target.setCustomValidity(isTooLarge ? form.dataset.tooLarge : "");
});

form?.addEventListener("submit", () => notify("Sending and reading the file…"));

// The written wishes.
document.getElementById("forget")?.addEventListener("submit", () => {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith("wishdeck")) storage.removeItem(key);
  }
});
