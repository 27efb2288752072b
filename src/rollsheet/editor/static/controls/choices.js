// @ts-check
// Lists to choose a key's value from. Their choices may depend on the draft.

import { html } from "../dom.js";
import { gestureOf } from "../typing.js";

/** @import { Fields } from "./fields.js" */
/** @typedef {[value: *, words: string]} Choice With the value undefined, the key is removed. */

/** @param {*} value */
const spelled = (value) => JSON.stringify(value ?? null).toLowerCase();

/**
 * Give a list these options. If it has them already, it stays open and keeps what was chosen.
 * @param {HTMLSelectElement} box
 * @param {string[]} captions
 */
export function offer(box, captions) {
  if (String([...box.options].map((option) => option.textContent)) === String(captions)) return;
  const chosen = box.selectedIndex;
  box.replaceChildren(...captions.map((words) => html("option", {}, words)));
  if (chosen > 0 && chosen < captions.length) box.selectedIndex = chosen;
}

/**
 * @param {Fields} fields
 * @param {string} name
 * @param {() => Choice[]} choicesOf
 * @param {(value: *) => string} wordsForOther For a value that is none of the choices.
 * @returns {HTMLSelectElement}
 */
function listBox(fields, name, choicesOf, wordsForOther) {
  const box = html("select");
  /** @type {Choice[]} */
  let choices = [];
  /** @type {Choice[]} */
  let other = []; // It stays while the arrow keys go through the list, so that they can come back to it.
  box.addEventListener("input", (/** @type {InputEvent} */ event) => fields.set(name, choices[box.selectedIndex][0], gestureOf(event)));
  fields.updates.push(() => {
    const value = fields.get(name), usual = choicesOf();
    /** @param {Choice} choice */
    const isChosen = ([each]) => spelled(each) === spelled(value);
    if (!usual.some(isChosen)) other = [[value, wordsForOther(value)]];
    else if (box !== document.activeElement) other = [];
    choices = [...usual, ...other];
    offer(box, choices.map(([, words]) => words));
    box.selectedIndex = choices.findIndex(isChosen);
  });
  return box;
}

/** @type {(fields: Fields, name: string, caption: string, choicesOf: () => Choice[]) => HTMLElement} */
export function choice(fields, name, caption, choicesOf) {
  return fields.labeled(name, caption, "choice", listBox(fields, name, choicesOf, String));
}

/**
 * Ready-made values for a key that has a box of its own. Remarks go to that box.
 * @type {(fields: Fields, name: string, caption: string, choicesOf: () => Choice[]) => HTMLElement}
 */
export function readyMade(fields, name, caption, choicesOf) {
  const box = listBox(fields, name, choicesOf, () => "as I have typed it");
  box.ariaLabel = fields.named(caption);
  return html("label", { class: "wide long" }, caption, box);
}
