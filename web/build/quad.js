// miniquad's gl.js and quad-snd's audio.js, from the locked crates, minified.

import { transformSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const BROWSERS = ["chrome96", "firefox98", "safari15.4"];

export function quadScripts() {
  const options = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const metadata = execFileSync("cargo", options, { cwd: new URL("../..", import.meta.url), maxBuffer: 1 << 26 });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata.toString()).packages;
  const [gl, audio] = [["miniquad", "gl.js"], ["quad-snd", "audio.js"]].map(([crate, file]) => {
    const manifest = packages.find(({ name }) => name === crate)?.manifest_path ?? "";
    const source = readFileSync(join(dirname(manifest), "js", file), "utf8");
    // With no `format`, their global names stay.
    return transformSync(source, { minify: true, target: BROWSERS, logLevel: "error" }).code;
  });
  return { gl, audio };
}
