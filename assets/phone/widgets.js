// Parts that every section uses. Users' words only ever become an element's text.

import { pause, sendCommand } from "./connection.js";

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

/**
 * @param {Element} button
 * @param {boolean} lit
 */
export function light(button, lit) {
  button.setAttribute("aria-pressed", String(lit));
}

/** @param {Element} button */
export const isLit = (button) => button.getAttribute("aria-pressed") === "true";

let noticeTimer = 0;

/** @param {string} words */
export function tell(words) {
  const notice = element("notice");
  notice.textContent = words;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), 2500);
}

/**
 * Says whether it was done. If not, the cause is shown.
 * @param {string} words
 */
export async function command(words) {
  const refusal = await sendCommand(words);
  if (refusal) tell(refusal);
  return !refusal;
}

/**
 * @template {HTMLElement} Button
 * @param {Button} button
 * @param {(lit: boolean) => string} words
 */
export function onTap(button, words) {
  button.addEventListener("click", () => command(words(isLit(button))));
  return button;
}

/**
 * Calls `draw` only when what it is given differs, so that no button is replaced under a thumb.
 * @template Value
 * @param {(value: Value) => void} draw
 * @returns {(value: Value) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== drawn) draw(value);
    drawn = text;
  };
}

/**
 * Sends a slider's latest value, a few times a second. Gives the function that moves it when the
 * show does, which waits while a thumb has it.
 * @param {HTMLInputElement} input
 * @param {string} words The value follows them.
 * @param {"input" | "change"} when While it is dragged, or only at the end.
 * @returns {(value: number) => void}
 */
export function slider(input, words, when = "input") {
  let held = false;
  let sending = false;
  const fill = () => input.style.setProperty("--share", `${(100 * input.valueAsNumber) / Number(input.max)}%`);
  input.addEventListener("pointerdown", () => (held = true));
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (held = false));
  input.addEventListener("input", fill);
  input.addEventListener(when, async () => {
    if (sending) return;
    sending = true;
    for (let sent = ""; sent !== input.value; await pause(100)) await command(`${words} ${(sent = input.value)}`);
    sending = false;
  });
  return (value) => {
    if (!held && !sending) input.valueAsNumber = value;
    fill();
  };
}
