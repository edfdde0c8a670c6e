// The two ways of telling the player something without moving anything.

const notice = document.getElementById("notice");
const announcer = document.getElementById("announcer");
let fading;

/** Shows a quiet line at the top until it is replaced, or for `milliseconds`. "" clears it. */
export function notify(text, milliseconds) {
  clearTimeout(fading);
  if (notice.textContent !== text) notice.textContent = text;
  if (milliseconds) fading = setTimeout(() => notify(""), milliseconds);
}

/** Tells a screen reader. Each line is a new node, so the same words twice are spoken twice. */
export function announce(text) {
  if (!text) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (announcer.children.length > 3) announcer.firstChild.remove();
}
