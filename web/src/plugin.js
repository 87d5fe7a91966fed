// Our plugin for miniquad's loader, gl.js. `page` is the other side of src/platform/web/page.rs.

import { wantsToPlay } from "./cover.js";
import { insets, preferences, toggleFullscreen } from "./display.js";
import { canvas, systemLanguage } from "./dom.js";
import { showField } from "./field.js";
import { notePanic, requestFrame, showsLastFrame, start, wakeIn } from "./frames.js";
import { listenToGamepads } from "./gamepad.js";
import { entry, showPlace } from "./history.js";
import { reportLayout } from "./keyboard.js";
import { announce, showBoard, showScreen } from "./mirror.js";
import { keepStorage } from "./persistence.js";
import { attachments, events } from "./queue.js";
import { openSound } from "./sound.js";
import * as storage from "./storage.js";
import { copy, download, paste, pickFile } from "./transfer.js";
import { arrivedWords, wantWords } from "./words.js";

const [ABSENT, REFUSED] = [-1, -2];

const address = () => [location.search + location.hash, ...entry()].join("\n");

/** In the order of `Question`. */
const ANSWERS = [
  () => (wantsToPlay ? `?game=together&${location.search.slice(1)}` : address()),
  () => PUBLIC_ADDRESS || location.origin + location.pathname,
  () => systemLanguage,
  () => localStorage.getItem(storage.CURRENT),
  () => localStorage.getItem(storage.PREVIOUS),
  () => localStorage.getItem(storage.RECENT),
  storage.textNames,
  () => attachments.shift(),
  () => arrivedWords.shift(),
];
/** @type {((text: string) => unknown)[]} in the order of `News` */
const HANDLERS = [
  ...[storage.saveFirst, storage.saveOverSound, storage.saveOverDamaged, storage.saveRecent].map(tried),
  ...[storage.removeDamaged, storage.keepText, storage.forgetText].map(tried),
  ...[copy, paste, download, pickFile, showScreen, showBoard, announce, arrive, toggleFullscreen],
  ...[showField, wantWords],
];

/** @param {string} place a language, then the address of each screen */
function arrive(place) {
  showPlace(place);
  keepStorage(place.slice(place.lastIndexOf("\n") + 1));
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * @param {(text: string) => void} save
 * @returns {(text: string) => boolean} whether the storage took it
 */
function tried(save) {
  return (text) => {
    try {
      save(text);
      return true;
    } catch {
      return false;
    }
  };
}

/** It moves as it grows. */
const memory = () => wasm_memory.buffer;
/** @type {Uint8Array} the answer to the last question */
let answered = new Uint8Array();

/** @type {(pointer: number, length: number) => string} */
const textAt = (pointer, length) => decoder.decode(new Uint8Array(memory(), pointer, length));

/**
 * Sets what `find` gives aside for `take`, and returns its length.
 * @param {() => string | Uint8Array | null | undefined} find
 */
function answer(find) {
  try {
    const found = find();
    if (found === null || found === undefined) return ABSENT;
    answered = typeof found === "string" ? encoder.encode(found) : found;
    return answered.length;
  } catch {
    return REFUSED;
  }
}

/** @type {Imports} */
const page = {
  stopwatch: () => performance.now(),
  utc_offset_minutes: (time) => -new Date(time).getTimezoneOffset(),
  random: () => Math.random() * 2 ** 32,
  prefers: (preference) => preferences[preference],
  density: () => devicePixelRatio,
  inset: (side) => insets[side],
  is_hidden: () => document.hidden,
  shows_last_frame: showsLastFrame,
  wake_in: wakeIn,
  next_event(pointer) {
    const event = events.shift();
    if (event) new Int32Array(memory(), pointer, event.length).set(event);
    return event !== undefined;
  },
  ask: (question) => answer(ANSWERS[question]),
  ask_for_text: (pointer, length) => answer(() => storage.readText(textAt(pointer, length))),
  storage_has_news: storage.takeNews,
  take(pointer) {
    new Uint8Array(memory(), pointer).set(answered);
    answered = new Uint8Array();
  },
  tell: (news, pointer, length) => HANDLERS[news](textAt(pointer, length)) !== false,
};

const nothing = () => {};

/** @type {Imports} what the page does otherwise than gl.js and audio.js would */
const overrides = {
  // Theirs rounds the size, which blurs pixel art.
  setup_canvas_size: nothing,
  dpi_scale: page.density,
  // Theirs hears keys only on the canvas, and sends a key and its character apart.
  run_animation_loop: nothing,
  sapp_schedule_update: requestFrame,
  sapp_set_cursor_grab: nothing,
  console_log: (pointer) => notePanic(UTF8ToString(pointer)),
  audio_init: openSound,
};

/** gl.js shows an alert if this extension is missing, as it is in some WebKits. The game never uses it. */
function excuseDepthTextures() {
  const context = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl"));
  const ask = context.getExtension.bind(context);
  const getExtension = (/** @type {string} */ name) => ask(name) ?? (name === "WEBGL_depth_texture" ? {} : null);
  Object.assign(context, { getExtension });
}

/** @type {MiniquadPlugin} */
export const plugin = {
  name: "gridtales",
  version: 1,
  register_plugin({ env }) {
    Object.assign(env, page, overrides);
    excuseDepthTextures();
  },
  on_init() {
    start(wasm_exports);
    reportLayout();
    listenToGamepads();
  },
};
