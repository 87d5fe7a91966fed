// Keeps one pixel of the canvas to each pixel of the device, at any zoom.

import { canvas, element } from "./dom.js";
import { paceForSoftware, requestFrame, resized } from "./frames.js";

const SOFTWARE_RENDERERS = /SwiftShader|llvmpipe|Basic Render/;

/** The canvas's pixels to a CSS pixel: `devicePixelRatio`, but for rounding. */
export const scale = { x: 1, y: 1 };
/** In the canvas's pixels, clockwise from the top. */
export const insets = [0, 0, 0, 0];
const queries = [
  "(prefers-reduced-motion: reduce)",
  "(prefers-contrast: more), (forced-colors: active)",
  "(pointer: coarse)",
].map((query) => matchMedia(query));
/** In the order of `Preference` in src/platform/web/page.rs. Kept here, since each frame reads them. */
export let preferences = readPreferences();

function readPreferences() {
  return [...queries.map((query) => query.matches), Boolean(document.fullscreenEnabled)];
}

export function toggleFullscreen() {
  if (!document.fullscreenEnabled) return;
  // A browser refuses when a pad has asked, which it does not count as a gesture.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
    .catch(() => {});
}

function followPreferences() {
  preferences = readPreferences();
  // The first frame takes the change in, and the second shows it.
  requestFrame();
  requestAnimationFrame(requestFrame);
}

/** @type {ResizeObserverSize | undefined} */
let reported;

function fit() {
  const box = canvas.getBoundingClientRect();
  // Only the browser knows which way it rounds, but not all say, and some are wrong when emulating a device.
  const pixels = (/** @type {number} */ length, exact = NaN) =>
    Math.max(1, Math.abs(exact - length * devicePixelRatio) <= 1 ? exact : Math.round(length * devicePixelRatio));
  const [width, height] = [pixels(box.width, reported?.inlineSize), pixels(box.height, reported?.blockSize)];
  [scale.x, scale.y] = [width / (box.width || 1), height / (box.height || 1)];
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(element("insets"));
  [paddingTop, paddingRight, paddingBottom, paddingLeft].forEach((padding, side) => {
    insets[side] = parseFloat(padding) * devicePixelRatio;
  });
  if (width === canvas.width && height === canvas.height) return requestFrame();
  [canvas.width, canvas.height] = [width, height];
  resized(width, height);
}

function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  fit();
}

/** Returns whether there is WebGL. miniquad will be handed this same context. */
export function openDisplay() {
  followDensity();
  const observer = new ResizeObserver((entries) => {
    reported = entries.find((entry) => entry.target === canvas)?.devicePixelContentBoxSize?.[0] ?? reported;
    fit();
  });
  const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, knowsPixels ? { box: "device-pixel-content-box" } : {});
  observer.observe(element("insets"));
  // Half a turn moves the notch, and resizes nothing.
  screen.orientation?.addEventListener("change", fit);
  for (const query of queries) query.onchange = followPreferences;
  const options = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true };
  const gl = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", options));
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  if (names && SOFTWARE_RENDERERS.test(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL))) paceForSoftware();
  return gl !== null;
}
