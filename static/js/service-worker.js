// Shows our own page when a page cannot be fetched. It keeps nothing else, and answers nothing else.

const worker = /** @type {ServiceWorkerGlobalScope & {offlineFiles: string[]}} */ (/** @type {unknown} */ (self));
const CACHE = "wishdeck-offline";
const [PAGE, ...FILES] = worker.offlineFiles.map((path) => new URL(path, location.href).href);

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOlderFiles(), worker.registration.navigationPreload?.enable()]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  /** @param {string} url */
  const kept = async (url) => (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
  if (request.mode === "navigate" && request.method === "GET") {
    const page = Promise.resolve(event.preloadResponse).then((preloaded) => preloaded ?? fetch(request));
    event.respondWith(page.catch(() => kept(PAGE)));
  } else if (FILES.includes(request.url)) {
    event.respondWith(kept(request.url));
  }
});

async function dropOlderFiles() {
  const cache = await caches.open(CACHE);
  const older = (await cache.keys()).filter(({ url }) => url !== PAGE && !FILES.includes(url));
  await Promise.all(older.map((request) => cache.delete(request)));
}
