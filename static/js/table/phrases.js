// Putting the page's nouns into its sentences, in the forms that a translation asks for, as app/i18n.py does.

import { deal } from "./deal.js";

/** @typedef {{forms: import("./deal.js").Forms, fields: Fields}} Phrase */
/** @typedef {Record<string, Phrase | string | number>} Fields */

/** @type {(name: string, fields?: Fields) => Phrase} */
export const noun = (name, fields = {}) => ({ forms: deal.nouns[name], fields });

/** @type {(name: string, fields?: Fields) => string} */
export const say = (name, fields = {}) => fill(deal.words[name], fields, true);

/** @type {(name: string, count: number, fields?: Fields) => string} */
export function counted(name, count, fields) {
  const [texts, byCount] = deal.plurals[name];
  return fill(texts[Number(byCount[count])], { count, ...fields }, true);
}

/** @param {string[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(deal.words.gap);
/** @param {string[]} facts */
export const labelOf = (...facts) => facts.join(deal.words.comma);
/** @param {string} text */
export const capital = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @type {(items: Phrase[]) => Phrase} */
export function listed(items) {
  const [first, middle, last] = deal.lists.more;
  /** @param {number} index */
  const before = (index) => (items.length === 2 ? deal.lists.two : index === 1 ? first : index === items.length - 1 ? last : middle);
  const pattern = items.map((_, index) => `${index ? before(index) : ""}{${index}:*}`).join("");
  return { forms: { "": pattern }, fields: Object.fromEntries(items.entries()) };
}

/**
 * `dat` is a form that the noun's translation names, and `m=lo/f=la` chooses by its gender.
 * @type {(value: Fields[string], form?: string) => string}
 */
export function inForm(value, form = "") {
  if (form.includes("=")) {
    const choices = form.split("/").map((choice) => choice.split("="));
    return (choices.find(([gender]) => gender === genderOf(value)) ?? choices[0])[1];
  }
  if (typeof value !== "object") return String(value);
  return fill((value.forms[form.trim()] ?? value.forms[""]).replaceAll("*", form), value.fields, false);
}

/** @type {(value: Fields[string]) => string | undefined} */
const genderOf = (value) => (typeof value === "object" ? (value.forms.gender ?? Object.values(value.fields).map(genderOf).find(Boolean)) : undefined);

/** @type {(pattern: string, fields: Fields, isSentence: boolean) => string} */
function fill(pattern, fields, isSentence) {
  return pattern.replace(/\{(\w+):?([^}]*)\}/g, (_, name, form, at) => {
    const text = inForm(fields[name], form);
    return isSentence && typeof fields[name] === "object" && /(^|[.!?] |[¿¡])$/.test(pattern.slice(0, at)) ? capital(text) : text;
  });
}
