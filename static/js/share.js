// Handing a link over: the device's share sheet, else the clipboard.

document.addEventListener("click", (event) => {
  const box = event.target.closest("[data-copy]")?.closest("[data-link]");
  if (box) copy(box);
});

document.addEventListener("sheet:open", (event) => {
  const box = event.target.querySelector("[data-link][data-at-once]");
  if (box) share(box);
});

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
