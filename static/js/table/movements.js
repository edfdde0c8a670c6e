// How cards move in a scene. Whether they may is for the server to say.

import { one } from "../dom.js";
import { plan } from "./board.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(scene: Scene, codes: string[], id: string) => void} */
export function takeAway(scene, codes, id) {
  for (const card of codes.map(scene.card).filter(Boolean)) {
    const place = card.parentElement;
    const beneath = card.previousElementSibling;
    card.remove();
    scene.count("total", -1);
    if (place.id === "stock-place") {
      if (scene.count("inStock", -1)) scene.layUnknown(place.id, id);
    } else if (place.id === "waste") {
      if (scene.count("inWaste", -1) && !beneath) scene.layUnknown(place.id, id).classList.add("blank");
    } else if (beneath?.matches(".down")) {
      beneath.remove();
      scene.layUnknown(place.id, id);
    } else if (!beneath && plan.refills) {
      dealTo(scene, place.id, id);
    }
  }
}

/**
 * The ways that a step can look. Each says whether anything moved.
 * @type {Record<string, (scene: Scene, id: string) => boolean>}
 */
export const STEP_MOTIONS = {
  ontoWaste(scene, id) {
    const isFaceUp = scene.find("stock-place").matches(".place");
    if (scene.count("inStock")) {
      if (isFaceUp) scene.find("waste").append(scene.top("stock-place"));
      else scene.layUnknown("waste", id);
      scene.count("inStock", -1);
      scene.count("inWaste", 1);
    } else if (scene.count("inWaste") && scene.table.hasAttribute("data-turns-over")) {
      scene.table.removeAttribute("data-turns-over");
      scene.find("waste").replaceChildren();
      scene.count("inWaste", -scene.count("inStock", scene.count("inWaste")));
    } else {
      return false;
    }
    if (isFaceUp && scene.count("inStock")) scene.layUnknown("stock-place", id);
    return true;
  },

  intoGaps(scene, id) {
    const layout = () => plan.piles.map((place) => one(".card", scene.find(place))?.id).join();
    const [before, cards] = [layout(), plan.piles.map(scene.top).filter(Boolean)];
    plan.piles.forEach((place, index) => {
      if (cards[index]) scene.find(place).append(cards[index]);
      else dealTo(scene, place, id);
    });
    return layout() !== before;
  },
};

/** @type {(scene: Scene, place: string, id: string) => void} */
function dealTo(scene, place, id) {
  if (!scene.count("inStock")) return;
  scene.count("inStock", -1);
  scene.layUnknown(place, id);
}
