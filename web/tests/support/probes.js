// What the tests and tools put into the page before it loads. Each function is sent there as text, so stands alone.

/**
 * @typedef {object} Probe
 * @property {number} frames how many the program has drawn
 * @property {number} clears how many have reached WebGL
 * @property {number} corners how many indices have
 * @property {boolean} paints whether WebGL really draws, which in software costs more than all else
 * @property {WebAssembly.Memory} [memory] the program's
 * @property {(began: number) => void} [onFrame] called after each frame
 * @property {() => void} [beforeFrame]
 * @property {(ms: number) => void} [run] lets that much of a held clock's time pass
 * @property {() => number} [waiting] how many frames and timers a held clock has yet to run
 */

/** @param {boolean} paints */
export function watchProgram(paints) {
  /** @type {Probe} */
  const probe = (window.probe = { frames: 0, clears: 0, corners: 0, paints });
  const { getExtension, clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
    probe.clears++;
    clear.call(this, mask);
  };
  /** @type {any} */ (WebGLRenderingContext.prototype).getExtension = function (/** @type {any} */ name) {
    const extension = /** @type {any} */ (getExtension.call(this, name));
    // miniquad draws through this one.
    const draw = extension?.drawElementsInstancedANGLE?.bind(extension);
    if (draw) {
      extension.drawElementsInstancedANGLE = (/** @type {number[]} */ ...values) => {
        probe.corners += values[1];
        if (probe.paints) draw(...values);
      };
    }
    return extension;
  };
  // To show even a blank canvas, in software, takes ten times as long as the rest of a test.
  addEventListener("DOMContentLoaded", () => {
    document.querySelector("canvas")?.style.setProperty("opacity", `${+paints}`);
    if (!paints) document.getElementById("cover")?.style.setProperty("transition", "none");
  });
  const instantiate = WebAssembly.instantiate;
  /** @type {any} */ (WebAssembly).instantiate = async (/** @type {any} */ module, /** @type {any} */ imports) => {
    // The unpacker is a program too, and comes as bytes.
    if (!(module instanceof WebAssembly.Module)) return instantiate(module, imports);
    const { exports } = /** @type {any} */ (await instantiate(module, imports));
    probe.memory = exports.memory;
    function frame() {
      const began = performance.now();
      probe.beforeFrame?.();
      exports.frame();
      probe.frames++;
      probe.onFrame?.(began);
    }
    return { exports: { ...exports, frame } };
  };
}

/**
 * Stops time, and with it all frames, except within `probe.run`. So a slow machine plays the very same game.
 * @param {number} epoch the date at which the page loads
 */
export function holdClock(epoch) {
  const FRAME_MS = 50;
  let [now, lastId] = [0, 1 << 30];
  /** @type {Map<number, { due: number, call: (now: number) => void }>} */
  const waiting = new Map();
  const add = (/** @type {any} */ call, delay = 0) => (waiting.set(++lastId, { due: now + delay, call }), lastId);
  const { setTimeout, clearTimeout } = window;
  performance.now = () => now;
  Date.now = () => epoch + now;
  Object.assign(window, {
    requestAnimationFrame: (/** @type {unknown} */ call) => add(call),
    cancelAnimationFrame: (/** @type {number} */ id) => waiting.delete(id),
    // axe-core yields through timers of no length, and the page sets none.
    setTimeout: (/** @type {() => void} */ call, delay = 0) => (delay ? add(call, delay) : setTimeout(call)),
    clearTimeout: (/** @type {number} */ id) => waiting.delete(id) || clearTimeout(id),
  });
  window.probe.waiting = () => waiting.size;
  window.probe.run = (ms) => {
    for (const end = now + ms; now < end; ) {
      now = Math.min(now + FRAME_MS, end);
      for (const [id, { due, call }] of [...waiting]) if (due <= now && waiting.delete(id)) call(now);
    }
  };
}
