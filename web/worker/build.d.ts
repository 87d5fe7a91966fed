/** Supplied by build/site.js. `files` are all but the page and the worker. */
declare const BUILD: { id: string; wasm: string; integrity: string; files: string[] };
