// The flight of the game's own cards after a win. Their figure stays until a press, which does nothing else.

import { byId, one } from "../dom.js";
import { star, stardust, sun, wreath } from "./figures.js";

/** @typedef {import("./figures.js").Pose} Pose */

/** @type {KeyframeAnimationOptions} */
const TIMING = { duration: 2300, fill: "forwards" };
const KEYFRAMES = 72;
/** A card's width, in radii of the figure. */
const CARD = 0.24;
/** The pixels left under the figure for the headline. */
const CAPTION = 90;
const SPARKS = 36;
const SVG = "http://www.w3.org/2000/svg";

const deck = byId("deck").dataset;
const figure = "wishes" in deck ? star : deck.style === "tarot" ? sun : wreath;

export function fly() {
  if (!byId("celebration") || byId("win-flight")) return;
  const sky = Object.assign(document.createElement("div"), { id: "win-flight", className: `win-flight ${figure.name}` });
  sky.setAttribute("aria-hidden", "true");
  const radius = Math.min(innerWidth * 0.41, (innerHeight - CAPTION) * 0.41);
  sky.style.setProperty("--width", `${radius * CARD}px`);
  const caption = document.createElement("p");
  if (!byId("headline").matches(".visually-hidden")) caption.textContent = byId("headline").textContent;
  sky.append(one("#celebration .ornament").cloneNode(true), caption);
  document.body.prepend(sky);

  const codes = deck.ranks.split(" ").flatMap((rank) => deck.suits.split(" ").map((suit) => rank + suit));
  for (let index = 0; index < SPARKS; index++) {
    const spark = /** @type {Element} */ (one("#celebration .spark").cloneNode(true));
    spark.setAttribute("class", "stardust");
    move(sky.appendChild(spark), posesOf(stardust, index, SPARKS), innerWidth * 0.33, innerHeight * 0.33);
  }
  for (const [index, code] of codes.entries()) {
    const poses = posesOf(figure, index, codes.length);
    move(sky.appendChild(card(code, poses)), poses, radius, radius);
  }
  holdUntilPress(sky);
}

/** @type {(figure: import("./figures.js").Figure, index: number, count: number) => Pose[]} */
const posesOf = (figure, index, count) => Array.from({ length: KEYFRAMES + 1 }, (_, n) => figure(n / KEYFRAMES, index, count));

/** @type {(element: Element, poses: Pose[], across: number, down: number) => Animation} */
function move(element, poses, across, down) {
  const frames = poses.map(({ x, y, turn, size, flip, opacity }) => ({
    opacity,
    transform: `translate(${x * across}px, ${y * down}px) rotate(${turn}deg) scale(${size * Math.abs(flip)}, ${size})`,
  }));
  return element.animate(frames, TIMING);
}

/** @type {(code: string, poses: Pose[]) => Element} Its back shows while its pose is face down. */
function card(code, poses) {
  const sides = document.createElement("div");
  sides.append(drawing(`card-${code}`), drawing("back"));
  sides.lastElementChild.animate(poses.map(({ flip }) => ({ opacity: flip < 0 ? 1 : 0 })), TIMING);
  return sides;
}

/** @param {string} symbol */
function drawing(symbol) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 100 140");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${deck.sprite}#${symbol}`);
  return svg;
}

/**
 * The sky covers the page. It stays there, unseen, until the press that ends it is over, so that
 * the end of that press cannot land on a button. A screen reader reaches the buttons through it.
 * @param {HTMLElement} sky
 */
function holdUntilPress(sky) {
  const held = new AbortController();
  const options = { capture: true, signal: held.signal };
  const end = () => {
    sky.remove();
    held.abort();
  };
  /** @param {Event} event */
  const press = (event) => {
    end();
    const isSpent = event instanceof KeyboardEvent ? !(event.ctrlKey || event.metaKey || event.altKey || /^(F\d|Tab)/.test(event.key)) : event.target === sky;
    if (!isSpent) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", () => sky.classList.add("skipped"), options);
  for (const name of ["click", "contextmenu", "keydown", "pointercancel"]) addEventListener(name, press, options);
  addEventListener("focusin", (event) => event.target === byId("headline") || end(), options);
  addEventListener("table:swap", () => byId("celebration") || end(), options);
  // The figure was measured for one window.
  matchMedia(`(width: ${innerWidth}px)`).addEventListener("change", end, options);
}
