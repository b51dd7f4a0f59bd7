// Gets the wasm, the font and the packs: by fetch where that works, and otherwise (a sandboxed
// frame, a file on disk, a host that refuses the type) from scripts that hold them as base64.
/* exported download, downloadUnlessStalled, hasNoOrigin, isTopLevelSite, watchForStall */

/** A download has stalled if it makes no progress for this long. */
const STALL_MS = 15000;

const isOnDisk = location.protocol === "file:";
const hasNoOrigin = isOnDisk || self.origin === "null";
/** In the one-file package the embedded copies come before the shell. */
const isSingleFile = Boolean(self.carrotEmbedded);
/** Only such a page installs and stores itself: never a frame, a file or a portal. */
const isTopLevelSite = self === top && !hasNoOrigin && !isSingleFile && !self.carrotPortal;

/**
 * The files asked for so far. A second request for one bypasses the browser's cache, which may
 * hold a short copy, or make it wait for the first.
 * @type {Set<string>}
 */
const requested = new Set();

/**
 * Tries each way to get a file, until one gives bytes of the right size that `decode` accepts.
 * @template T
 * @param {Download} file
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} decode
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function download(file, decode, onProgress, signal) {
  const fetchCount = isSingleFile || isOnDisk ? 0 : 2;
  for (let attempt = 0; attempt < fetchCount; attempt++) {
    const cache = requested.has(file.name) ? "reload" : "default";
    requested.add(file.name);
    const response = await fetch(file.name, { cache, signal }).catch(() => undefined);
    if (!response) break;
    try {
      return await decode(await collect(file, readBody(response), onProgress));
    } catch (error) {
      console.warn(error);
    }
  }
  return decode(await collect(file, readEmbedded(file, signal), onProgress));
}

/**
 * Like `download`, but gives up on a stall.
 * @template T
 * @param {Download} file
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} decode
 * @returns {Promise<T>}
 */
function downloadUnlessStalled(file, decode) {
  return new Promise((resolve, reject) => {
    const controller = new AbortController();
    const stall = watchForStall(() => {
      controller.abort();
      // The request for a script cannot be aborted.
      reject(new Error(`${file.name} has stalled`));
    });
    download(file, decode, stall.restart, controller.signal).then(resolve, reject).then(stall.stop);
  });
}

/** @typedef {() => Promise<Uint8Array | undefined>} Reader Gives each next piece of a file. */

/**
 * @param {Download} file
 * @param {Reader} read
 * @param {(share: number) => void} onProgress
 */
async function collect(file, read, onProgress) {
  const bytes = new Uint8Array(file.size);
  let received = 0;
  for (let piece = await read(); piece; piece = await read()) {
    if (received + piece.length > file.size) throw new Error(`${file.name} is too long`);
    bytes.set(piece, received);
    received += piece.length;
    onProgress(received / file.size);
  }
  if (received < file.size) throw new Error(`${file.name} is missing or cut short`);
  return bytes;
}

/**
 * @param {Response} response
 * @returns {Reader}
 */
function readBody(response) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const body = response.body.getReader();
  return async () => (await body.read()).value;
}

/**
 * Asks for one script ahead, so that the link is never idle and yet progress is steady.
 * @param {Download} file
 * @param {AbortSignal} [signal]
 * @returns {Reader}
 */
function readEmbedded(file, signal) {
  let index = 0;
  const loadNext = async () => {
    if (index === file.pieces || (signal && signal.aborted)) return undefined;
    const name = `${file.embedded}-${index++}.js`;
    const findPiece = () => self.carrotEmbedded && self.carrotEmbedded[name];
    if (!findPiece()) await runScript(name);
    return findPiece();
  };
  let ahead = loadNext();
  return async () => {
    const current = ahead;
    ahead = loadNext();
    const base64 = await current;
    return base64 ? fromBase64(base64) : undefined;
  };
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Resolves when the script has run or failed.
 * @param {string} name
 */
async function runScript(name) {
  const script = document.createElement("script");
  script.src = requested.has(name) ? `${name}?retry=${Date.now()}` : name;
  requested.add(name);
  // A script cut short, or a page in its place, does not parse. That is only a failed download.
  const ignoreOwn = (/** @type {Event} */ error) => {
    if (document.currentScript === script) error.preventDefault();
  };
  addEventListener("error", ignoreOwn);
  document.head.append(script);
  await new Promise((resolve) => (script.onload = script.onerror = resolve));
  removeEventListener("error", ignoreOwn);
  script.remove();
}

/**
 * Calls `onStall` if too long passes without a call of `restart` or `stop`.
 * @param {() => void} onStall
 */
function watchForStall(onStall) {
  let timer = setTimeout(onStall, STALL_MS);
  const stop = () => clearTimeout(timer);
  const restart = () => {
    stop();
    timer = setTimeout(onStall, STALL_MS);
  };
  return { restart, stop };
}
