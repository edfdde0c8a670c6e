// No click is lost or applied twice. htmx keeps them in line; this stamps each one as it leaves,
// and sends it again until the server answers.

import { notify } from "./speak.js";

const SLOW_AFTER = 1200;
const GIVE_UP_ATTEMPT_AFTER = 10_000;
const LONGEST_PAUSE = 4000;
const WORTH_ANOTHER_TRY = [429, 502, 503, 504];

const board = document.getElementById("board");
const waiting = new Set();

htmx.config.morphIgnore.push("data-pressed");

function onClick(name, handler) {
  board.addEventListener(name, (event) => event.target === board && handler(event.detail.ctx, event));
}

onClick("htmx:config:request", (click) => {
  waiting.add(click);
  showPressed(click.request.submitter);
});

onClick("htmx:before:request", (click, event) => {
  if (click.dropped) return event.preventDefault();
  // htmx read the form when the click was made; the answers since then have changed it.
  const { body } = click.request;
  for (const field of board.querySelectorAll("input[type=hidden]")) body.set(field.name, field.value);
  body.set("click", crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0"));
  click.fetch = fetchUntilAnswered;
});

onClick("htmx:after:request", (click) => {
  const { status } = click.response;
  // The clicks behind this one were aimed at a table that is not to be.
  if ((status >= 400 && status !== 422) || click.hx.redirect) {
    for (const later of waiting) later.dropped = true;
  }
});

onClick("htmx:finally:request", (click) => {
  waiting.delete(click);
  showPressed(click.request.submitter);
});

// The second half of a double tap may land on what the first brought: it must not sweep a win away,
// nor give up the game that Wish Again has just dealt.
board.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("#celebration, [data-action=new]")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

/** A button looks pressed from the click to its answer. Two clicks on a card cancel out. */
function showPressed(button) {
  const clicks = [...waiting].filter((click) => click.request.submitter === button).length;
  button?.toggleAttribute("data-pressed", button.matches(".card") ? clicks % 2 === 1 : clicks > 0);
}

async function fetchUntilAnswered(url, request) {
  const slow = setTimeout(() => notify("Still waiting for the connection…"), SLOW_AFTER);
  for (let pause = 400; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
    const answer = await attempt(url, request);
    clearTimeout(slow);
    if (answer && !WORTH_ANOTHER_TRY.includes(answer.status)) {
      notify("");
      return answer;
    }
    const isOurs = answer?.headers.get("Content-Type")?.startsWith("text/plain");
    notify(isOurs ? await answer.text() : "No connection. Your move is kept, and play goes on when it returns.");
    await new Promise((resume) => {
      setTimeout(resume, pause);
      window.ononline = resume;
    });
  }
}

async function attempt(url, request) {
  try {
    const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(GIVE_UP_ATTEMPT_AFTER) });
    // Read it whole here, so that a line that drops half-way is tried again too.
    return new Response(await answer.text(), answer);
  } catch {
    return null;
  }
}
