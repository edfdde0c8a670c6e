// Stepping through a hand: by button, slider or arrow key, or by itself. It starts paused.

import { all, byId, one, within } from "./dom.js";
import { animateChange, snapshot } from "./motion.js";
import { announce } from "./speak.js";

const READING_TIME_PER_LETTER = 35;
const SHORTEST_LOOK = 900;

/** @type {HTMLFormElement} */
const viewer = one("#viewer");
/** @type {HTMLInputElement} */
const scrubber = one("#scrubber");
const shown = () => Number(byId("table").dataset.step);
const last = Number(byId("table").dataset.last);
// The step asked for last. Quick presses count from it, not from the one still on show.
let wanted = shown();
let playing = false;
let timer = 0;
/** @type {ReturnType<typeof snapshot>} */
let before;

/** @param {number} step */
function want(step) {
  wanted = Math.min(Math.max(step, 0), last);
  return String(wanted);
}

/** @param {number} step */
function show(step) {
  /** @type {HTMLButtonElement} */
  const jump = one("#jump");
  jump.value = want(step);
  viewer.requestSubmit(jump);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(timer);
  const [play, pause] = all("#autoplay > span");
  play.hidden = on;
  pause.hidden = !on;
}

/** After a failure, the next press counts from the step that is on show. */
function stop() {
  setPlaying(false);
  scrubber.value = want(shown());
}

function markCurrent() {
  for (const mark of all(".details [data-step]")) {
    if (Number(mark.dataset.step) === shown()) mark.setAttribute("aria-current", "step");
    else mark.removeAttribute("aria-current");
  }
}

/** The address gets what the plain form would have sent, so that a reload keeps the place. */
function keepPlace() {
  const query = new URLSearchParams({ step: String(shown()) });
  for (const [name, value] of new FormData(viewer)) query.set(name, String(value));
  history.replaceState(history.state, "", `?${query}`);
}

document.addEventListener("click", (event) => {
  /** @type {HTMLButtonElement} */
  const button = within(event, "button");
  if (button?.id === "autoplay") {
    setPlaying(!playing);
    if (playing) show(wanted === last ? 0 : wanted + 1);
  } else if (button?.name === "step") {
    setPlaying(false);
    button.value = want(button.dataset.by ? wanted + Number(button.dataset.by) : Number(button.value));
    if (!viewer.contains(button)) viewer.scrollIntoView({ block: "nearest" });
  }
});

viewer.addEventListener("input", ({ target }) => {
  setPlaying(false);
  show(target === scrubber ? scrubber.valueAsNumber : wanted);
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || within(event, "dialog, [type=range]")) return;
  if (event.key === "ArrowLeft") byId("to-previous").click();
  if (event.key === "ArrowRight") byId("to-next").click();
});

viewer.addEventListener("htmx:error", stop);
viewer.addEventListener("htmx:response:error", stop);

viewer.addEventListener("htmx:before:swap", () => {
  before = snapshot();
});

viewer.addEventListener("htmx:after:swap", () => {
  animateChange(before);
  markCurrent();
  announce(byId("voice").dataset.spoken);
  setPlaying(playing && shown() < last);
  const pause = SHORTEST_LOOK + READING_TIME_PER_LETTER * byId("message").textContent.length;
  if (playing) timer = setTimeout(() => show(wanted + 1), pause);
  keepPlace();
});

markCurrent();
