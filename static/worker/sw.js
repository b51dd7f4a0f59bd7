// Keeps one whole release in a cache of its own, and serves the game from it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin's caches.
const PREFIX = `carrot-valley ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";
const FILES = [...RELEASE.core, ...RELEASE.packs, ...RELEASE.voices];
// A download needs a time limit, because no new release can take over while one is awaited.
const TIMEOUT_MS = 60_000;
const SLOW_LINK_BYTES_PER_MS = 5;

/** @param {Blob} body */
async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A half-finished upload may offer part of a file, another release's, or a page in its place.
 * @param {ReleaseFile} file
 * @param {Blob} body
 */
async function isWhole(file, body) {
  if (file.name !== PAGE && body.type.startsWith("text/html")) return false;
  switch (file.check) {
    case "sha256":
      return (await sha256(body)) === file.expected;
    case "end-mark":
      return (await body.text()).includes(file.expected);
    case "json":
      return new Response(body).json().then(Boolean, () => false);
  }
}

/**
 * @param {ReleaseFile} file
 * @param {Response | undefined} response
 */
async function checked(file, response) {
  const body = response?.ok && (await response.blob());
  if (!body || !(await isWhole(file, body))) throw new Error(`${file.name} is missing or damaged`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** @param {ReleaseFile} file */
function download(file) {
  const signal = AbortSignal.timeout(TIMEOUT_MS + Math.ceil(file.size / SLOW_LINK_BYTES_PER_MS));
  /** @param {RequestCache} cache */
  const get = async (cache) => checked(file, await fetch(file.name, { cache, signal }));
  // The page asks for a voice too, and it is too large to download twice.
  const first = get(RELEASE.voices.includes(file) ? "force-cache" : "no-cache");
  // The server may confirm a short copy in the browser's cache as unchanged.
  return first.catch(() => get("reload"));
}

/**
 * A pack that has not changed is copied from the previous release.
 * @param {ReleaseFile} file
 */
async function copyOrDownload(file) {
  const earlier = RELEASE.core.includes(file) ? undefined : await caches.match(file.name);
  return checked(file, earlier).catch(() => download(file));
}

/** @param {string} name */
const stored = (name) => caches.match(name, { cacheName: CACHE, ignoreVary: true });

/** @param {ReleaseFile[]} files */
async function missingOf(files) {
  const found = await Promise.all(files.map((file) => stored(file.name)));
  return files.filter((_, index) => !found[index]);
}

/**
 * Stores those of the files that are missing: all of them, or none.
 * @param {ReleaseFile[]} files
 */
async function store(files) {
  const missing = await missingOf(files);
  const responses = await Promise.all(missing.map(copyOrDownload));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((file, index) => cache.put(file.name, responses[index])));
}

/** @param {string} name */
const voiceOf = (name) => /(?:^|\/)voices\/(\w+)-[^/]*$/.exec(name)?.[1];

/**
 * The core is stored too, because the install may have failed to, or another app on the origin may
 * have emptied the cache. One file's failure does not stop the others.
 * @param {ReleaseFile[]} voice
 */
async function storeEverything(voice) {
  await store(RELEASE.core);
  /** @type {unknown} */
  let failure;
  const storeOne = (/** @type {ReleaseFile} */ file) =>
    store([file]).catch((error) => (failure = error));
  await Promise.all(RELEASE.packs.map(storeOne));
  for (const part of voice) await storeOne(part);
  if (failure) throw failure;
}

/**
 * The work in progress for each language. The page asks again and again until it is done.
 * @type {Map<string, Promise<void>>}
 */
const storing = new Map();

/**
 * Stores what is missing of the game and of one voice.
 * @param {string} language
 * @param {(state: string) => void} report Takes an `OfflineState` of static/shell/globals.d.ts.
 */
async function makeReady(language, report) {
  const voice = RELEASE.voices.filter(({ name }) => voiceOf(name) === language);
  try {
    if ((await missingOf([...RELEASE.core, ...RELEASE.packs, ...voice])).length > 0) {
      report("storing");
      const work =
        storing.get(language) ?? storeEverything(voice).finally(() => storing.delete(language));
      storing.set(language, work);
      await work;
    }
    report("ready");
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") report("impossible");
  }
}

const oldReleases = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function dropOldReleases() {
  await Promise.all((await oldReleases()).map((name) => caches.delete(name)));
}

/** Stores all that the release before this one has: the packs, and the voices that were used. */
async function storeUpdate() {
  const listOf = async (/** @type {string} */ name) => (await caches.open(name)).keys();
  const earlier = (await Promise.all((await oldReleases()).map(listOf))).flat();
  const languages = earlier.map(({ url }) => voiceOf(url));
  const voices = RELEASE.voices.filter(({ name }) => languages.includes(voiceOf(name)));
  await store([...RELEASE.core, ...RELEASE.packs, ...voices]);
}

// A first visit can play offline without the packs, and `makeReady` makes up for a failure here.
// An update replaces a whole release, so it must be whole too.
worker.addEventListener("install", (event) =>
  event.waitUntil(
    worker.registration.active ? storeUpdate() : store(RELEASE.core).catch(console.warn),
  ),
);

worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(dropOldReleases)),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  const voice = event.data?.storeWithVoice;
  if (typeof voice === "string") {
    event.waitUntil(makeReady(voice, (state) => event.source?.postMessage({ voice, state })));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(SCOPE.length) || PAGE;
  const isOurs = request.url.startsWith(SCOPE) && FILES.some((file) => file.name === name);
  if (request.method === "GET" && isOurs) {
    event.respondWith(stored(name).then((response) => response ?? fetch(request)));
  }
});
