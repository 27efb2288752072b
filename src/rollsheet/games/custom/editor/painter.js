// @ts-check
// An area's map, to paint on with a mouse, a finger or the keys.

import { remarksOn } from "../../static/controls/fields.js";
import { idOf } from "../../static/controls/names.js";
import { serials, valueAt, withValue } from "../../static/controls/tables.js";
import { html, svg } from "../../static/dom.js";
import { colorsOnSheet, flag, mapPicture, outline, share } from "./art.js";
import { NOTHING, painted, PLAIN, rowsOf, spacesIn, withRows } from "./maps.js";
import { Tiling } from "./tiling.js";

/** @import { Fields } from "../../static/controls/fields.js" */
/** @import { Key, Table } from "../../static/controls/tables.js" */
/** @import { Setup } from "./areas.js" */
/** @import { Brushes } from "./brushes.js" */
/** @import { Cell } from "./maps.js" */
/** @import { Point } from "./tiling.js" */
/** @typedef {{ key: Key, cell: ?Cell, kind: string, onPage: string }} Remark */

const MARGIN = 0.1;
const KEYS = "Keys: arrows move, Space paints, Shift and an arrow paint on, Delete erases, and a letter paints itself.";
/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Painter {
  #tiling = new Tiling(1, 1, false);
  #drawn = "";
  /** @type {Cell} */
  #caret = [0, 0];
  /** @type {?{ pointer: number, gesture: symbol, last: Point, top: number }} */
  #stroke = null;
  /** @type {?symbol} */
  #strokeOfKeys = null;
  /** @type {Map<string, Remark>} */
  #flagged = new Map();
  #layers = { spaces: svg("g"), use: svg("g", { class: "use" }), flags: svg("g"), caret: svg("g") };
  #picture = svg("svg", { "aria-hidden": true }, ...Object.values(this.#layers));
  #spoken = html("p", { class: "unseen", "aria-live": "polite" });

  /**
   * @param {Fields} fields The area's.
   * @param {Brushes} brushes
   * @param {Setup} setup
   */
  constructor(fields, brushes, setup) {
    this.fields = fields;
    this.brushes = brushes;
    this.setup = setup;
    const attributes = { class: "painting", tabindex: 0, role: "application", "aria-label": fields.named("Spaces"), "aria-description": KEYS };
    this.box = html("div", { ...attributes, ...remarksOn(fields.key), "data-remarks-within": [...fields.key, "map"].join(".") }, this.#picture);
    this.elements = [
      this.box,
      this.#spoken,
      html("p", { class: "hint for-keys" }, "Click or drag to paint. ", html("span", { class: "for-fingers" }, "Two fingers scroll. "), KEYS),
    ];
    this.#listen();
    fields.updates.push(() => this.#show());
  }

  /** @returns {Table} */
  get #area() {
    return valueAt(this.fields.draft.data, this.fields.key);
  }

  get #top() {
    return this.#picture.getBoundingClientRect().top;
  }

  /**
   * Flag the spaces that these remarks are about. One on a legend is about all of its letter's.
   * @param {Remark[]} remarks The gravest first.
   */
  mark(remarks) {
    const rows = rowsOf(this.#area);
    this.#flagged.clear();
    const flags = [];
    for (const remark of remarks.filter(({ key }) => String(key.slice(0, 2)) === String(this.fields.key))) {
      const letter = remark.key[2] === "legend" && remark.key[3];
      const cells = remark.cell ? [remark.cell] : spacesIn(rows).filter(([row, column]) => rows[row][column].toLowerCase() === letter);
      for (const cell of cells.filter((each) => this.#tiling.has(each) && !this.#flagged.has(String(each)))) {
        this.#flagged.set(String(cell), remark);
        flags.push(flag(this.#tiling, cell, remark.kind, remark.onPage));
      }
    }
    this.#layers.flags.replaceChildren(...flags);
    // A remark that comes or goes above the map must not move it from under a stroke.
    if (this.#stroke) scrollBy(0, this.#top - this.#stroke.top);
  }

  /** @param {Record<string, number>} use The share of games in which each space was written, by its field. */
  showUse(use) {
    const area = this.#area;
    this.#layers.use.replaceChildren(...spacesIn(rowsOf(area)).flatMap((cell) => {
      const part = use[`${idOf(area)}_r${cell[0] + 1}c${cell[1] + 1}`];
      return part === undefined ? [] : share(this.#tiling, cell, part);
    }));
  }

  recolor() {
    this.brushes.show();
    this.#show();
  }

  #show() {
    const area = this.#area, drawn = JSON.stringify([area?.map, area?.cells, area?.numbers, area?.legend, colorsOnSheet.get(serials.get(area))]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const rows = rowsOf(area), isHex = String(area?.cells).trim().toLowerCase() === "hex";
    // A file may hold a map that is far too large to draw. Python says so, under the picture.
    const isTooLarge = rows.length * rows[0].length > this.setup.longestSide ** 2;
    this.#picture.toggleAttribute("hidden", isTooLarge);
    this.#tiling = isTooLarge ? new Tiling(1, 1, false) : new Tiling(rows.length, rows[0].length, isHex);
    const { width, height } = this.#tiling;
    this.#picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`);
    this.#picture.style.setProperty("--across", width + 2 * MARGIN);
    this.#layers.spaces.replaceChildren(...(isTooLarge ? [] : mapPicture(area, this.#tiling, this.setup.icons)));
    this.#layers.use.replaceChildren();
    this.#moveCaret(this.#caret);
  }

  #listen() {
    const picture = this.#picture, end = () => (this.#stroke = null);
    picture.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => this.#begin(event));
    picture.addEventListener("pointermove", (/** @type {PointerEvent} */ event) => this.#extend(event));
    picture.addEventListener("pointerup", end);
    picture.addEventListener("pointercancel", () => this.#takeBack());
    this.box.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#takeKey(event));
    this.box.addEventListener("focus", () => {
      this.box.classList.toggle("has-caret", this.box.matches(":focus-visible"));
      this.#speak();
    });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (!event.isPrimary) return this.#takeBack(); // Two fingers are there to scroll.
    if (event.button !== 0) return;
    this.box.classList.remove("has-caret");
    this.#picture.setPointerCapture(event.pointerId);
    this.#stroke = { pointer: event.pointerId, gesture: Symbol("stroke"), last: this.#pointOf(event), top: this.#top };
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    const stroke = this.#stroke;
    if (stroke?.pointer !== event.pointerId) return;
    const point = this.#pointOf(event), cells = this.#tiling.cellsAlong(stroke.last, point);
    stroke.last = point;
    this.#moveCaret(cells.at(-1) ?? this.#caret);
    this.#paint(cells, this.brushes.chosen, stroke.gesture);
  }

  #takeBack() {
    if (this.#stroke) this.fields.draft.takeBack(this.#stroke.gesture);
    this.#stroke = null;
  }

  /** @type {(event: PointerEvent) => Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#picture.getBoundingClientRect(), scale = (this.#tiling.width + 2 * MARGIN) / width;
    return [(clientX - left) * scale - MARGIN, (clientY - top) * scale - MARGIN];
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.metaKey || event.ctrlKey !== event.altKey) return; // Both together are AltGr, as for #.
    const { key, shiftKey } = event, from = this.#caret;
    this.#strokeOfKeys = shiftKey && key in STEPS ? (this.#strokeOfKeys ?? Symbol("stroke")) : null;
    if (key in STEPS) {
      this.#moveCaret([from[0] + STEPS[key][0], from[1] + STEPS[key][1]]);
      if (shiftKey) this.#paint([from, this.#caret], this.brushes.chosen, this.#strokeOfKeys);
    } else if (["Delete", "Backspace", NOTHING].includes(key)) {
      this.#paint([from], NOTHING);
    } else if (/^[#\p{L}]$/u.test(key.toLowerCase())) {
      this.brushes.choose(key.toLowerCase());
      this.#paint([from], this.brushes.chosen);
    } else if (key === " " || key === "Enter") {
      this.#paint([from], this.brushes.chosen);
    } else {
      return;
    }
    event.preventDefault();
    this.box.classList.add("has-caret");
    this.#layers.caret.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#speak();
  }

  /** @type {(cells: Cell[], brush: string, gesture?: *) => void} */
  #paint(cells, brush, gesture = null) {
    const { draft, key } = this.fields, area = this.#area;
    const next = withRows(area, painted(area, cells, brush), this.brushes.shelf);
    if (next !== area) draft.change({ data: withValue(draft.data, key, next) }, gesture);
  }

  /** @param {Cell} cell */
  #moveCaret([row, column]) {
    const { rows, columns } = this.#tiling;
    this.#caret = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(column, columns - 1))];
    this.#layers.caret.replaceChildren(outline(this.#tiling, this.#caret, { class: "caret" }));
  }

  #speak() {
    const [row, column] = this.#caret, character = rowsOf(this.#area)[row][column];
    const what = { [NOTHING]: "no space", [PLAIN]: "a plain space" }[character] ?? `letter ${character}`;
    this.#spoken.textContent = `Row ${row + 1}, column ${column + 1}: ${what}. ${this.#flagged.get(String(this.#caret))?.onPage ?? ""}`;
  }
}
