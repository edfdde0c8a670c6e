// Whose page this is. Several players may share the device, and so its cookies and its storage.

/** Their tag: see app/web/http/tabs.py. */
export const player = document.documentElement.dataset.player || "first";

/** For a request that htmx does not make. */
export const playerHeader = { "Wishdeck-Player": player };

/**
 * The name under which this player keeps something in the browser. A device's first player has the plain one.
 * @param {string} key
 */
export const ownKey = (key, owner = player) => (owner === "first" ? key : `${key}:${owner}`);

/** @param {string} key The tag of the player who keeps something under it. */
export const ownerOf = (key) => key.match(/:([0-9a-f]{8})(#|$)/)?.[1] ?? "first";
