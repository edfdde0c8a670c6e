// The wishes that only this browser has: the written ones, and those that came true but are not stored yet.

import { ownKey } from "../player.js";

const WRITTEN = ownKey("wishdeck-wishes");
const GRANTED = ownKey("wishdeck-wish-book");
const WISHED_IN = ownKey("wishdeck-wished-in");
const CARRIED = ownKey("wishdeck-open-wish");
const PROBE = "wishdeck-probe";
const MAX_WRITTEN = 20;

/** @typedef {{ text: string, day: string, path?: string, play?: string }} Granted */

/**
 * Storage can be blocked or full, and the game must go on without it.
 * @type {<T>(use: () => T) => T | undefined}
 */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(key: string, items: unknown[]) => boolean} Whether they were stored. */
const store = (key, items) => quietly(() => localStorage.setItem(key, JSON.stringify(items)) === undefined) ?? false;

/** @type {(key: string) => Map<string, string>} By the path of a deal, oldest first. */
const byPath = (key) => quietly(() => new Map(JSON.parse(localStorage[key]))) ?? new Map();

/** @type {(key: string, path: string, value: string) => void} "" forgets it. */
function setForPath(key, path, value) {
  const values = byPath(key);
  values.delete(path);
  if (value) values.set(path, value);
  store(key, [...values].slice(-MAX_WRITTEN));
}

export const written = () => byPath(WRITTEN);

/** @type {(path: string, text: string) => void} */
export const write = (path, text) => setForPath(WRITTEN, path, text);

/** @type {(path: string, play: string) => void} Notes which play of the deal its wish waits on. */
export const wishIn = (path, play) => setForPath(WISHED_IN, path, play);

/** @type {(path: string, play: string) => boolean} An older win of the same cards grants nothing. */
export const wasWishedIn = (path, play) => (byPath(WISHED_IN).get(path) ?? play) === play;

/** @type {() => Granted[]} */
export const granted = () => quietly(() => JSON.parse(localStorage[GRANTED]).filter(isGranted)) ?? [];

/** @type {(wish: Granted) => boolean} */
const isGranted = (wish) => typeof wish?.text === "string" && typeof wish.day === "string";

/** @type {(wishes: Granted[]) => boolean} */
export const addGranted = (wishes) => store(GRANTED, [...granted(), ...wishes]);

/** Moves a written wish into the book. @param {Granted} wish */
export function grant(wish) {
  if (addGranted([wish])) forgetWritten(wish.text);
}

/** From every deal that it went on to. @param {string} text */
export function forgetWritten(text) {
  store(WRITTEN, [...written()].filter(([, other]) => other !== text));
  if (carried() === text) carry("");
}

/** @param {Granted} wish */
export function forgetGranted({ text, day, play }) {
  store(GRANTED, granted().filter((other) => other.text !== text || other.day !== day || other.play !== play));
}

export function canStore() {
  const isStored = store(PROBE, []);
  quietly(() => localStorage.removeItem(PROBE));
  return isStored;
}

/** The wish written last. It goes on to each new deal until it is granted or rewritten. */
export const carried = () => quietly(() => localStorage.getItem(CARRIED)) ?? "";

/** @param {string} text */
export function carry(text) {
  quietly(() => (text ? localStorage.setItem(CARRIED, text) : localStorage.removeItem(CARRIED)));
}

export function clear() {
  for (const key of [WRITTEN, WISHED_IN, GRANTED, CARRIED]) quietly(() => localStorage.removeItem(key));
}
