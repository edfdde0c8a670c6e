// What surrounds the play: the written wish, the sounds, and the flight of cards after a win.

import { byId, one } from "./dom.js";
import { isOn, play, wake } from "./sounds.js";
import { showWish } from "./wish.js";

const FEW_CARDS = 10;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

// Fetched when a win is near, so that a first visit does not pay for it. A win can do without it.
const loadFlight = () => import("./ceremony/flight.js").catch(/** @returns {null} */ () => null);

document.addEventListener("table:swap", showWish);
showWish();

document.addEventListener("table:change", ({ detail: { kind } }) => {
  play(kind);
  if (stillness.matches) return;
  if (kind === "won") loadFlight().then((flight) => flight?.fly());
  else if (Number(one("[data-counter=cards-left]").textContent) <= FEW_CARDS || byId("finish")) loadFlight();
});

for (const press of ["pointerup", "keydown", "click"]) addEventListener(press, wake, { capture: true });

byId("sound-switch")?.addEventListener("click", () => one("#preferences [name=sounds]").click());

document.addEventListener("preference:change", ({ detail: { name } }) => {
  if (name !== "sounds") return;
  byId("sound-switch")?.setAttribute("aria-pressed", String(isOn()));
  wake();
  play("deal");
});
