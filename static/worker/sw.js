// Keeps one whole release in a cache of its own, and serves the game from it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin's caches.
const PREFIX = `carrot-valley ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  // A half-finished upload may offer another release's page, or a page for a missing file.
  const belongs =
    file === PAGE ? (await body.text()).includes(RELEASE.id) : !body.type.startsWith("text/html");
  if (!response.ok || !belongs) throw new Error(`${file} is not of release ${RELEASE.id}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Nothing is stored until everything has arrived. */
async function storeRelease() {
  const responses = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((file, index) => cache.put(file, responses[index])));
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {string} file */
const stored = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });

/** A neighbour on the origin may have emptied the cache. */
async function checkFiles() {
  if (!(await Promise.all(RELEASE.files.map(stored))).every(Boolean)) await storeRelease();
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(dropOldReleases)),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check-files") {
    event.waitUntil(checkFiles().then(() => event.source?.postMessage("offline-ready")));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0].slice(SCOPE.length) || PAGE;
  if (request.method === "GET" && request.url.startsWith(SCOPE) && RELEASE.files.includes(file)) {
    event.respondWith(stored(file).then((response) => response ?? fetch(request)));
  }
});
