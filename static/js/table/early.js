// What a table must do before its page is drawn.

// On a slow first visit the cards are on show before the scripts that play them. Presses made
// meanwhile are held, and made again when those have run.
if (document.documentElement.hasAttribute("data-script")) {
  /** @type {HTMLElement[]} */
  const held = [];
  /** @param {SubmitEvent} event */
  const hold = (event) => {
    if (event.target !== document.getElementById("board")) return;
    event.preventDefault();
    event.stopPropagation();
    held.push(event.submitter);
  };
  const release = () => {
    document.removeEventListener("submit", hold, true);
    for (const button of held) document.getElementById(button.id)?.click();
  };
  document.addEventListener("submit", hold, true);
  // htmx starts in a timer of its own, which is set before this one.
  document.addEventListener("DOMContentLoaded", () => setTimeout(release));
}
