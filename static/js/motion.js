// Motion that explains a change, found by comparing where cards were with where they are.
// The page already shows the result; these only play over it, so they never hold up a click.

const TIMING = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "backwards" };
const STAGGER = 80;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const boxOf = (element) => element?.getBoundingClientRect();
const stockBox = () => boxOf(document.querySelector("#stock .stock-cards"));

/** Every card on the table by its id, with where it lies. */
export function snapshot() {
  const cards = [...document.querySelectorAll("#table .card")].map((card) => [
    card.id,
    { box: boxOf(card), face: card.firstElementChild, place: card.parentNode.id, isBack: card.matches(".down") },
  ]);
  return Object.assign(new Map(cards), { stock: document.getElementById("stock")?.ariaLabel });
}

/** Plays the change since `before`, and names it: "deal", "pair", "slide" or "tap". */
export function animateChange(before) {
  const after = snapshot();
  const gone = [...before].filter(([id]) => !after.has(id)).map(([, card]) => card);
  const come = [...after].filter(([id]) => !before.has(id)).map(([, card]) => card);
  const moved = [...after].filter(([id, card]) => before.has(id) && before.get(id).place !== card.place);
  const stockChanged = after.size > 0 && before.stock !== after.stock;
  const left = gone.filter((card) => !card.isBack);
  const isPair = left.length === 2 && !stockChanged && come.every((card) => wasBeneath(card, gone));
  const kind = !before.size && after.size ? "deal" : isPair ? "pair" : come.length + moved.length ? "slide" : "tap";
  if (stillness.matches) return kind;

  if (kind === "deal") animateDeal();
  else {
    if (isPair) leaveTogether(left);
    for (const [id, card] of moved) slide(card, before.get(id).box);
    come.forEach((card, index) => {
      if (isPair) card.place === "waste" || turnOver(card);
      else if (stockChanged) slide(card, stockBox(), (index / come.length) * STAGGER);
      else if (!card.isBack) card.face.animate({ opacity: [0, 1], transform: ["scale(1.15)", "none"] }, TIMING);
    });
  }
  return kind;
}

export function animateDeal() {
  if (stillness.matches) return;
  const cards = [...snapshot().values()].sort((a, b) => a.box.top - b.box.top);
  const table = boxOf(document.getElementById("table"));
  cards.forEach((card, index) => {
    const deck = { left: table.left + (table.width - card.box.width) / 2, top: table.top + table.height / 4 };
    slide(card, stockBox() ?? deck, (index / cards.length) * STAGGER);
  });
}

function wasBeneath(card, gone) {
  const mates = gone.filter((other) => other.place === card.place);
  return !card.isBack && mates.some((other) => other.isBack || card.place === "waste");
}

function slide({ face, box }, from, delay = 0) {
  const start = `translate(${from.left - box.left}px, ${from.top - box.top}px)`;
  face.animate({ transform: [start, "none"] }, { ...TIMING, delay });
}

function turnOver({ face }) {
  const edgeOn = "perspective(40em) rotateY(90deg)";
  face.animate({ transform: [edgeOn, "perspective(40em) rotateY(0)"] }, { ...TIMING, delay: 60 });
}

function leaveTogether(pair) {
  const middle = (side) => (pair[0].box[side] + pair[1].box[side]) / 2;
  pair.forEach(({ face, box }, index) => {
    const ghost = face.cloneNode(true);
    for (const side of ["left", "top", "width", "height"]) ghost.style[side] = `${box[side]}px`;
    document.getElementById("flight").append(ghost);
    const there = `translate(${middle("left") - box.left}px, ${middle("top") - box.top}px) rotate(${index ? 8 : -8}deg)`;
    const frames = [
      { transform: "scale(1.07)", easing: "ease-in-out" },
      { transform: `${there} scale(1.1)`, opacity: 1, offset: 0.65 },
      { transform: `${there} scale(0.6)`, opacity: 0 },
    ];
    const flight = ghost.animate(frames, 320);
    flight.onfinish = flight.oncancel = () => ghost.remove();
  });
}
