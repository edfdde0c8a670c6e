// Handing a link over: the device's share sheet, else the clipboard.

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

document.documentElement.toggleAttribute("data-can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-copy], [data-send]");
  if (!(button instanceof HTMLElement)) return;
  if ("copy" in button.dataset) copy(button, true);
  else send(button.closest("[data-link]"), true);
});

document.addEventListener("sheet:open", sendAtOnce);

// A button of the open sheet has been answered, and is gone with the focus that it held.
document.addEventListener("htmx:after:swap", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.ctx.target.id !== "sheet-body" || !sheet.open) return;
  document.getElementById("sheet-title")?.focus();
  sendAtOnce();
}, { capture: true });

function sendAtOnce() {
  send(sheet.querySelector("[data-link][data-at-once]"), false);
}

/**
 * @param {HTMLElement | null} box
 * @param {boolean} wasPressed
 */
async function send(box, wasPressed) {
  if (!box) return;
  const { title, text } = box.dataset;
  try {
    await navigator.share({ title, text, url: box.querySelector("input")?.value });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    await copy(/** @type {HTMLElement} */ (box.querySelector("[data-copy]")), wasPressed);
  }
}

/**
 * WebKit copies only during a press. Where nobody asked, its refusal is nothing to report.
 * @param {HTMLElement} button
 * @param {boolean} wasPressed
 */
async function copy(button, wasPressed) {
  const source = /** @type {HTMLElement} */ (document.getElementById(button.dataset.copy ?? ""));
  const isField = source instanceof HTMLInputElement;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText((isField ? source.value : source.textContent) ?? "");
  } catch {
    // Plain http has no clipboard API, and that is how a home network is served.
    if (isField) source.select();
    else getSelection()?.selectAllChildren(source);
    isCopied = document.execCommand("copy");
  }
  for (const earlier of document.querySelectorAll(".copy-status")) earlier.textContent = "";
  const status = /** @type {Element} */ (button.parentElement?.querySelector(".copy-status"));
  status.classList.toggle("copied", isCopied);
  if (isCopied) status.textContent = button.dataset.copied ?? "";
  else if (wasPressed) status.textContent = "That did not copy. Please copy it by hand.";
}
