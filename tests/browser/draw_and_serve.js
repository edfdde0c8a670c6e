async (presses) => {
  const { boardAfter } = await import(new URL("table/draw.js", document.querySelector("[src$='table.js']").src));
  const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const fields = (html) => Object.fromEntries([...parse(html).querySelectorAll("input[name]")].map(({ name, value }) => [name, value]));

  // These need a search or the player's history. So does the reason for a first loss, which is kinder.
  const SERVERS_OWN = "input, #offers, #review, [id^=judged], #personal, #written-wish, #store-wish, #share-win, #wish-book, #new-star, .why-stuck";
  const UNCOMPARED = /^data-(partner|spoken|tallied|takes)$/;
  function outline(node, skipped) {
    if (node.nodeType === Node.TEXT_NODE) return [node.data.trim()].filter(Boolean);
    if (node.matches?.(skipped)) return [];
    const attributes = [...(node.attributes ?? [])].filter(({ name }) => !UNCOMPARED.test(name));
    const own = attributes.map(({ name, value }) => `${node.localName} ${name}=${value.trim()}`).sort();
    return [...own, ...[...node.childNodes].flatMap((child) => outline(child, skipped))];
  }
  function difference(served, drawn, ...skipped) {
    const [server, script] = [served, drawn].map((html) => outline(parse(html), [SERVERS_OWN, ...skipped].join()));
    const at = [...server, undefined].findIndex((line, index) => line !== script[index]);
    return at < 0 ? [] : [{ server: server.slice(at, at + 3), script: script.slice(at, at + 3) }];
  }

  const first = document.querySelector("#board").innerHTML;
  const [steps, made] = [[], []];
  let html = first;
  for (const [name, value] of presses) {
    made.push({ name, value });
    const body = new URLSearchParams({ ...fields(html), [name]: value });
    const answer = await (await fetch(location.pathname, { method: "POST", body, headers: { "HX-Request": "true" } })).text();
    const drawn = boardAfter(html, fields(html), made.slice(-1));
    const voice = parse(answer).querySelector("#voice");
    const searched = [...(voice.querySelector("#finish") ? ["#voice"] : []), ...(answer.includes("try-gentle") ? ["#tools"] : [])];
    steps.push({
      press: value,
      status: drawn.status,
      said: drawn.spoken,
      spoken: voice.dataset.spoken,
      hasNews: Boolean(parse(answer).querySelector("#finish, #personal")),
      reasons: [answer, drawn.html].map((board) => parse(board).querySelector(".why-stuck")?.textContent ?? ""),
      differences: [
        ...difference(answer, drawn.html, ...searched),
        ...difference(answer, boardAfter(first, fields(first), made).html, ...searched),
        ...difference(answer, boardAfter(first, fields(answer), []).html, "#voice", ".tally", ...searched),
      ],
    });
    html = answer;
  }
  return JSON.stringify(steps);
}
