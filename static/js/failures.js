// A failed request says so and leaves the page as it is. htmx alone would swap the error in.

import { notify } from "./speak.js";

const SHOWN_FOR = 10_000;

document.addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  const type = response.headers.get("Content-Type") ?? "";
  // 409 and 422 may carry the true fragment, with their own word of explanation.
  const isFragment = [409, 422].includes(response.status) && type.startsWith("text/html");
  if (response.status < 400 || isFragment) return;
  event.preventDefault();
  const isOurs = type.startsWith("text/plain") && text.length < 400;
  notify(isOurs ? text : "That did not go through. Please try again.", SHOWN_FOR);
});

document.addEventListener("htmx:error", () => {
  notify("Wishdeck cannot be reached. Please try again.", SHOWN_FOR);
});
