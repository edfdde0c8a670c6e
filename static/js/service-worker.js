// Keeps the pages and files that keeping.js names, in a cache for each player, and shows them when
// Wishdeck cannot be reached. Forms and downloads never pass through it.

/** @typedef {{path: string, version: string, use: "page" | "table" | "ahead" | "sheet"}} Page */
/** @typedef {{player: string, players: string[], pages?: Page[], files?: string[]}} Plan */

const worker = /** @type {ServiceWorkerGlobalScope & {offlineFiles: string[], downloads: string[]}} */ (/** @type {unknown} */ (self));
const SHARED = "wishdeck-offline";
const OWN = "wishdeck-kept:";
const [NO_CONNECTION] = worker.offlineFiles;
/** Not an address: under this name the shared cache holds the tag of whoever is playing. */
const PLAYING = "/offline/playing";
const VERSION = "Wishdeck-Version";
/** A weak signal may neither answer nor fail. After so long, a kept page is better than none. */
const PATIENCE = 4000;
/** As in keeping.py. */
const MOST_AT_ONCE = 12;

let keeping = Promise.resolve();

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(SHARED).then((cache) => cache.addAll(worker.offlineFiles)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const tidying = caches.open(SHARED).then((cache) => dropAllBut(cache, [PLAYING, ...worker.offlineFiles]));
  // A preload would ask for every download twice.
  event.waitUntil(Promise.all([tidying, worker.registration.navigationPreload?.disable()]));
});

worker.addEventListener("message", (event) => {
  const plan = event.data; // Or only the player whose page has opened.
  if (plan.players) keeping = keeping.then(() => keep(plan)).catch(() => {}); // The next page asks again.
  event.waitUntil(plan.players ? keeping : notePlaying(plan.player));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || worker.downloads.includes(pathname)) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (pathname.startsWith("/static/")) event.respondWith(file(request));
  else if (pathname.endsWith("/rules")) event.respondWith(sheet(request, pathname));
});

/** A deal ahead opens at once, the first time. @type {(request: Request, path: string) => Promise<Response>} */
async function page(request, path) {
  const player = await (await find(PLAYING, SHARED))?.text();
  const ahead = await find(keyOf(path, "ahead"), OWN + player);
  if (ahead) {
    const cache = await caches.open(OWN + player);
    await Promise.all([cache.put(path, ahead.clone()), cache.delete(keyOf(path, "ahead"))]).catch(() => {});
    return ahead;
  }
  const kept = await find(path, OWN + player);
  const answer = await reach(request, Boolean(kept));
  const whose = answer?.headers.get("Wishdeck-Player");
  if (whose && whose !== player) await notePlaying(whose);
  return answer ?? kept ?? (await find(NO_CONNECTION, SHARED)) ?? Response.error();
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function sheet(request, path) {
  const kept = await find(keyOf(path, "sheet"), OWN + request.headers.get("Wishdeck-Player"));
  return kept ? ((await reach(request, true)) ?? kept) : fetch(request);
}

/** @param {Request} request */
const file = async (request) => (await find(request.url)) ?? fetch(request);

/**
 * Nothing, if there is no connection or a proxy says that Wishdeck is down.
 * @type {(request: Request, isImpatient: boolean) => Promise<Response | undefined>}
 */
async function reach(request, isImpatient) {
  const tooLate = new Promise((resolve) => isImpatient && setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fetch(request).catch(() => {}), tooLate]);
  return answer?.status >= 500 && !answer.headers.has("Wishdeck-Release") ? undefined : answer;
}

/** Files come before pages, and nothing goes until all has come, so every kept page is whole. @param {Plan} plan */
async function keep({ player, players, pages, files = [] }) {
  const staying = players.filter((tag) => pages || tag !== player).map((tag) => OWN + tag);
  for (const name of await caches.keys()) if (name.startsWith(OWN) && !staying.includes(name)) await caches.delete(name);
  if (!pages) return;
  if (!(await find(PLAYING, SHARED))) await notePlaying(player);
  await worker.clients.claim();
  const cache = await caches.open(OWN + player);
  for (const path of files) if (!(await find(path, OWN + player))) await cache.put(path, await fetchFile(path));
  /** @type {Page[]} */
  const tables = [];
  for (const page of pages) {
    if ((await find(keyOf(page.path, page.use), OWN + player))?.headers.get(VERSION) === page.version) continue;
    if (page.use === "table" || page.use === "ahead") tables.push(page);
    else await keepPage(cache, player, page);
  }
  while (tables.length) await keepTables(cache, player, tables.splice(0, MOST_AT_ONCE));
  await dropAllBut(cache, [...files, ...pages.flatMap(({ path, use }) => [path, keyOf(path, use)])]);
}

/** A Wi-Fi login page may answer in a file’s place. @param {string} path */
async function fetchFile(path) {
  const answer = await fetch(path);
  if (!answer.ok || answer.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`not ours: ${path}`);
  return answer;
}

/** @type {(cache: Cache, player: string, page: Page) => Promise<void>} */
async function keepPage(cache, player, page) {
  const answer = await fetchTheirs(page.path, player, page.use === "sheet" ? { "HX-Request": "true" } : {});
  await store(cache, page, await answer.text(), answer.headers);
}

/** @type {(cache: Cache, player: string, tables: Page[]) => Promise<void>} */
async function keepTables(cache, player, tables) {
  const answer = await fetchTheirs(`/offline/tables?${new URLSearchParams(tables.map(({ path }) => ["table", path]))}`, player);
  /** @type {string[][]} */
  const rows = await answer.json();
  for (const [index, table] of tables.entries()) await store(cache, table, rows.map((slices) => slices[index]).join(""), answer.headers);
}

/** @type {(path: string, player: string, more?: Record<string, string>) => Promise<Response>} */
async function fetchTheirs(path, player, more) {
  const headers = { "Wishdeck-Player": player, "Wishdeck-Keeping": "true", ...more };
  const answer = await fetch(path, { headers, signal: AbortSignal.timeout(4 * PATIENCE) });
  if (!answer.ok || answer.headers.get("Wishdeck-Player") !== player) throw new Error(`not theirs: ${path}`);
  return answer;
}

/** @type {(cache: Cache, page: Page, html: string, sent: Headers) => Promise<void>} */
function store(cache, { path, version, use }, html, sent) {
  const headers = new Headers(sent);
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  headers.set("Content-Type", "text/html; charset=utf-8");
  headers.set(VERSION, version);
  return cache.put(keyOf(path, use), new Response(html, { headers }));
}

/** @type {(path: string, use: Page["use"]) => string} */
const keyOf = (path, use) => (use === "ahead" || use === "sheet" ? `${path}?${use}` : path);

/** Blocked storage must not cost a page. @type {(key: string, cacheName?: string) => Promise<Response | undefined>} */
const find = (key, cacheName) => caches.match(key, { cacheName, ignoreVary: true }).catch(/** @returns {undefined} */ () => undefined);

/** @param {string} player */
const notePlaying = (player) => caches.open(SHARED).then((cache) => cache.put(PLAYING, new Response(player))).catch(() => {});

/** @type {(cache: Cache, keys: string[]) => Promise<void>} */
async function dropAllBut(cache, keys) {
  const wanted = keys.map((key) => new URL(key, location.href).href);
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}
