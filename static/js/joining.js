// The browser's half of joining two histories. One player's tag goes, so their unsent moves and
// their wishes move to the other's.

import { ownerOf, ownKey, player } from "./player.js";

/** Holds the tag that would go and the one that would stay, until the answer is known. */
const ASKED = "wishdeck-joining";
const WORTH_MOVING = /^wishdeck-(outbox|tables|wish|open-wish)/;

/** @param {string} guest */
export function expectJoining(guest) {
  try {
    localStorage.setItem(ASKED, JSON.stringify([player, guest]));
  } catch {
    // Storage can be blocked, and then it holds nothing to move.
  }
}

/** Two lists become one. Otherwise what the other player has stands. @type {(key: string, owner: string) => void} */
function handOver(key, owner) {
  const [name, ...page] = key.split("#");
  const theirKey = [ownKey(name.replace(/:[0-9a-f]{8}$/, ""), owner), ...page].join("#");
  const [ours, theirs] = [localStorage.getItem(key), localStorage.getItem(theirKey)];
  const areLists = theirs && !name.includes("open-wish") && theirs.startsWith("[");
  localStorage.setItem(theirKey, areLists ? JSON.stringify([...JSON.parse(theirs), ...JSON.parse(ours)]) : (theirs ?? ours));
  localStorage.removeItem(key);
}

/** The server is asked whether that player is gone, because the form may have been refused or its answer lost. */
export async function followJoining() {
  const [gone, staying] = JSON.parse(localStorage.getItem(ASKED)) ?? [];
  if (!gone) return;
  const answer = await fetch("/data/stamp", { headers: { "Wishdeck-Player": gone } });
  if (!answer.ok) return;
  if (await answer.text()) return localStorage.removeItem(ASKED);
  for (const key of Object.keys(localStorage)) if (WORTH_MOVING.test(key) && ownerOf(key) === gone) handOver(key, staying);
  localStorage.removeItem(ASKED);
}
