// A preference takes effect as it is switched, and goes back if it cannot be saved.

import { all, byId, one } from "./dom.js";
import { announce } from "./speak.js";

const form = byId("preferences");
const page = document.documentElement;
const UNSAVED = "That was not saved, so it has gone back. Please try again.";

/** @type {Map<HtmxContext, { name: string, value: string }>} */
const saving = new Map();

/** @type {(name: string) => HTMLInputElement[]} */
const fieldsOf = (name) => all(`[name="${name}"]`, form);

/** @type {(name: string) => string} "" for a switch that is off. */
const chosen = (name) => fieldsOf(name).find((field) => field.checked)?.value ?? "";

/** The styles and the other scripts read preferences from <html>. @param {string} name */
function apply(name) {
  if (name.startsWith("kind-")) return;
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
  one(".unsaved", form)?.remove();
  const warning = Object.assign(document.createElement("p"), { className: "callout warning unsaved", textContent: UNSAVED });
  fieldsOf(name)[0].closest(".switch, .chooser").after(warning);
  announce(UNSAVED);
}

// Only the changed field is sent: the rest of this form may be older than what is stored.
form?.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { name } = /** @type {HTMLInputElement} */ (ctx.sourceEvent.target);
  const { body } = ctx.request;
  for (const key of [...body.keys()]) if (key !== name && key !== "csrf_token") body.delete(key);
  body.set("shown", name);
  saving.set(ctx, { name, value: chosen(name) });
  apply(name);
});

form?.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const change = saving.get(ctx);
  if (!saving.delete(ctx)) return;
  if (ctx.response?.status === 204) {
    fieldsOf(`was-${change.name}`)[0].value = change.value;
    one(".unsaved", form)?.remove();
    announce("Saved.");
    byId("look")?.click();
  } else if (![...saving.values()].some(({ name }) => name === change.name)) {
    revert(change.name);
  }
});
