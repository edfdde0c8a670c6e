// Finding elements and reading events, with the types that the scripts need.

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T} */
export const one = (selector, root = document) => root.querySelector(selector);

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** @param {string} html Nothing in it is loaded or run. */
export const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html });

/**
 * The element that an event happened in, if it matches.
 * @type {<T extends Element = HTMLElement>(event: Event, selector: string) => T}
 */
export const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * On a keyboard of another alphabet, the Latin letter that is printed on the same key.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const isOtherAlphabet = /^([^\p{Script=Latin}\p{ASCII}]|Process)$/u.test(key) && code.startsWith("Key");
  return (isOtherAlphabet ? code.slice(3) : key).toLowerCase();
}
