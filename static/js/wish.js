// The written wish. It stays in this browser, is never sent, and comes back with the win.

const KEPT = "wishdeck-wishes";
const CARRIED = "wishdeck-wish-again";
const MOST_KEPT = 20;

const board = document.getElementById("board");
const deal = location.pathname;

/** Storage can be blocked or full, and the game must go on without it. */
function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const allWishes = () => quietly(() => new Map(JSON.parse(localStorage[KEPT]))) ?? new Map();

function keep(text) {
  const wishes = allWishes();
  wishes.delete(deal);
  if (text) wishes.set(deal, text);
  quietly(() => localStorage.setItem(KEPT, JSON.stringify([...wishes].slice(-MOST_KEPT))));
}

export function showWish() {
  const wish = allWishes().get(deal) ?? "";
  const field = document.getElementById("wish-text");
  if (field) field.value ||= wish;
  const quotation = document.getElementById("written-wish");
  if (quotation) Object.assign(quotation, { textContent: `“${wish}”`, hidden: !wish });
}

board.addEventListener("input", (event) => keep(event.target.value.trim()));

// Wish Again deals at once, so a wish that did not come true goes along to the next deal.
board.addEventListener("submit", (event) => {
  if (event.submitter?.value === "new" && board.querySelector("[data-status=stuck]")) {
    quietly(() => sessionStorage.setItem(CARRIED, allWishes().get(deal) ?? ""));
  }
});

quietly(() => {
  if (sessionStorage[CARRIED]) keep(sessionStorage[CARRIED]);
  sessionStorage.removeItem(CARRIED);
});
