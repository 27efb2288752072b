// @ts-check
// The kinds of box that the controls for rows, dice and areas are made of. Each shows one key of the draft, and edits it.

import { html } from "../dom.js";
import { sixDigits } from "../forms.js";
import { gestureOf } from "../typing.js";
import { withId } from "./ids.js";
import { itemsIn, numberIn, numbersIn } from "./numbers.js";
import { valueAt, withSetting } from "./tables.js";

/** @import { Draft } from "../draft.js" */
/** @import { Key, Table } from "./tables.js" */

/**
 * @typedef {object} Look
 * @property {string} [size] The class of the box's label.
 * @property {string} [example] Shown while the box is empty.
 * @property {boolean} [isNeeded] The key stays when the box is empty.
 */

export const AS_CODE = { spellcheck: false, autocapitalize: "off", autocorrect: "off" };
// The other games' controls are on the page too, and have boxes for keys of the same names.
export const IN_VIEW = ".cards:not([hidden])";
const NO_COLOR = "#ffffff";
const CHARACTERS_IN_A_LINE = 40;

/** @param {string} formula */
const linesIn = (formula) => formula.split("\n").reduce((sum, text) => sum + (Math.ceil(text.length / CHARACTERS_IN_A_LINE) || 1), 0);

/**
 * @param {Key} key
 * @returns {Record<string, string>} The attributes that bring the remarks on this key to an element.
 */
export const remarksOn = (key) => ({ "data-fault": key.join("."), "data-advice": key.join(".") });

// Makes the boxes of one table, such as a row.
export class Fields {
  /**
   * @param {Draft} draft
   * @param {Key} key The table's.
   * @param {string} place Such as "row 2, part 1". It ends the name of each box.
   * @param {(() => void)[]} updates Each box adds the function that makes it show the draft.
   */
  constructor(draft, key, place, updates) {
    this.draft = draft;
    this.key = key;
    this.place = place;
    this.updates = updates;
  }

  /**
   * @param {Key} key From this table on.
   * @param {string} place
   */
  within(key, place) {
    return new Fields(this.draft, [...this.key, ...key], this.named(place, true), this.updates);
  }

  /**
   * @param {string} words
   * @param {boolean} [placeComesFirst]
   */
  named(words, placeComesFirst = false) {
    const both = placeComesFirst ? [this.place, words] : [words, this.place];
    return both.filter(Boolean).join(", ");
  }

  /** @param {string | number} name */
  get(name) {
    return valueAt(this.draft.data, [...this.key, name]);
  }

  /**
   * @param {string | number} name
   * @param {*} value
   * @param {*} [gesture]
   */
  set(name, value, gesture = null) {
    this.draft.change({ data: withSetting(this.draft.data, [...this.key, name], value) }, gesture);
  }

  /** @type {(name: string, caption: string, look?: Look) => HTMLElement} */
  words(name, caption, look = {}) {
    return this.typed(name, caption, { size: "wide", ...look }, (text) => text, html("input"));
  }

  /** @type {(name: string, caption: string) => HTMLElement} */
  sentences(name, caption) {
    return this.typed(name, caption, { size: "wide", isNeeded: true }, (text) => text, html("textarea", { rows: 3 }));
  }

  /**
   * A formula may have several lines, and its box grows with it.
   * @type {(name: string | number, caption: string, look?: Look) => HTMLElement}
   */
  formula(name, caption, look = {}) {
    const box = html("textarea", AS_CODE);
    const label = this.typed(name, caption, { size: "wide code", ...look }, (text) => text, box);
    this.updates.push(() => (box.rows = linesIn(box.value))); // for a browser without field-sizing
    return label;
  }

  /** @type {(name: string, caption: string, look?: Look) => HTMLElement} */
  number(name, caption, look = {}) {
    return this.typed(name, caption, look, numberIn, html("input", AS_CODE));
  }

  /** @type {(name: string, caption: string, look?: Look) => HTMLElement} */
  numbers(name, caption, look = {}) {
    /** @param {string} text */
    const read = (text) => {
      const numbers = numbersIn(text, this.get("decimals") !== undefined);
      return numbers.length ? numbers : "";
    };
    return this.typed(name, caption, { size: "wide", ...look }, read, html("input", AS_CODE));
  }

  /**
   * Numbers or words, with commas between them.
   * @type {(name: string, caption: string, look?: Look) => HTMLElement}
   */
  list(name, caption, look = {}) {
    /** @param {string} text */
    const read = (text) => (itemsIn(text).length || look.isNeeded ? itemsIn(text) : "");
    return this.typed(name, caption, { size: "wide", ...look }, read, html("input", AS_CODE));
  }

  /**
   * Each key renames from the layout as it was before the first. Otherwise, on the way to "name",
   * the id "n" would take every n in the formulas along.
   * @param {(layout: Table, key: Key, typed: string) => Table} [rename]
   * @param {string} [example]
   */
  id(rename = withId, example = "") {
    const box = html("input", { ...AS_CODE, placeholder: example });
    this.typedAfresh(box, (before) => rename(before, this.key, box.value));
    this.updates.push(() => showIn(box, this.get("id"), (text) => text));
    return this.labeled("id", "Id", "id code", box);
  }

  /**
   * Let each key in a box change the layout as it was before the first key.
   * @param {HTMLInputElement} box
   * @param {(before: Table) => Table} change
   */
  typedAfresh(box, change) {
    /** @type {?{ before: Table, after: Table }} */
    let typing = null;
    box.addEventListener("blur", () => (typing = null));
    box.addEventListener("input", (event) => {
      const before = typing && typing.after === this.draft.data ? typing.before : this.draft.data;
      typing = { before, after: change(before) };
      this.draft.change({ data: typing.after }, gestureOf(event));
    });
  }

  /** @type {(name: string, caption: string) => HTMLElement} */
  tick(name, caption) {
    const box = html("input", { type: "checkbox", input: () => this.set(name, box.checked || undefined) });
    this.updates.push(() => (box.checked = Boolean(this.get(name))));
    return html("label", { class: "tick" }, this.#identified(name, caption, box), caption);
  }

  /**
   * @param {string} name
   * @param {string} caption
   * @param {string[]} choices The words for no number, and then for 1, 2 and so on.
   * @returns {HTMLElement}
   */
  count(name, caption, choices) {
    const box = html("select", {}, ...choices.map((words, value) => html("option", { value }, words)));
    box.addEventListener("input", (/** @type {InputEvent} */ event) => this.set(name, Number(box.value) || undefined, gestureOf(event)));
    this.updates.push(() => (box.value = this.get(name) ?? 0));
    return this.labeled(name, caption, "choice", box);
  }

  /**
   * A browser's box for a color can't be empty, so a button takes the color away.
   * @param {() => string} [usual] Gives what the box shows without the key.
   */
  color(usual = () => NO_COLOR) {
    const box = html("input", { type: "color" });
    box.addEventListener("input", (/** @type {InputEvent} */ event) => this.set("color", box.value, gestureOf(event)));
    const remove = this.button("No color", () => {
      this.set("color", undefined);
      box.focus();
    });
    this.updates.push(() => {
      box.value = sixDigits(this.get("color"), usual());
      remove.hidden = this.get("color") === undefined;
    });
    return [this.labeled("color", "Color", "color", box), remove];
  }

  /**
   * Hide a box that would do nothing without another key, unless it is filled in.
   * @type {(needed: string, name: string, label: HTMLElement) => HTMLElement}
   */
  onlyWith(needed, name, label) {
    this.updates.push(() => {
      const isUsed = this.get(needed) !== undefined || this.get(name) !== undefined;
      label.hidden = !isUsed && !label.contains(document.activeElement);
    });
    return label;
  }

  /** @type {(caption: string, click: () => void) => HTMLElement} */
  button(caption, click) {
    return html("button", { "aria-label": this.named(caption), click }, caption);
  }

  /**
   * @param {string | number} name
   * @param {string} caption
   * @param {Look} look
   * @param {(text: string) => *} read
   * @param {HTMLInputElement} box
   * @returns {HTMLElement}
   */
  typed(name, caption, { size = "", example = "", isNeeded = false }, read, box) {
    box.placeholder = example;
    box.addEventListener("input", (event) => {
      const value = read(box.value);
      this.set(name, value === "" && !isNeeded ? undefined : value, gestureOf(event));
    });
    this.updates.push(() => showIn(box, this.get(name), read));
    return this.labeled(name, caption, size, box);
  }

  /** @type {(name: string | number, caption: string, size: string, box: HTMLElement) => HTMLElement} */
  labeled(name, caption, size, box) {
    return html("label", { class: size }, caption, this.#identified(name, caption, box));
  }

  /** @type {(name: string | number, caption: string, box: HTMLElement) => HTMLElement} */
  #identified(name, caption, box) {
    const attributes = { name, "aria-label": this.named(caption), autocomplete: "off", ...remarksOn([...this.key, name]) };
    for (const [attribute, value] of Object.entries(attributes)) box.setAttribute(attribute, String(value));
    return box;
  }
}

/**
 * Leave a box alone if it says so already. That keeps the caret, and the spelling of 1,5.
 * @param {HTMLInputElement} box
 * @param {*} value
 * @param {(text: string) => *} read
 */
export function showIn(box, value, read) {
  if (JSON.stringify(read(box.value)) !== JSON.stringify(value ?? "")) box.value = [value ?? []].flat().join(", ");
}

/** @param {...Node} boxes */
export const line = (...boxes) => html("div", { class: "row" }, ...boxes);

/**
 * @param {Key} key
 * @returns {?HTMLInputElement} The box, or the button, that the remarks on this key come to.
 */
export function boxAt(key) {
  return document.querySelector(`${IN_VIEW} [data-fault="${CSS.escape(key.join("."))}"]`);
}

/**
 * Make a fold open by itself once any of its keys is used. It never closes by itself.
 * @param {HTMLDetailsElement} fold
 * @param {Fields} fields
 * @param {string[]} names
 * @param {boolean} [wasUsed] If so, the keys that are used already don't open it.
 */
export function openWhenUsed(fold, fields, names, wasUsed = false) {
  fields.updates.push(() => {
    const isUsed = names.some((name) => ![undefined, false].includes(fields.get(name)));
    if (isUsed && !wasUsed) fold.open = true;
    wasUsed = isUsed;
  });
}
