// @ts-check
// The list of a game's areas, each with its map and its boxes.

import { choice } from "../../static/controls/choices.js";
import { AS_CODE, line } from "../../static/controls/fields.js";
import { List } from "../../static/controls/lists.js";
import { freeId, nameOfArea, withOwnId } from "../../static/controls/names.js";
import { Panel } from "../../static/controls/panel.js";
import { newSerial } from "../../static/controls/serials.js";
import { isTable, listIn, serials, valueAt, withValue } from "../../static/controls/tables.js";
import { showAtBoxes } from "../../static/boxes.js";
import { $, html } from "../../static/dom.js";
import { sixDigits } from "../../static/forms.js";
import { withPlaceRenamed, withPlacesKept } from "./arrangement.js";
import { colorsOnSheet } from "./art.js";
import { Brushes } from "./brushes.js";
import { entryBoxes } from "./entries.js";
import { resized, rowsOf, spacesIn, withRows } from "./maps.js";
import { Painter } from "./painter.js";

/** @import { Fields } from "../../static/controls/fields.js" */
/** @import { Key, Table } from "../../static/controls/tables.js" */
/** @import { Draft } from "../../static/draft.js" */
/** @import { Remark } from "./painter.js" */
/** @typedef {{ icons: import("./art.js").Icons, longestSide: number }} Setup What routes.py sends. */

export const NEW_GRID = { id: "grid", map: "#####\n".repeat(5) };
const NEW_AREAS = {
  "#add-grid": NEW_GRID,
  "#add-hexes": { id: "hexes", cells: "hex", map: ".###.\n####.\n#####\n####.\n.###.\n" },
  "#add-track": { id: "track", numbers: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], entry: "tick", rules: ["in-order"] },
};

/** @type {(layout: Table, key: Key, typed: string) => Table} */
const withAreaId = (layout, key, typed) => withPlaceRenamed(withOwnId(layout, key, typed), layout, key);

export class AreaList {
  /** @type {Painter[]} */
  #painters = [];
  /**
   * Which folds a person has closed, so that they stay so when the list is made anew.
   * @type {Set<string>}
   */
  #closed = new Set();

  /**
   * @param {Draft} draft
   * @param {Setup} setup
   */
  constructor(draft, setup) {
    this.setup = setup;
    this.list = new List(draft, ["areas"], (index) => `area ${index + 1}`, withPlacesKept);
    this.panel = new Panel(draft, () => this.list.items.map((area) => serials.get(area)), (layout) => this.#build(layout));
    for (const [button, keys] of Object.entries(NEW_AREAS)) {
      $(button).onclick = () => {
        // A new area is most likely played with the same roll as the last.
        const takes = listIn(draft.data.areas).filter((area) => area?.takes && !Array.isArray(area.entry)).at(-1)?.takes;
        this.list.add({ ...keys, id: freeId(draft.data, keys.id), ...(takes && { takes }) });
      };
    }
  }

  show() {
    for (const area of this.list.items.filter((each) => isTable(each) && !serials.has(each))) serials.set(area, newSerial());
    showAtBoxes("size");
    this.panel.show();
  }

  /** @param {Record<string, string>[]} colors Those of each area's regions. */
  takeColors(colors) {
    colors.forEach((own, index) => colorsOnSheet.set(serials.get(this.list.items[index]), own));
    for (const painter of this.#painters) painter.recolor();
  }

  /** @param {Remark[]} remarks */
  mark(remarks) {
    for (const painter of this.#painters) painter.mark(remarks);
  }

  /** @param {Record<string, number>} use */
  showUse(use) {
    for (const painter of this.#painters) painter.showUse(use);
  }

  /** @param {Fields} layout */
  #build(layout) {
    this.#painters = [];
    $("#game-areas").replaceChildren(...this.list.items.map((_, index) => this.#card(layout.within(["areas", index], this.list.nameOf(index)), index)));
  }

  /** @type {(fields: Fields, index: number) => HTMLElement} */
  #card(fields, index) {
    const brushes = new Brushes(fields, this.setup), painter = new Painter(fields, brushes, this.setup);
    this.#painters.push(painter);
    const accent = () => sixDigits(fields.draft.data.accent);
    const label = fields.words("label", "Label");
    fields.updates.push(() => label.querySelector("input")?.setAttribute("placeholder", nameOfArea(this.list.items[index])));
    return this.list.item(index, "area",
      line(label, fields.id(withAreaId), ...fields.color(accent), this.list.buttons(index, false)),
      line(fields.words("hint", "Hint", { example: "how it is played" })),
      this.#fold(fields, "Its spaces",
        line(
          this.#stepper(fields, brushes, "Columns"),
          this.#stepper(fields, brushes, "Rows"),
          choice(fields, "cells", "Shape", () => [[fields.get("cells") === "square" ? "square" : undefined, "squares"], ["hex", "hexes"]])),
        brushes.element,
        ...painter.elements,
        brushes.legends,
        line(
          fields.list("numbers", "Printed in the spaces, in reading order", { size: "wide long", example: "nothing; or like 2, 3, star" }),
          fields.button("Number them", () => fields.set("numbers", spacesIn(rowsOf(this.list.items[index])).map((_, place) => place + 1))))),
      this.#fold(fields, "Its entries and rules", ...entryBoxes(fields)));
  }

  /** @type {(fields: Fields, caption: string, ...content: Node[]) => HTMLElement} */
  #fold(fields, caption, ...content) {
    const name = `${caption} ${serials.get(valueAt(fields.draft.data, fields.key))}`;
    const fold = html("details", {}, html("summary", { "aria-label": fields.named(caption) }, caption), ...content);
    fold.open = !this.#closed.has(name);
    fold.addEventListener("toggle", () => (fold.open ? this.#closed.delete(name) : this.#closed.add(name)));
    return fold;
  }

  /** @type {(fields: Fields, brushes: Brushes, caption: "Columns" | "Rows") => HTMLElement} */
  #stepper(fields, brushes, caption) {
    const { draft, key } = fields, most = this.setup.longestSide, isAcross = caption === "Columns";
    const box = html("input", { ...AS_CODE, inputmode: "numeric", autocomplete: "off", "aria-label": fields.named(caption) });
    const count = () => {
      const rows = rowsOf(valueAt(draft.data, key));
      return isAcross ? rows[0].length : rows.length;
    };
    /** @type {(layout: Table, wanted: number) => Table} */
    const withCount = (layout, wanted) => {
      if (!Number.isInteger(wanted) || wanted < 1 || wanted > most) return layout;
      const area = valueAt(layout, key), rows = rowsOf(area);
      const next = isAcross ? resized(area, rows.length, wanted) : resized(area, wanted, rows[0].length);
      return withValue(layout, key, withRows(area, next, brushes.shelf));
    };
    // On the way to 12, the 1 must not cut the other columns off for good.
    let isTyping = false;
    box.addEventListener("input", () => (isTyping = true));
    fields.typedAfresh(box, (before) => withCount(before, Number(box.value)));
    box.addEventListener("input", () => {
      isTyping = false;
      const isWrong = box.value.trim() && Number(box.value) !== count();
      showAtBoxes("size", isWrong ? [{ box, text: `Type a number from 1 to ${most}.` }] : []);
    });
    box.addEventListener("blur", () => {
      box.value = count();
      showAtBoxes("size");
    });
    fields.updates.push(() => isTyping || (box.value = count()));
    /** @type {(sign: string, words: string, step: number) => HTMLElement} */
    const button = (sign, words, step) => html("button", {
      "aria-label": fields.named(`${words} ${caption.toLowerCase()}`),
      click: () => draft.change({ data: withCount(draft.data, Math.min(count() + step, most)) }),
    }, sign);
    return html("div", { class: "stepper" }, html("label", {}, caption, box), button("−", "Fewer", -1), button("+", "More", 1));
  }
}
