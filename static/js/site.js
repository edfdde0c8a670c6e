// What every page does.

import "./failures.js";
import "./forget.js";
import "./preferences.js";
import "./share.js";
import "./sheets.js";

// The server needs the time zone to know when the player's day ends.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `wishdeck-zone=${zone}; path=/; max-age=34560000; samesite=lax${secure}`;

// A page restored by Back would show the game as it was, not as it is.
addEventListener("pageshow", (event) => event.persisted && location.reload());
