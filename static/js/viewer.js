// Stepping through a hand: by button, slider or arrow key, or by itself. It starts paused.

import { animateChange, snapshot } from "./motion.js";
import { announce } from "./speak.js";

const READING_TIME_PER_LETTER = 35;
const SHORTEST_LOOK = 900;

const viewer = document.getElementById("viewer");
const element = (id) => document.getElementById(id);
const shown = () => Number(element("table").dataset.step);
const last = Number(element("table").dataset.last);
// The step asked for last. Quick presses count from it, not from the one still on show.
let wanted = shown();
let playing = false;
let timer, before;

const want = (step) => (wanted = Math.min(Math.max(step, 0), last));

function show(step) {
  element("jump").value = want(step);
  viewer.requestSubmit(element("jump"));
}

function setPlaying(on) {
  playing = on;
  clearTimeout(timer);
  const [play, pause] = element("autoplay").children;
  play.hidden = on;
  pause.hidden = !on;
}

function markCurrent() {
  for (const mark of document.querySelectorAll(".details [data-step]")) {
    if (Number(mark.dataset.step) === shown()) mark.setAttribute("aria-current", "step");
    else mark.removeAttribute("aria-current");
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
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
  show(target.type === "range" ? target.valueAsNumber : wanted);
});

document.addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "to-previous", ArrowRight: "to-next" }[event.key];
  if (!id || event.altKey || event.metaKey || event.target.closest("dialog, [type=range]")) return;
  element(id).click();
});

viewer.addEventListener("htmx:before:swap", () => (before = snapshot()));
viewer.addEventListener("htmx:error", () => setPlaying(false));
viewer.addEventListener("htmx:response:error", () => setPlaying(false));

viewer.addEventListener("htmx:after:swap", () => {
  animateChange(before);
  markCurrent();
  announce(element("voice").dataset.spoken);
  setPlaying(playing && shown() < last);
  const pause = SHORTEST_LOOK + READING_TIME_PER_LETTER * element("message").textContent.length;
  if (playing) timer = setTimeout(() => show(wanted + 1), pause);
});

markCurrent();
