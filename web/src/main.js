// Downloads the program, and hands it to miniquad's loader with our plugin.

import { XzReadableStream } from "xz-decompress";
import { showProgress, showTrouble } from "./cover.js";
import { openDisplay } from "./display.js";
import { listenToHistory } from "./history.js";
import { listenToField } from "./field.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToLifecycle } from "./lifecycle.js";
import { followFocus, tabLeaves } from "./mirror.js";
import { plugin } from "./plugin.js";
import { listenToPointers } from "./pointer.js";
import { openSound, resumeSoundOnInput } from "./sound.js";
import { listenToTransfers } from "./transfer.js";
import { downloadFirstWords } from "./words.js";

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
    const hasTime = performance.now() - began > SLOW_DOWNLOAD && received < WASM.bytes / 2;
    if (hasTime && typeof audio_init === "function") openSound();
  }
}

/** The loader could fetch it, but would show no progress, explain no failure, and need the host to know its type. */
async function download() {
  const response = await fetch(WASM.name);
  if (!response.ok) throw new Error(`${WASM.name}: HTTP ${response.status}`);
  // If it breaks off, the original says so too.
  followProgress(response.clone()).catch(() => {});
  const bytes = await response.arrayBuffer();
  if (bytes.byteLength !== WASM.bytes) throw new Error(`${WASM.name}: ${bytes.byteLength} of ${WASM.bytes} bytes`);
  return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}

async function main() {
  if (typeof WebAssembly !== "object") return showTrouble("no_wasm");
  if (location.protocol === "file:") return showTrouble("from_file");
  showProgress(0);
  // WebGL starts up, and the loader's scripts arrive, while the program is on its way.
  const downloading = Promise.all([download(), downloadFirstWords()]);
  const scripts = new Promise((arrived) => addEventListener("DOMContentLoaded", arrived));
  if (!openDisplay()) return showTrouble("no_webgl");
  let bytes;
  try {
    [[bytes]] = await Promise.all([downloading, scripts]);
    if (typeof load !== "function" || typeof audio_init !== "function") throw new Error("gl.js, audio.js");
  } catch (error) {
    return showTrouble("no_download", String(error));
  }
  listenToKeyboard(tabLeaves);
  listenToPointers(() => document.hasFocus() || followFocus());
  listenToField();
  listenToTransfers();
  listenToLifecycle();
  listenToHistory();
  resumeSoundOnInput();
  miniquad_add_plugin(plugin);
  load(URL.createObjectURL(new Blob([bytes], { type: "application/wasm" })));
  // The loader would only log this. It is checked last, while the loader is busy on other threads.
  if (!WebAssembly.validate(bytes)) showTrouble("no_wasm");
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
