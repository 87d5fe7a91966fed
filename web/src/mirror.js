// The elements that a screen reader reads, made from the lines that src/platform/web/mirror.rs writes.
// Every word goes in as text, never as markup, and an element is touched only if its line has changed.

import { scale } from "./display.js";
import { dialog, element, text } from "./dom.js";
import { focusedField } from "./field.js";
import { MODIFIER, claimVimShortcuts, strike } from "./keyboard.js";
import { ACTIVATE, CELL, FOCUS, PRESS, RELEASE, events, post } from "./queue.js";

/** @type {Record<string, string>} */
const TAGS = { heading: "h2", text: "p", button: "button", switch: "button", range: "input" };
/** How many announcements stay in the live region, to be read again. */
const MOST_NEWS = 6;

const [stage, board, screen, news] = ["stage", "board", "screen", "news"].map(element);

/** @typedef {{ node: HTMLElement, line: string, id: number }} Item `id` is 0 for what is no control. */
/** @type {Map<string, Item>} */
let items = new Map();
/** The game's count of its changes of screen, and its focused control. */
let [changes, focused] = ["", 0];
let heading = "";
/** Whether it is the game that is moving the focus, which then needs no telling. */
let following = false;

/** @param {string} lines */
const split = (lines) => lines.split("\n").slice(0, -1);
const controls = () => [...items.values()].filter((item) => item.id);

/**
 * @param {Element} node
 * @param {string} name
 * @param {string | false} value
 */
function setAttribute(node, name, value) {
  if (!value) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/**
 * @param {Element} node
 * @param {string} words
 */
function setText(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/**
 * @param {HTMLElement} node
 * @param {string[]} rect in the canvas's pixels
 */
function place(node, [x, y, width, height]) {
  const corner = `left:${+x / scale.x}px;top:${+y / scale.y}px`;
  setAttribute(node, "style", `${corner};width:${+width / scale.x}px;height:${+height / scale.y}px`);
}

/**
 * @param {string} kind
 * @param {number} id
 * @returns {Item}
 */
function create(kind, id) {
  const node = document.createElement(TAGS[kind]);
  if (id) node.onfocus = () => following || post(FOCUS, [id]);
  if (node instanceof HTMLInputElement) {
    node.type = "range";
    // A touch screen's reader sets the value itself, where others press the arrow keys.
    node.oninput = () => {
      const way = +node.value < +node.defaultValue ? "ArrowLeft" : "ArrowRight";
      node.value = node.defaultValue;
      post(FOCUS, [id]);
      strike(way);
    };
  } else if (id) {
    node.onclick = () => post(ACTIVATE, [id]);
  }
  return { node, line: "", id };
}

/**
 * @param {HTMLElement} node
 * @param {string[]} fields
 */
function fill(node, [kind, words, ...rest]) {
  const [whyOff, value, min, max, step] = rest.slice(5);
  place(node, rest);
  if (node instanceof HTMLInputElement) {
    Object.assign(node, { min, max, step, defaultValue: value, value });
    setAttribute(node, "aria-label", words);
  } else {
    setText(node, words);
  }
  setAttribute(node, "aria-pressed", kind === "switch" && String(value === "1"));
  setAttribute(node, "aria-disabled", Boolean(whyOff) && "true");
  setAttribute(node, "title", whyOff);
}

/** @param {string} lines */
export function showScreen(lines) {
  const [first, ...rest] = split(lines);
  const [lang, newChanges, newFocused, takesCtrlKeys] = first.split("\t");
  claimVimShortcuts(takesCtrlKeys === "1");
  setAttribute(document.documentElement, "lang", lang);
  setAttribute(stage, "aria-label", text("game"));
  const [old, wasFocused] = [items, document.activeElement];
  items = new Map();
  for (const line of rest) {
    const fields = line.split("\t");
    const [kind, id] = [fields[0], +(fields[6] ?? 0)];
    if (!id && !fields[1].trim()) continue;
    // A control is known by its id, so that it keeps the focus; a text, by its turn among its kind.
    let key = kind + id;
    while (items.has(key)) key += "+";
    const item = old.get(key) ?? create(kind, id);
    if (item.line !== line) fill(item.node, fields);
    item.line = line;
    old.delete(key);
    items.set(key, item);
  }
  for (const { node } of old.values()) node.remove();
  let next = screen.firstChild;
  for (const { node } of items.values()) {
    if (node === next) next = node.nextSibling;
    else screen.insertBefore(node, next);
  }

  const [isNew, moved] = [changes !== newChanges, focused !== +newFocused];
  const isFirst = !changes;
  [changes, focused] = [newChanges, +newFocused];
  if (isNew) announceHeading(isFirst);
  // A page in a frame must not snatch the focus from the one around it.
  const mayMove = document.hasFocus() || (isFirst && window === top);
  if (mayMove && (isNew || moved || wasFocused !== document.activeElement)) followFocus();
}

/**
 * The focus lands on a button, so nothing else would say which screen this is.
 * @param {boolean} quietly
 */
function announceHeading(quietly) {
  const before = heading;
  heading = screen.querySelector("h2")?.textContent ?? "";
  if (heading && heading !== before && !quietly) announce(heading);
}

/** Puts the browser's focus where the game has its own. */
export function followFocus() {
  if (dialog.open) return;
  following = true;
  const node = focusedField() ?? controls().find((item) => item.id === focused)?.node ?? (board.hidden ? stage : board);
  node.focus({ preventScroll: true });
  following = false;
}

/**
 * Whether Tab would go past the end of the game's controls, and so is the browser's to act on.
 * @param {boolean} backward
 */
export function tabLeaves(backward) {
  const nodes = controls().map((item) => item.node);
  const at = nodes.findIndex((node) => node === document.activeElement);
  // While keys are waiting, the focus is not yet where they will leave it.
  const waiting = events.some(([kind, key]) => kind !== RELEASE && !(kind === PRESS && key === MODIFIER));
  return !waiting && (backward ? at <= 0 : at === nodes.length - 1);
}

/**
 * @param {Element} parent
 * @param {number} count
 * @param {string} role
 */
function keepChildren(parent, count, role) {
  while (parent.children.length > count) parent.lastChild?.remove();
  while (parent.children.length < count) parent.appendChild(document.createElement("div")).setAttribute("role", role);
  return [...parent.children];
}

/** @param {string} lines */
export function showBoard(lines) {
  const [first = "", all] = split(lines);
  const [label, width, x, y, ...rect] = first.split("\t");
  const cells = all?.split("\t") ?? [];
  const wasIdle = [board, stage].some((node) => node === document.activeElement);
  board.hidden = !first;
  setAttribute(board, "aria-label", label);
  place(board, rect);
  keepChildren(board, first ? cells.length / +width : 0, "row").forEach((row, rowY) => {
    keepChildren(row, +width, "gridcell").forEach((cell, cellX) => {
      setText(cell, cells[rowY * +width + cellX]);
      setAttribute(cell, "id", `cell-${cellX}-${rowY}`);
      setAttribute(cell, "aria-current", cellX === +x && rowY === +y && "location");
      /** @type {HTMLElement} */ (cell).onclick ??= () => post(CELL, [cellX, rowY]);
    });
  });
  setAttribute(board, "aria-activedescendant", Boolean(first) && `cell-${x}-${y}`);
  if (wasIdle && document.hasFocus()) followFocus();
}

/** @param {string} words */
export function announce(words) {
  // A new element each time, so that the same words twice are said twice.
  news.appendChild(document.createElement("p")).textContent = words;
  if (news.children.length > MOST_NEWS) news.firstChild?.remove();
}
