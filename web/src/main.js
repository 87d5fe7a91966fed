// Loads the program and starts it.

import { useProgram } from "quad";
import { showProgress, showTrouble } from "./cover.js";
import { openDisplay } from "./display.js";
import { start } from "./frames.js";
import { importsFor } from "./imports.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToLifecycle } from "./lifecycle.js";
import { followFocus, tabLeaves } from "./mirror.js";
import { listenToPointers } from "./pointer.js";
import { openSound, resumeSoundOnInput } from "./sound.js";
import { listenToTransfers } from "./transfer.js";

/** Milliseconds after which a download that is not half done has time to spare for opening the sound. */
const SLOW_DOWNLOAD = 300;
/** The service worker fetches everything again, which must not compete with the first screens. */
const WORKER_DELAY = 1000;

/** @param {Response} response */
async function followProgress(response) {
  const [reader, began] = [response.body?.getReader(), performance.now()];
  let received = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    received += chunk.length;
    showProgress(received / WASM.bytes);
    if (performance.now() - began > SLOW_DOWNLOAD && received < WASM.bytes / 2) openSound();
  }
}

async function download() {
  const response = await fetch(WASM.name);
  if (!response.ok) throw new Error(`${WASM.name}: HTTP ${response.status}`);
  // If it breaks off, the compiler says so.
  followProgress(response.clone()).catch(() => {});
  // Compiling while it arrives is allowed only if the host knows what it is serving.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function main() {
  if (typeof WebAssembly !== "object") return showTrouble("no_wasm");
  if (location.protocol === "file:") return showTrouble("from_file");
  showProgress(0);
  // WebGL starts up while the program is on its way.
  const downloading = download();
  if (!openDisplay()) return showTrouble("no_webgl");
  /** @type {import("quad").Program} */
  let program;
  try {
    const imports = importsFor(() => program.memory.buffer);
    const { exports } = await WebAssembly.instantiate(await downloading, imports);
    program = /** @type {typeof program & WebAssembly.Exports} */ (exports);
  } catch (error) {
    return showTrouble("no_download", String(error));
  }
  useProgram(program);
  listenToKeyboard(tabLeaves);
  listenToPointers(() => document.hasFocus() || followFocus());
  listenToTransfers();
  listenToLifecycle();
  resumeSoundOnInput();
  start(program);
}

async function keepOffline() {
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // Over plain HTTP, and in some private windows, the game works only while online.
  }
}

// Even after a failure, since a newer build may mend it.
main().finally(() => setTimeout(keepOffline, WORKER_DELAY));
