// The flight of the game's own cards after a win. Any press ends it, and does nothing else.

import { byId, one } from "../dom.js";
import { fountain, star, stardust, sun } from "./figures.js";

/** @typedef {import("./figures.js").Pose} Pose */

const DURATION = 3200;
const KEYFRAMES = 96;
/** A card's width, in radii of the figure. */
const CARD = 0.24;
const SPARKS = 36;
const SVG = "http://www.w3.org/2000/svg";

const deck = byId("deck").dataset;
const figure = "wishes" in deck ? star : deck.style === "tarot" ? sun : fountain;

export function fly() {
  if (!byId("celebration") || byId("win-flight")) return;
  const sky = Object.assign(document.createElement("div"), { id: "win-flight", className: `win-flight ${figure.name}` });
  sky.setAttribute("aria-hidden", "true");
  const radius = Math.min(innerWidth * 0.41, innerHeight * 0.39);
  sky.style.setProperty("--width", `${radius * CARD}px`);
  if (figure !== fountain) sky.append(one("#celebration .ornament").cloneNode(true));
  document.body.append(sky);

  const codes = deck.ranks.split(" ").flatMap((rank) => deck.suits.split(" ").map((suit) => rank + suit));
  for (let index = 0; index < SPARKS; index++) {
    const spark = /** @type {Element} */ (one("#celebration .spark").cloneNode(true));
    spark.setAttribute("class", "stardust");
    move(sky.appendChild(spark), posesOf(stardust, index, SPARKS), innerWidth * 0.33, innerHeight * 0.33);
  }
  const flights = codes.map((code, index) => {
    const poses = posesOf(figure, index, codes.length);
    // The fountain may spread as wide as the window. The star and the sun must stay round.
    return move(sky.appendChild(card(code, poses)), poses, figure === fountain ? innerWidth * 0.41 : radius, radius);
  });
  const presses = new AbortController();
  flights[0].onfinish = () => {
    sky.remove();
    presses.abort();
  };
  skipOnPress(sky, presses);
}

/** @type {(figure: import("./figures.js").Figure, index: number, count: number) => Pose[]} */
const posesOf = (figure, index, count) => Array.from({ length: KEYFRAMES + 1 }, (_, n) => figure(n / KEYFRAMES, index, count));

/** @type {(element: Element, poses: Pose[], across: number, down: number) => Animation} */
function move(element, poses, across, down) {
  const frames = poses.map(({ x, y, turn, size, flip, opacity }) => ({
    opacity,
    transform: `translate(${x * across}px, ${y * down}px) rotate(${turn}deg) scale(${size * Math.abs(flip)}, ${size})`,
  }));
  return element.animate(frames, DURATION);
}

/** @type {(code: string, poses: Pose[]) => Element} Its back shows while its pose is face down. */
function card(code, poses) {
  const sides = document.createElement("div");
  sides.append(drawing(`card-${code}`), drawing("back"));
  sides.lastElementChild.animate(poses.map(({ flip }) => ({ opacity: flip < 0 ? 1 : 0 })), DURATION);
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
 * The sky covers the page. It stays there, unseen, until the press that skips has ended, so that
 * the end of that press cannot land on a button.
 * @type {(sky: HTMLElement, presses: AbortController) => void}
 */
function skipOnPress(sky, presses) {
  const options = { capture: true, signal: presses.signal };
  /** @param {Event} event */
  const skip = (event) => {
    sky.remove();
    presses.abort();
    const isForTheBrowser = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || /^F\d/.test(event.key));
    if (isForTheBrowser) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", () => sky.classList.add("skipped"), options);
  addEventListener("pointercancel", skip, options);
  for (const name of ["click", "contextmenu", "keydown"]) addEventListener(name, skip, options);
}
