interface Window {
  probe: import("./probes.js").Probe;
  axe: typeof import("axe-core");
  /** For a test's own notes. */
  seen: any;
}
