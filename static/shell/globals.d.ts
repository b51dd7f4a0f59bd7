// The scripts in this folder share one scope: crates/bundle joins them, with loader.js
// last. They are classic scripts because a sandboxed frame cannot load modules.

/** A binary file of the site. */
interface Download {
  name: string;
  size: number;
  /** The scripts `embedded`-0.js, -1.js and so on each add a piece of it to `carrotEmbedded`. */
  embedded: string;
  pieces: number;
}

interface Manifest {
  file: string;
  /** The name under the app's icon. */
  title: string;
}

/** This build's files, written by crates/bundle. */
declare const FILES: {
  wasm: Download;
  font: Download;
  /** By the pack's name. */
  packs: Record<string, Download | undefined>;
  /** The names of each voice's packs, in the order in which they are needed, by language. */
  voices: Record<string, string[] | undefined>;
  /** By language. */
  manifests: Record<string, Manifest | undefined>;
  /** Null in a development build, which must never be served from a cache. */
  worker: string | null;
};

/** Pieces of files as base64, by the names of their scripts, for a page that cannot fetch. */
declare var carrotEmbedded: Record<string, string | undefined> | undefined;

/** The clips of a voice's pack, by their phrases. A pack of drawings has none. */
type PackFiles = Record<string, Uint8Array>;

/** Starts the game; defined by the bindings that wasm-bindgen writes. */
declare const wasm_bindgen: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

type InstallNews = "installable" | "install-by-hand" | "installed";

/**
 * "ready": the game and the chosen voice, if any, are on the device. "storing": not yet, and the
 * shell keeps trying. "impossible": a frame, a portal, plain HTTP, or blocked or full storage.
 */
type OfflineState = "ready" | "storing" | "impossible";

/** All that the Rust code knows of the shell. */
declare var carrotShell: {
  /** The first screen has been drawn. */
  started(): void;
  /** Calls back with each piece of news, past and future. */
  watchInstalling(callback: (news: InstallNews) => void): void;
  /** Calls back with the present state and then with each change, always in a microtask. */
  watchOffline(callback: (state: OfflineState) => void): void;
  /** Opens the browser's install dialog, after "installable". */
  install(): void;
  /**
   * Loads static/packs/`name` once, and adds its drawings to the page. Stays pending, and keeps
   * trying, until the pack has arrived. Rejects only if there is no such pack.
   */
  loadPack(name: string): Promise<void>;
  /** Says which language's recording to load after the first screen, and to store; "" for none. */
  setVoice(language: string): void;
  /**
   * Decodes a phrase's clip, once its part has arrived. Rejects if there is no such clip, or if the
   * last try for its part has failed.
   */
  loadClip(language: string, phrase: string, context: AudioContext): Promise<AudioBuffer>;
  /** A new release may take over, and reload the page, only while this is true. */
  setBetweenGames(between: boolean): void;
  /** Whether the shell has just reloaded the page in order to switch to a new release. */
  reloadedForUpdate: boolean;
  /** Whether Play was pressed on the loading picture. */
  playWasPressed: boolean;
};

/** Only in a portal's package, from its script in `portals/`. */
declare var carrotPortal:
  | {
      /** The game starts after this. It never rejects, and takes a few seconds at most. */
      connected: Promise<unknown>;
      /** The player's language, if the portal has said. */
      language(): string | undefined;
      /** Takes the place of `localStorage`. */
      storage: Pick<Storage, "getItem" | "setItem" | "removeItem">;
      /** The first screen can be touched. */
      ready(): void;
      /** Whether a game or a puzzle is being played. */
      setPlaying(isPlaying: boolean): void;
      /** Calls back at once, and whenever the portal pauses or resumes the game. */
      watchPause(callback: (isPaused: boolean) => void): void;
    }
  | undefined;

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}

interface Navigator {
  /** Only on iOS: whether the page was opened from the home screen. */
  standalone?: boolean;
}
