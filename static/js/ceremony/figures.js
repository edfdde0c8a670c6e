// The figures that the cards fly in after a win. Each gives one card's pose at one moment.

/**
 * x and y are from the middle, in radii of the figure; `turn` is in degrees; `flip` runs from
 * -1 (face down) through 0 (edge on) to 1.
 * @typedef {{ x: number, y: number, turn: number, size: number, flip: number, opacity: number }} Pose
 * @typedef {(time: number, index: number, count: number) => Pose} Figure Time runs from 0 to 1.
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

/** @type {Figure} The cards drift up into a star, twinkle, and leave as a shooting star. */
export function star(time, index, count) {
  // Three to a side. Those left over are stars nearby.
  const inStar = count - (count % 10);
  const share = index / count;
  const nearby = { ...polar(1, (1 - (index % 10) * 2) * (PI / 5)), turn: index % 2 ? -36 : 36 };
  const home = index < inStar ? onStar((index + 0.45) / inStar) : nearby;
  const risen = easeOut(during(time, share * 0.2, 0.28));
  const gone = during(time, 0.7 + share * 0.12, 0.18) ** 2;
  const twinkle = sin(PI * during(time, 0.46 + share * 0.16, 0.09));
  const swirl = (1 - risen) * PI * 1.1;
  const at = polar(hypot(home.x, home.y) * mix(0.5, 1, risen), atan2(home.x, -home.y) - swirl);
  const gathered = 1 - min(1, gone * 1.6);
  return {
    x: at.x * gathered + gone * 2.4,
    y: at.y * gathered + 0.08 + (1 - risen) * 1.5 - gone ** 1.6 * 2.2,
    turn: home.turn - swirl * DEGREES + gone * 200,
    size: mix(1.5, index < inStar ? 0.76 : 0.6, risen) * (1 + 0.45 * twinkle) * (1 - 0.7 * gone),
    flip: -cos(PI * during(time, 0.06 + share * 0.2, 0.14)),
    opacity: min(1, risen * 4, (1 - gone) * 5),
  };
}

/** @type {Figure} The pack fans into two wheels, is turned up card by card, and blazes out as a sun. */
export function sun(time, index, count) {
  const inOuter = floor(count * 0.64);
  const isOuter = index < inOuter;
  const share = isOuter ? index / inOuter : (index - inOuter) / (count - inOuter);
  const way = isOuter ? 1 : -1;
  const fanned = smooth(during(time, isOuter ? 0.04 : 0.1, 0.28));
  const lifted = sin(PI * during(time, 0.3 + share * 0.26, 0.12));
  const blaze = during(time, 0.78 + (index % 2) * 0.04, 0.18) ** 2.5;
  const drawnIn = 0.07 * sin(PI * during(time, 0.72, 0.16));
  const rays = isOuter && index % 2 ? 0.1 * smooth(during(time, 0.5, 0.2)) : 0;
  const radius = easeOut(during(time, 0, 0.16)) * (isOuter ? 0.88 : 0.54) + rays + 0.06 * lifted - drawnIn + 2 * blaze;
  const angle = way * (share * fanned * 2 * PI + time * 1.1);
  return {
    ...polar(radius, angle),
    turn: angle * DEGREES,
    size: (isOuter ? 0.92 : 0.8) * (1 + 0.2 * lifted + 0.8 * blaze),
    flip: -cos(PI * during(time, 0.3 + share * 0.26, 0.12)),
    opacity: min(1, time * 20, (1 - blaze) * 2),
  };
}

/** @type {Figure} The cards leap up in pairs, one to each side, and tumble down like a fountain. */
export function fountain(time, index, count) {
  const pair = floor(index / 2);
  const side = index % 2 ? 1 : -1;
  const flown = during(time, (pair / (count / 2)) * 0.5, 0.5);
  const reach = 0.85 + 0.45 * sin(pair * 0.75);
  return {
    x: side * reach * flown,
    y: 1.3 - (2.5 - 0.5 * reach) * 4 * flown * (1 - flown),
    turn: side * flown * 300,
    size: mix(0.9, 1.4, flown),
    flip: -cos(PI * during(flown, 0.08, 0.22)),
    opacity: min(1, flown * 12, (1 - flown) * 10),
  };
}

/** @type {Figure} Small stars that scatter round any figure, each in its own time. */
export function stardust(time, index, count) {
  const life = during(time, 0.15 + (0.5 * index) / count, 0.34);
  const far = 0.75 + ((index * 0.37) % 0.85);
  const { x, y } = polar(far * mix(0.55, 1, easeOut(life)), index * 2.4);
  return { x, y: y + 0.15 * life * life, turn: life * 120, size: sin(PI * life) * (index % 3 ? 0.6 : 1), flip: 1, opacity: 1 };
}
