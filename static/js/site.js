// What every page does.

import { within } from "./dom.js";
import "./failures.js";
import "./forget.js";
import "./keeping.js";
import "./preferences.js";
import "./share.js";
import "./sheets.js";
import "./table/delivery.js";

// The server needs the time zone to know when the player's day ends.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `wishdeck-zone=${zone}; path=/; max-age=34560000; samesite=lax${secure}`;

// Of several first tabs, the first to run decides who the newcomer is: see device_cookie.py.
const pin = document.querySelector("meta[name=wishdeck-newcomer]")?.getAttribute("data-cookie");
if (pin && !document.cookie.includes(`${pin.split("=")[0]}=`)) document.cookie = `${pin}; path=/; samesite=lax${secure}`;

// A tablet may have a keyboard too, which shows when a key is pressed outside a text field.
addEventListener("keydown", (event) => within(event, "input:not([type=checkbox]), textarea") || document.documentElement.toggleAttribute("data-keyboard", true));

// A page restored by Back would show the game as it was, not as it is.
addEventListener("pageshow", (event) => event.persisted && location.reload());
