// Gets the wasm and the font: by fetch where that works, and otherwise (a sandboxed frame,
// a file on disk, a host that refuses the type) from a script that carries them as base64.
/* exported compileGame, hasNoOrigin, isSingleFile, loadFont */

const isOnDisk = location.protocol === "file:";
const hasNoOrigin = isOnDisk || self.origin === "null";
/** In the one-file package the copies come before the shell. */
const isSingleFile = Boolean(self.carrotEmbedded);

/** @type {Promise<unknown> | undefined} */
let embeddedScript;

/** @param {"wasm" | "font"} file */
async function readEmbedded(file) {
  if (!self.carrotEmbedded) {
    embeddedScript =
      embeddedScript ||
      new Promise((resolve) => {
        const script = document.createElement("script");
        script.src = FILES.embedded;
        script.onload = script.onerror = resolve;
        document.head.append(script);
      });
    await embeddedScript;
  }
  if (!self.carrotEmbedded) throw new Error(`could not download ${FILES[file]}`);
  const text = atob(self.carrotEmbedded[file]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {"wasm" | "font"} file */
async function download(file) {
  const canFetch = !self.carrotEmbedded && !isOnDisk;
  const response = canFetch && (await fetch(FILES[file]).catch(() => undefined));
  return response && response.ok ? response : new Response(await readEmbedded(file));
}

async function compileGame() {
  const response = await download("wasm");
  // Compiling while downloading is refused under any other type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** A font given as bytes needs neither CORS nor a `font-src` in the host's policy. */
async function loadFont() {
  const response = await download("font");
  const face = new FontFace("Carrot", await response.arrayBuffer(), { weight: "100 900" });
  document.fonts.add(await face.load());
}
