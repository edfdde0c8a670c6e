// A page that shows today loads again when it finds that the day has changed.

import { today } from "./kept.js";

const ONE_MINUTE = 60_000;
const shown = today();

function look() {
  if (!document.hidden && navigator.onLine && today() !== shown) location.reload();
}

document.addEventListener("visibilitychange", look);
for (const waking of ["focus", "online"]) addEventListener(waking, look);
setInterval(look, ONE_MINUTE);
