/** Written above sw.js by crates/bundle. The id changes whenever any file does. */
declare const RELEASE: { id: string; files: string[] };
