// A preference takes effect as it is switched; htmx saves the form meanwhile.

import { announce } from "./speak.js";

const form = document.getElementById("preferences");
const page = document.documentElement;

form?.addEventListener("change", ({ target }) => {
  if (target.name === "theme") page.dataset.theme = target.value;
  else page.toggleAttribute(`data-${target.name.replace("_", "-")}`, target.checked);
});

form?.addEventListener("htmx:after:request", (event) => {
  if (event.detail.ctx.response.status >= 400) return;
  announce("Saved.");
  document.getElementById("look")?.click();
});
