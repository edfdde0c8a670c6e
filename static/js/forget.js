// The browser's half of Delete everything. It follows the server's half, and never goes alone.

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
  quietly(() => localStorage.setItem(ASKED, stamp));
}

export function expectNoDeletion() {
  quietly(() => localStorage.removeItem(ASKED));
}

export function forget() {
  quietly(() => {
    for (const storage of [sessionStorage, localStorage]) {
      for (const key of Object.keys(storage)) if (key.startsWith("wishdeck")) storage.removeItem(key);
    }
  });
}

/** If the answer was lost, asks the server whether that history is still there. */
async function settle() {
  const asked = quietly(() => localStorage.getItem(ASKED));
  if (asked === null) return;
  const answer = await fetch("/data/stamp").catch(() => Response.error());
  if (!answer.ok) return;
  const stamp = await answer.text();
  if (stamp && stamp === asked) localStorage.removeItem(ASKED);
  else forget();
}

settle();
addEventListener("online", settle);
