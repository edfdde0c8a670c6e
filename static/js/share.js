// Handing a link over: the device's share sheet, else the clipboard.

const sheet = document.getElementById("sheet");

document.documentElement.toggleAttribute("data-can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-copy]")) copy(target.closest("[data-link]"));
  if (target.closest("[data-send]")) share(target.closest("[data-link]"));
});

document.addEventListener("sheet:open", shareAtOnce);

// A button of the open sheet has been answered, and is gone with the focus that it held.
document.addEventListener("htmx:after:swap", (event) => {
  if (event.detail.ctx.target.id !== "sheet-body" || !sheet.open) return;
  document.getElementById("sheet-title").focus();
  shareAtOnce();
}, { capture: true });

function shareAtOnce() {
  const box = sheet.querySelector("[data-link][data-at-once]");
  if (box) share(box);
}

async function share(box) {
  const { title, text } = box.dataset;
  try {
    await navigator.share({ title, text, url: box.querySelector("input").value });
  } catch (error) {
    if (error.name !== "AbortError") await copy(box);
  }
}

async function copy(box) {
  const field = box.querySelector("input");
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard API, and that is how a home network is served.
    field.select();
    copied = document.execCommand("copy");
  }
  box.querySelector("[role=status]").textContent = copied ? "Link copied" : "Copy it from the box";
}
