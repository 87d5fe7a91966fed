// Firefox and WebKitGTK, each in a real window with a real profile, played by real keys.
// No driver is used: WebKit's would forget the save on purpose.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { recordsOf, replay, sim } from "../support/native.js";
import { Desktop } from "./desktop.js";

const MAZE = { address: "?game=maze&size=8x8&seed=7&lang=en", ...sim("maze --size 8x8 --seed 7") };

const FIREFOX_SETTINGS = {
  // With no graphics card, WebGL is otherwise off.
  "webgl.force-enabled": true,
  // Nothing may open over the page, or ask before closing.
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.tabs.warnOnClose": false,
  "browser.translations.enable": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // Whatever it would fetch for itself goes to the test's own host, which has none of it.
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.trr.mode": 5,
};

/** @type {Record<string, (home: string, port: number) => string[]>} each prepares a profile, and gives a command */
const BROWSERS = {
  Firefox(home, port) {
    const settings = { ...FIREFOX_SETTINGS, "network.proxy.http_port": port, "network.proxy.ssl_port": port };
    const line = (/** @type {unknown[]} */ setting) => `user_pref(${JSON.stringify(setting).slice(1, -1)});\n`;
    writeFileSync(join(home, "user.js"), Object.entries(settings).map(line).join(""));
    return ["firefox-esr", "--no-remote", "--profile", home];
  },
  WebKitGTK() {
    const libraries = join("/usr/lib", `${process.arch === "arm64" ? "aarch64" : "x86_64"}-linux-gnu`);
    const folder = readdirSync(libraries).find((name) => /^webkit(2gtk|gtk)-/.test(name));
    assert(folder, "there is no WebKitGTK: install webkit2gtk-driver");
    return [join(libraries, folder, "MiniBrowser")];
  },
};

/** The runs in a save that the native program judges to be won. */
const wins = (/** @type {string} */ save) =>
  Object.values(recordsOf(save)).filter((text) => text.includes("gridtales run") && replay(text).status === "won");

for (const [name, prepare] of Object.entries(BROWSERS)) {
  test(`${name} wins a maze on a German keyboard, and keeps the save across a restart`, async (t) => {
    const desktop = await Desktop.start(t);
    const command = prepare(desktop.home, desktop.port);
    desktop.tool("setxkbmap", "de");
    await desktop.open(command, MAZE.address);
    await desktop.until("the maze", (page) => page.words.includes("Start"));
    desktop.tool("xdotool", "key", "space");
    await desktop.until("play", (page) => !page.words.includes("Start"));
    desktop.tool("xdotool", "type", "--delay", "20", MAZE.solution);
    const won = await desktop.until("the win", (page) => page.words.includes(`${MAZE.par} keys · par ${MAZE.par}`));
    assert(wins(won.save).length > 0, won.save);
    assert(won.colors > 20, "the canvas is blank");
    await desktop.close();

    await desktop.open(command, MAZE.address);
    const again = await desktop.until("the best score", (page) => /best/i.test(page.words));
    assert.deepEqual(wins(again.save), wins(won.save));
    assert.deepEqual([...won.faults, ...again.faults], []);
  });
}
