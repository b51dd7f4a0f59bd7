// Loads the packs that crates/bundle/src/pack.rs writes.
/* exported loadPack, tryPack */

const NEWLINE = 10;

/**
 * The packs that have arrived or are on their way.
 * @type {Map<string, Promise<PackFiles>>}
 */
const packs = new Map();

/** @param {string} name */
async function loadPack(name) {
  if (!FILES.packs[name]) throw new Error(`there is no pack named ${name}`);
  await keepTrying(() => tryPack(name));
}

/**
 * Rejects if the download fails or stalls, and may then be called again.
 * @param {string} name
 */
function tryPack(name) {
  const file = /** @type {Download} */ (FILES.packs[name]);
  const pack = packs.get(name) || downloadUnlessStalled(file, unpack).then(addDrawings);
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  return pack;
}

/** @param {Uint8Array} bytes */
function unpack(bytes) {
  let offset = bytes.indexOf(NEWLINE) + 1;
  /** @type {{ art: string, files: [name: string, size: number][] }} */
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  /** @type {PackFiles} */
  const files = {};
  for (const [file, size] of header.files) {
    files[file] = bytes.subarray(offset, offset + size);
    offset += size;
  }
  return { art: header.art, files };
}

/** @param {ReturnType<typeof unpack>} pack */
function addDrawings({ art, files }) {
  elementById("art").insertAdjacentHTML("beforeend", art);
  return files;
}
