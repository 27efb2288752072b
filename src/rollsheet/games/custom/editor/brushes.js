// @ts-check
// What an area is painted with: plain spaces, the eraser and the letters. Each letter has a legend.

import { Panel } from "../../static/controls/panel.js";
import { serials, valueAt, withSetting, withValue } from "../../static/controls/tables.js";
import { html, svg } from "../../static/dom.js";
import { space } from "./art.js";
import { legendBoxes } from "./legend.js";
import { legendOf, lettersOf, NOTHING, PLAIN, rowsOf, withRows } from "./maps.js";
import { Tiling } from "./tiling.js";

/** @import { Fields } from "../../static/controls/fields.js" */
/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Setup } from "./areas.js" */
/** @typedef {{ chosen: string, letters: Set<string>, shelf: Table }} Kit */

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const ONE_SPACE = new Tiling(1, 1, false);

/**
 * Each area's brushes outlast its boxes, by the area's serial number.
 * @type {Map<number | undefined, Kit>}
 */
const kits = new Map();

export class Brushes {
  #radios = html("div");
  #adder;
  #panel;
  #kit;
  legends = html("div");

  /**
   * @param {Fields} fields The area's.
   * @param {Setup} setup
   */
  constructor(fields, setup) {
    this.fields = fields;
    this.setup = setup;
    const serial = serials.get(this.#area);
    this.#kit = kits.get(serial) ?? { chosen: lettersOf(this.#area).find((each) => each !== PLAIN) ?? "a", letters: new Set(), shelf: {} };
    kits.set(serial, this.#kit);
    this.#adder = fields.button("New region", () => this.choose(this.#freeLetter ?? this.chosen));
    this.#adder.dataset.fault = [...fields.key, "legend"].join(".");
    this.element = html("fieldset", { class: "brushes" }, html("legend", { class: "unseen" }, fields.named("Paint with")), this.#radios, this.#adder);
    this.#panel = new Panel(fields.draft, () => this.#letters, (layout) => this.#build(layout.within(fields.key, fields.place)));
    fields.updates.push(() => this.show());
  }

  get chosen() {
    return this.#kit.chosen;
  }

  get shelf() {
    return this.#kit.shelf;
  }

  /** @param {string} brush */
  choose(brush) {
    this.#kit.chosen = brush;
    this.show();
  }

  /** @returns {Table} */
  get #area() {
    return valueAt(this.fields.draft.data, this.fields.key);
  }

  get #letters() {
    return [...this.#kit.letters].filter((each) => each !== PLAIN && each !== NOTHING).sort();
  }

  get #freeLetter() {
    return ALPHABET.find((letter) => !this.#kit.letters.has(letter));
  }

  // A letter's brush stays when its last space goes, so that nothing moves during a stroke.
  show() {
    for (const letter of [this.chosen, ...lettersOf(this.#area), ...Object.keys(legendOf(this.#area))]) this.#kit.letters.add(letter);
    this.#adder.toggleAttribute("disabled", !this.#freeLetter);
    this.#panel.show();
  }

  /** @param {Fields} fields */
  #build(fields) {
    this.#radios.replaceChildren(...[PLAIN, NOTHING, ...this.#letters].map((brush) => this.#radio(fields, brush)));
    this.legends.replaceChildren(...[PLAIN, ...this.#letters].map((letter) => {
      const boxes = legendBoxes(fields, letter, this.setup, () => this.#remove(letter));
      fields.updates.push(() => boxes.classList.toggle("chosen", letter === this.chosen));
      return boxes;
    }));
  }

  /** @type {(fields: Fields, brush: string) => HTMLElement} */
  #radio(fields, brush) {
    const caption = { [PLAIN]: "Plain", [NOTHING]: "Erase" }[brush];
    const name = fields.named(caption ?? `Region ${brush}`);
    const radio = html("input", { type: "radio", name: `brush of ${fields.place}`, "aria-label": name, input: () => this.choose(brush) });
    const sample = svg("svg", { viewBox: "0 0 1 1", "aria-hidden": true });
    fields.updates.push(() => {
      radio.checked = brush === this.chosen;
      sample.replaceChildren(...space(this.#area, brush, ONE_SPACE, [0, 0], this.setup.icons));
    });
    return html("label", {}, radio, sample, caption ?? brush);
  }

  /**
   * Its spaces become plain ones.
   * @param {string} letter
   */
  #remove(letter) {
    const { draft, key } = this.fields, area = this.#area;
    const rows = rowsOf(area).map((row) => row.map((each) => (each.toLowerCase() === letter ? PLAIN : each)));
    const layout = withValue(draft.data, key, withRows(area, rows, {}));
    this.#kit.letters.delete(letter);
    this.#kit.chosen = PLAIN;
    delete this.shelf[letter];
    draft.change({ data: withSetting(layout, [...key, "legend", letter], undefined) });
    this.show();
    this.#radios.querySelector("input").focus();
  }
}
