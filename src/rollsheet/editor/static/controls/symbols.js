// @ts-check
// The signs that a box takes besides numbers, each with what it is worth.

import { showAtBoxes } from "../boxes.js";
import { html } from "../dom.js";
import { gestureOf } from "../typing.js";
import { AS_CODE, boxAt, line, remarksOn, showIn } from "./fields.js";
import { numberIn } from "./numbers.js";
import { isTable } from "./tables.js";

/** @import { Fields } from "./fields.js" */

const FIRST_SIGNS = [..."XABCDEFGHIJKLMN"];

/**
 * @param {*} symbols
 * @returns {[string, *][]}
 */
export const pairsIn = (symbols) => (isTable(symbols) ? Object.entries(symbols) : []);

/**
 * @param {string} text
 * @returns {number | string} A number, or else a formula as it was typed.
 */
function worthIn(text) {
  const number = numberIn(text);
  return typeof number === "number" ? number : text;
}

export class Symbols {
  /** @param {Fields} fields Those of the row or the part. */
  constructor(fields) {
    this.fields = fields;
    this.key = [...fields.key, "symbols"];
  }

  get #pairs() {
    return pairsIn(this.fields.get("symbols"));
  }

  lines() {
    return this.#pairs.map((_, index) => this.#line(index));
  }

  adder() {
    const attributes = { "aria-label": this.fields.named("Add a symbol"), title: "A sign that players may write, such as X for a strike" };
    return html("button", { ...attributes, ...remarksOn(this.key), click: () => this.#add() }, "Add a symbol");
  }

  #add() {
    const pairs = this.#pairs;
    const sign = FIRST_SIGNS.find((each) => !pairs.some(([taken]) => taken.toUpperCase() === each));
    if (!sign) return;
    this.#set([...pairs, [sign, 0]]);
    const box = boxAt([...this.key, sign])?.closest(".row")?.querySelector("input");
    box?.focus();
    box?.select();
  }

  /** @type {(pairs: [string, *][], gesture?: *) => void} */
  #set(pairs, gesture = null) {
    this.fields.set("symbols", pairs.length ? Object.fromEntries(pairs) : undefined, gesture);
  }

  /** @type {(index: number, pair: [string, *], event: InputEvent) => void} */
  #change(index, pair, event) {
    this.#set(this.#pairs.map((each, place) => (place === index ? pair : each)), gestureOf(event));
  }

  /**
   * A table can't hold a sign twice, and puts a number before all others. So neither gets into it.
   * @type {(index: number, box: HTMLInputElement, event: InputEvent) => void}
   */
  #takeSign(index, box, event) {
    const [old, worth] = this.#pairs[index];
    let problem = "";
    if (/^\d+$/.test(box.value)) problem = "A sign can't be a number";
    else if (this.#pairs.some(([sign], place) => place !== index && sign === box.value)) problem = "Another symbol has this sign";
    if (problem) showAtBoxes("signs", [{ box, text: `${problem}, so this one is still “${old}”.` }]);
    else this.#change(index, [box.value, worth], event);
  }

  /** @param {number} index */
  #line(index) {
    const own = this.fields.within([], `symbol ${index + 1}`);
    /** @type {(caption: string, input: (event: InputEvent) => void) => HTMLInputElement} */
    const box = (caption, input) => html("input", { "aria-label": own.named(caption), autocomplete: "off", ...AS_CODE, input });
    const sign = box("Sign", (event) => this.#takeSign(index, sign, event));
    const worth = box("Is worth", (event) => this.#change(index, [this.#pairs[index][0], worthIn(worth.value)], event));
    worth.placeholder = "a number, or a formula";
    const remove = own.button("Remove", () => {
      this.#set(this.#pairs.filter((_, place) => place !== index));
      boxAt(this.key)?.focus();
    });
    own.updates.push(() => {
      const [written, value] = this.#pairs[index];
      showAtBoxes("signs");
      showIn(sign, written, (text) => text);
      showIn(worth, value, worthIn);
      // The sign and its worth have one key. Only a sign of the right length can be all right.
      const isSignWrong = !/^\S{1,4}$/u.test(written) || typeof numberIn(written) === "number";
      const [atFault, other] = isSignWrong ? [sign, worth] : [worth, sign];
      atFault.dataset.fault = [...this.key, written].join(".");
      delete other.dataset.fault;
    });
    return line(html("label", {}, "Sign", sign), html("label", { class: "wide code" }, "Is worth", worth), remove);
  }
}
