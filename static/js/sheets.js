// Dialogs over the page: How to Play, Share, the menu and the list of keys.

const sheet = document.getElementById("sheet");

// Without a script the menu is a popover. With one it can hold the focus like the rest.
for (const dialog of document.querySelectorAll("dialog[popover]")) dialog.removeAttribute("popover");

export function openSheet(dialog) {
  document.querySelector("dialog[open]")?.close();
  dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) openSheet(document.getElementById(opener.dataset.opens));
  else if (event.target.closest("[data-closes]")) event.target.closest("dialog").close();
  else if (event.target.matches("dialog") && isOutside(event)) event.target.close();
});

document.addEventListener("htmx:after:swap", (event) => {
  if (event.detail.ctx.target.id !== "sheet-body" || sheet.open) return;
  openSheet(sheet);
  sheet.dispatchEvent(new Event("sheet:open", { bubbles: true }));
});

function isOutside({ target, clientX: x, clientY: y }) {
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}
