// miniquad's gl.js and quad-snd's audio.js, as the locked crates have them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function quadScripts() {
  const options = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const metadata = execFileSync("cargo", options, { cwd: new URL("../..", import.meta.url), maxBuffer: 1 << 26 });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata.toString()).packages;
  const [gl, audio] = [["miniquad", "gl.js"], ["quad-snd", "audio.js"]].map(([crate, file]) => {
    const manifest = packages.find(({ name }) => name === crate)?.manifest_path ?? "";
    return readFileSync(join(dirname(manifest), "js", file), "utf8");
  });
  return { gl, audio };
}
