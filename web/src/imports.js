// All that the program can call. `page` is the other side of src/platform/web/page.rs.

import { UTF8ToString, imports } from "quad";
import { insets, preferences } from "./display.js";
import { systemLanguage } from "./dom.js";
import { notePanic, requestFrame, wakeIn } from "./frames.js";
import { launch } from "./lifecycle.js";
import { announce, showBoard, showScreen } from "./mirror.js";
import { attachments, events } from "./queue.js";
import { openSound } from "./sound.js";
import { CURRENT, PREVIOUS, saveFirst, saveOverDamaged, saveOverSound } from "./storage.js";
import { copy, download, paste, pickFile } from "./transfer.js";

const [ABSENT, REFUSED] = [-1, -2];

/** In the order of `Question`. */
const ANSWERS = [
  launch,
  () => location.origin + location.pathname,
  () => systemLanguage,
  () => localStorage.getItem(CURRENT),
  () => localStorage.getItem(PREVIOUS),
  () => attachments.shift(),
];
/** @type {((text: string) => unknown)[]} in the order of `News` */
const DEEDS = [
  ...[saveFirst, saveOverSound, saveOverDamaged].map(tried),
  ...[copy, paste, download, pickFile, showScreen, showBoard, announce],
];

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

/** @param {() => ArrayBuffer} memory the program's, which moves as it grows */
export function importsFor(memory) {
  /** @type {Uint8Array} */
  let parcel = new Uint8Array();
  /** @type {Record<string, (...values: number[]) => unknown>} */
  const page = {
    stopwatch: () => performance.now(),
    random: () => Math.random() * 2 ** 32,
    prefers: (preference) => preferences[preference],
    density: () => devicePixelRatio,
    inset: (side) => insets[side],
    is_hidden: () => document.hidden,
    wake_in: wakeIn,
    next_event(pointer) {
      const event = events.shift();
      if (event) new Int32Array(memory(), pointer, 4).set(event);
      return event !== undefined;
    },
    ask(question) {
      try {
        const answer = ANSWERS[question]();
        if (answer === null || answer === undefined) return ABSENT;
        parcel = typeof answer === "string" ? encoder.encode(answer) : answer;
        return parcel.length;
      } catch {
        return REFUSED;
      }
    },
    take(pointer) {
      new Uint8Array(memory(), pointer).set(parcel);
      parcel = new Uint8Array();
    },
    tell(news, pointer, length) {
      return DEEDS[news](decoder.decode(new Uint8Array(memory(), pointer, length))) !== false;
    },
  };
  const nothing = () => {};
  // The page sizes the canvas, hears the input and runs the frames itself. build/quad.js drops these from gl.js.
  const env = {
    ...imports,
    setup_canvas_size: nothing,
    run_animation_loop: nothing,
    sapp_set_cursor_grab: nothing,
    sapp_schedule_update: requestFrame,
    dpi_scale: page.density,
    console_log: (/** @type {number} */ pointer) => notePanic(UTF8ToString(pointer)),
    audio_init: openSound,
  };
  return { env, page };
}
