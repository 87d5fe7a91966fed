// The clipboard, downloads, and files that are picked or dropped.

import { dialog, element, text } from "./dom.js";
import { field } from "./field.js";
import { CLIPBOARD_EMPTY, COPIED, FILE, FOCUS_GAINED, FOCUS_LOST, PASTED, post } from "./queue.js";

/** One more than the largest save, so that the program can tell what is too large. */
const MOST_BYTES = (16 << 20) + 1;

const clipping = /** @type {HTMLTextAreaElement} */ (element("clipping"));

/**
 * Lets the player do by hand what the browser won't let the page do.
 * @param {"copy" | "paste"} task
 * @param {string} contents
 */
function askPlayer(task, contents) {
  post(FOCUS_LOST);
  element("advice").textContent = text(task);
  element("done").textContent = text("done");
  clipping.value = contents;
  clipping.readOnly = task === "copy";
  dialog.onclose = () => {
    // The window kept the focus all along, so it has no event for this.
    post(FOCUS_GAINED);
    if (task === "paste" && clipping.value) pasted(clipping.value);
  };
  if (!dialog.open) dialog.showModal();
  clipping.select();
}

/** @param {string} contents */
function pasted(contents) {
  if (contents) post(PASTED, [], [contents.slice(0, MOST_BYTES)]);
  else post(CLIPBOARD_EMPTY);
}

/** @param {string} contents */
export async function copy(contents) {
  try {
    await navigator.clipboard.writeText(contents);
    post(COPIED);
  } catch {
    askPlayer("copy", contents);
  }
}

export async function paste() {
  try {
    pasted(await navigator.clipboard.readText());
  } catch {
    askPlayer("paste", "");
  }
}

/** @param {string} file a name, a line break, and the contents */
export function download(file) {
  const [name] = file.split("\n", 1);
  // As text/plain, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([file.slice(name.length + 1)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Unlike `Blob.text`, this follows a byte-order mark. What can't be read, such as a folder, is empty.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function readText(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(blob);
  });
}

/** @param {File | undefined} file */
async function receive(file) {
  if (!file) return;
  const start = file.slice(0, MOST_BYTES);
  const contents = await readText(start);
  // What did not decode goes as it is, for the program to say so.
  post(FILE, [], [file.name, contents.includes("\ufffd") ? new Uint8Array(await start.arrayBuffer()) : contents]);
}

/** Kept here, as Safari forgets a picker that nothing refers to. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

export function pickFile() {
  picker.value = "";
  picker.onchange = () => receive(picker.files?.[0]);
  picker.click();
}

export function listenToTransfers() {
  addEventListener("paste", (event) => {
    if (!dialog.open && event.target !== field) pasted(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (dialog.open) return;
    event.preventDefault();
    const dropped = event.dataTransfer;
    if (dropped?.files.length) receive(dropped.files[0]);
    else if (dropped?.getData("text")) pasted(dropped.getData("text"));
  });
}
