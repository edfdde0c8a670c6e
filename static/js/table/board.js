// The board's form.

import { one } from "../dom.js";

/** @type {HTMLFormElement} */
export const board = one("#board");

/** @param {string} name Of a preference, as in `data-one-tap`. */
export const prefers = (name) => document.documentElement.hasAttribute(`data-${name}`);

/** @param {string} text Such as "QH-QS 7C-7D". */
export const readGroups = (text = "") => text.split(" ").filter(Boolean).map((group) => group.split("-"));
