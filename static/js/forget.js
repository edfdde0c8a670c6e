// The browser's half of Delete everything. It follows the server's half, and never goes alone.

import { ownerOf, ownKey, player } from "./player.js";

/** Holds the stamp of a history whose deletion was asked for, until the answer is known. */
const ASKED = "wishdeck-deleting";

/** Storage can be blocked or full. Then there is nothing to forget, or no room for the note. */
function quietly(/** @type {() => unknown} */ use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export function expectDeletion(/** @type {string} */ stamp) {
  quietly(() => localStorage.setItem(ownKey(ASKED), stamp));
}

export function expectNoDeletion() {
  quietly(() => localStorage.removeItem(ownKey(ASKED)));
}

/** @param {string} owner Their moves must not make a new history meanwhile. */
export const isBeingDeleted = (owner) => Object.keys(localStorage).some((key) => key.startsWith(ASKED) && ownerOf(key) === owner);

/** What the device's other players keep is left alone. */
export function forget(owner = player) {
  quietly(() => {
    for (const storage of [sessionStorage, localStorage]) {
      for (const key of Object.keys(storage)) if (key.startsWith("wishdeck") && ownerOf(key) === owner) storage.removeItem(key);
    }
  });
  quietly(() => caches.delete(`wishdeck-kept:${owner}`).catch(() => {})); // The service worker's.
}

/** If the answer was lost, asks the server whether that history is still there. */
async function settle() {
  const kept = /** @type {[string, string][]} */ (quietly(() => Object.entries(localStorage)) ?? []);
  for (const [key, asked] of kept.filter(([key]) => key.startsWith(ASKED))) {
    const headers = { "Wishdeck-Player": ownerOf(key) };
    const answer = await fetch("/data/stamp", { headers }).catch(() => Response.error());
    if (!answer.ok) return;
    const stamp = await answer.text();
    if (stamp && stamp === asked) localStorage.removeItem(key);
    else forget(ownerOf(key));
  }
}

settle();
addEventListener("online", settle);
