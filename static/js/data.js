// Importing a file, printing and using a spare key, and deleting everything.

import { byId, within } from "./dom.js";
import { expectDeletion, expectNoDeletion, forget } from "./forget.js";
import { expectJoining } from "./joining.js";
import { notify } from "./speak.js";
import { word } from "./words.js";

const upload = byId("import");
const deletion = byId("forget");
const typedKey = /** @type {HTMLInputElement} */ (byId("typed-key"));

// A server refuses a file that is too large only after the whole of it has been sent, and one that
// it has no room for by dropping the connection.
upload?.addEventListener("change", (event) => {
  /** @type {HTMLInputElement} */
  const field = within(event, "input");
  const size = field.files[0]?.size;
  if (size > Number(upload.dataset.maxBytes)) field.setCustomValidity(word("too-large"));
  else field.setCustomValidity(size > Number(upload.dataset.room) ? word("no-room") : "");
});

upload?.addEventListener("submit", () => notify(word("sending")));

byId("print-key")?.addEventListener("click", () => print());

/** A key's secret is in its link's fragment, which no server sees. It leaves the address at once. */
function takeKey() {
  if (!location.hash || location.hash === "#main") return;
  typedKey.value = location.href;
  history.replaceState(null, "", location.pathname);
}

if (typedKey) {
  takeKey();
  addEventListener("hashchange", takeKey);
  addEventListener("pagehide", () => (typedKey.value = "")); // Or Back would offer it to anybody.
}

byId("join")?.addEventListener("submit", () => expectJoining(byId("join").dataset.guest));

deletion?.addEventListener("submit", () => {
  expectDeletion(deletion.dataset.stamp);
  notify(word("deleting"));
});

deletion?.addEventListener("htmx:after:request", ({ detail }) => {
  if (detail.ctx.response.headers.has("HX-Redirect")) forget();
  if (detail.ctx.response.headers.has("HX-Refresh")) expectNoDeletion(); // The server asks again.
});
