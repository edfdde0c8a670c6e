// The figures that the cards fly in after a win. Each gives one card's pose at one moment.

/**
 * x and y are from the middle, in radii of the figure; `turn` is in degrees; `flip` runs from
 * -1 (face down) through 0 (edge on) to 1.
 * @typedef {{ x: number, y: number, turn: number, size: number, flip: number, opacity: number }} Pose
 * @typedef {(time: number, index: number, count: number) => Pose} Figure Time runs from 0 to 1, where the figure rests.
 */

const { PI, sin, cos, min, max, floor, atan, atan2, hypot } = Math;
const DEGREES = 180 / PI;

/** @type {(time: number, start: number, length: number) => number} 0 before, 1 after. */
const during = (time, start, length) => min(1, max(0, (time - start) / length));
/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;
/** @type {(share: number) => number} */
const easeOut = (share) => 1 - (1 - share) ** 3;
/** @type {(share: number) => number} */
const smooth = (share) => share * share * (3 - 2 * share);
/** @type {(radius: number, angle: number) => { x: number, y: number }} Clockwise from the top. */
const polar = (radius, angle) => ({ x: radius * sin(angle), y: -radius * cos(angle) });

/** @param {number} share The way round a five-pointed star, from its top. Cards lie along its sides. */
function onStar(share) {
  const corner = floor(share * 10);
  const [from, to] = [corner, corner + 1].map((n) => polar(n % 2 ? 0.45 : 1.14, (n * PI) / 5));
  const along = share * 10 - corner;
  const turn = atan((to.x - from.x) / (from.y - to.y)) * DEGREES;
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), turn };
}

/** @type {Figure} The cards drift up into a star, and twinkle. */
export function star(time, index, count) {
  // Three to a side. Those left over are stars nearby.
  const inStar = count - (count % 10);
  const share = index / count;
  const nearby = { ...polar(1, (1 - (index % 10) * 2) * (PI / 5)), turn: index % 2 ? -36 : 36 };
  const home = index < inStar ? onStar((index + 0.45) / inStar) : nearby;
  const risen = easeOut(during(time, share * 0.28, 0.4));
  const twinkle = sin(PI * during(time, 0.65 + share * 0.22, 0.13));
  const swirl = (1 - risen) * PI * 1.1;
  const at = polar(hypot(home.x, home.y) * mix(0.5, 1, risen), atan2(home.x, -home.y) - swirl);
  return {
    x: at.x,
    y: at.y + 0.08 + (1 - risen) * 1.5,
    turn: home.turn - swirl * DEGREES,
    size: mix(1.5, index < inStar ? 0.76 : 0.6, risen) * (1 + 0.45 * twinkle),
    flip: -cos(PI * during(time, 0.08 + share * 0.28, 0.2)),
    opacity: min(1, risen * 4),
  };
}

/** @type {Figure} The pack fans into two wheels, and is turned up card by card into a sun. */
export function sun(time, index, count) {
  const inOuter = floor(count * 0.64);
  const isOuter = index < inOuter;
  const share = isOuter ? index / inOuter : (index - inOuter) / (count - inOuter);
  const fanned = smooth(during(time, isOuter ? 0.06 : 0.14, 0.4));
  const turned = during(time, 0.42 + share * 0.37, 0.17);
  const lifted = sin(PI * turned);
  const rays = isOuter && index % 2 ? 0.1 * smooth(during(time, 0.7, 0.3)) : 0;
  const radius = easeOut(during(time, 0, 0.22)) * (isOuter ? 0.88 : 0.54) + rays + 0.06 * lifted;
  const angle = (isOuter ? 1 : -1) * (share * fanned * 2 * PI + easeOut(time) * 0.8);
  return {
    ...polar(radius, angle),
    turn: angle * DEGREES,
    size: (isOuter ? 0.92 : 0.8) * (1 + 0.2 * lifted),
    flip: -cos(PI * turned),
    opacity: min(1, time * 14),
  };
}

/** @type {Figure} The cards leap up in pairs, one to each side, and settle like the leaves of a wreath. */
export function wreath(time, index, count) {
  const pair = floor(index / 2);
  const share = pair / (count / 2);
  const side = index % 2 ? 1 : -1;
  const flown = easeOut(during(time, share * 0.55, 0.45));
  const angle = side * PI * (1 - mix(0.92, 0.02, share) * flown);
  const leaf = pair % 2 ? 1 : -1;
  return {
    ...polar(0.84 + 0.1 * leaf * flown, angle),
    turn: angle * DEGREES - side * (90 - 28 * leaf),
    size: mix(1.3, 0.9, flown),
    flip: -cos(PI * during(flown, 0.2, 0.6)),
    opacity: min(1, flown * 8),
  };
}

/** @type {Figure} Small stars that scatter round any figure, each in its own time. */
export function stardust(time, index, count) {
  const life = during(time, 0.1 + (0.5 * index) / count, 0.4);
  const far = 0.75 + ((index * 0.37) % 0.85);
  const { x, y } = polar(far * mix(0.55, 1, easeOut(life)), index * 2.4);
  return { x, y: y + 0.15 * life * life, turn: life * 120, size: sin(PI * life) * (index % 3 ? 0.6 : 1), flip: 1, opacity: 1 };
}
