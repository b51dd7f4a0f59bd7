// The scripts in this folder share one scope: crates/bundle joins them in the order of
// index.html. They are classic scripts because a sandboxed frame cannot load modules.

/** The names of this build's files, written by crates/bundle. */
declare const FILES: {
  wasm: string;
  font: string;
  /** A script that sets `carrotEmbedded`. */
  embedded: string;
  /** Absent from a development build, which must never be served from a cache. */
  worker?: string;
};

/** Base64 copies of the files that a page without an origin cannot fetch. */
declare var carrotEmbedded: Record<"wasm" | "font", string> | undefined;

/** Starts the game; defined by the bindings that wasm-bindgen writes. */
declare const wasm_bindgen: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

type News = "offline-ready" | "installable" | "install-by-hand" | "installed";

/** All that the Rust code knows of the shell. */
declare var carrotShell: {
  /** The first screen has been drawn. */
  started(): void;
  /** Calls back with each piece of news, past and future. */
  watch(callback: (news: News) => void): void;
  /** Opens the browser's install dialog, after "installable". */
  install(): void;
  /** A new release may take over, and reload the page, only while this is true. */
  setBetweenGames(between: boolean): void;
};

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}

interface Navigator {
  /** Only on iOS: whether the page was opened from the home screen. */
  standalone?: boolean;
}
