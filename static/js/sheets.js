// Dialogs over the page: How to Play, Share, the menu and the list of keys.

import { byId, one, within } from "./dom.js";

/** @type {HTMLDialogElement} */
const sheet = one("#sheet");
const openDialog = () => /** @type {HTMLDialogElement} */ (one("dialog[open]"));
let wasOver = history.state?.sheet === "over";

/** @param {HTMLDialogElement} dialog */
export function openSheet(dialog) {
  openDialog()?.close();
  dialog.showModal();
  // A screen reader would otherwise begin with Close, and not say what has opened.
  const title = byId(dialog.getAttribute("aria-labelledby"));
  if (title && document.activeElement.closest(".sheet-close")) Object.assign(title, { tabIndex: -1 }).focus();
  dialog.scrollTop = 0;
  if (wasOver) return;
  wasOver = true;
  history.replaceState({ ...history.state, sheet: "under" }, "");
  history.pushState({ ...history.state, sheet: "over" }, "");
}

// Back closes a sheet. One that was closed another way has left its entry in the history, since
// taking that out could cancel a navigation; Back then goes on past it.
addEventListener("popstate", ({ state }) => {
  if (wasOver && state?.sheet === "under") {
    if (openDialog()) openDialog().close();
    else history.back();
  }
  wasOver = state?.sheet === "over";
});

document.addEventListener("click", (event) => {
  const opener = within(event, "[data-opens]");
  const isDone = within(event, "[data-closes]") || (event.target === openDialog() && isOutside(event));
  if (opener) openSheet(/** @type {HTMLDialogElement} */ (byId(opener.dataset.opens)));
  else if (isDone) openDialog()?.close();
});

document.addEventListener("htmx:after:swap", (event) => {
  if (event.detail.ctx.target.id !== "sheet-body" || sheet.open) return;
  openSheet(sheet);
  sheet.dispatchEvent(new Event("sheet:open", { bubbles: true }));
});

/** @param {MouseEvent} click */
function isOutside({ clientX: x, clientY: y }) {
  const box = openDialog().getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}
