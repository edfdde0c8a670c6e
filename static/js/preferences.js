// A preference takes effect as it is switched, and goes back if it cannot be saved.

import { all, byId } from "./dom.js";
import { GIVE_UP_AFTER, isOurs } from "./failures.js";
import { playerHeader } from "./player.js";
import { announce } from "./speak.js";
import { word } from "./words.js";

const form = byId("preferences");
const page = document.documentElement;

/** @type {Map<string, string>} The values on their way to the server, by field. */
const saving = new Map();

/** @type {(name: string) => HTMLInputElement[]} */
const fieldsOf = (name) => all(`[name="${name}"]`, form);

/** @type {(name: string) => string} "" for a switch that is off. */
const chosen = (name) => fieldsOf(name).find((field) => field.checked)?.value ?? "";

// No field waits for another, so the next page is drawn with them all. Changes to one field go in
// turn, or an earlier one could arrive last.
form?.addEventListener("change", async ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  apply(name);
  if (saving.has(name)) return;
  let isSaved = false;
  while (saving.get(name) !== chosen(name)) {
    isSaved = await send(name);
    if (isSaved) fieldsOf(`was-${name}`)[0].value = saving.get(name);
  }
  saving.delete(name);
  byId(`unsaved-${name}`)?.remove();
  if (!isSaved) return revert(name);
  announce(word("saved"));
  document.dispatchEvent(new CustomEvent("preference:saved"));
});

addEventListener("pagehide", () => {
  for (const [name, value] of saving) if (value !== chosen(name)) send(name);
});

/**
 * Only this field is sent, for the rest of the form may be older than what is stored. The request
 * outlives the page.
 * @param {string} name
 */
async function send(name) {
  saving.set(name, chosen(name));
  const body = new URLSearchParams({ shown: name });
  if (chosen(name)) body.set(name, chosen(name));
  const headers = { "HX-Request": "true", ...playerHeader };
  const request = { method: "POST", body, headers, keepalive: true, signal: AbortSignal.timeout(GIVE_UP_AFTER) };
  const answer = await fetch(form.getAttribute("action"), request).catch(() => Response.error());
  return answer.status === 204 && isOurs(answer.headers);
}

/** The styles and the other scripts read preferences from <html>. @param {string} name */
function apply(name) {
  const attribute = `data-${name.replaceAll("_", "-")}`;
  if (fieldsOf(name)[0].type === "radio") page.setAttribute(attribute, chosen(name));
  else page.toggleAttribute(attribute, Boolean(chosen(name)));
  document.dispatchEvent(new CustomEvent("preference:change", { detail: { name } }));
}

/** Puts back the value that was last saved, and says so beside it. @param {string} name */
function revert(name) {
  const [{ value }] = fieldsOf(`was-${name}`);
  for (const field of fieldsOf(name)) field.checked = field.value === value;
  apply(name);
  const warning = Object.assign(document.createElement("p"), { id: `unsaved-${name}`, className: "callout warning unsaved" });
  warning.append(word("unsaved"));
  fieldsOf(name)[0].closest(".switch, .chooser").after(warning);
  announce(word("unsaved"));
}
