// Loads the narrator's recording, which crates/bundle/src/voice.rs writes as a few packs.
/* exported chosenVoice, loadClip, setVoice, startVoice */

/** The language whose recording is wanted, or "" for none. */
let chosenVoice = "";
let mayLoadVoice = false;
/**
 * The parts of each voice that has been asked for.
 * @type {Map<string, Promise<PackFiles>[]>}
 */
const voices = new Map();

/** @param {string} language */
function setVoice(language) {
  if (language === chosenVoice) return;
  chosenVoice = language;
  doubtOfflineCopy();
  if (mayLoadVoice) startVoice();
}

function startVoice() {
  mayLoadVoice = true;
  loadVoice(chosenVoice);
  storeFiles();
}

/**
 * Each part waits for the one before it, so the story's lines come first. After a failure the
 * parts stay rejected until the next try, so that the device's voice can stand in at once.
 * @param {string} language
 */
function loadVoice(language, earlierFailures = 0) {
  const known = voices.get(language);
  if (known) return known;
  /** @type {Promise<PackFiles>} */
  let last = Promise.resolve({});
  const parts = (FILES.voices[language] || []).map(
    (name) => (last = last.then(() => tryPack(name))),
  );
  voices.set(language, parts);
  last.catch(async () => {
    await nextChance(earlierFailures);
    voices.delete(language);
    if (language === chosenVoice) loadVoice(language, earlierFailures + 1);
  });
  return parts;
}

/**
 * Nothing keeps the decoded sound, which is some sixty times the size of its MP3.
 * @param {string} language
 * @param {string} phrase
 * @param {AudioContext} context
 */
async function loadClip(language, phrase, context) {
  for (const part of loadVoice(language)) {
    const clip = (await part)[phrase];
    // A copy, because decoding a sound detaches the buffer that holds it.
    if (clip) return context.decodeAudioData(clip.slice().buffer);
  }
  throw new Error(`there is no clip of "${phrase}"`);
}
