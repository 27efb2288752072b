// The list of a layout's rows, each with its boxes and the buttons that move and delete it.

import { html } from "../dom.js";
import { rowCard, shapeOf } from "./cards.js";
import { boxAt, Fields, line } from "./fields.js";
import { seriesOf } from "./ids.js";
import { List } from "./lists.js";
import { isFormula } from "./tables.js";

export class RowList {
  #list;
  #shape = null;
  #updates = [];

  // The buttons that add rows go after `list`. cards.js describes `traits`, and lists.js `follow`.
  constructor(draft, list, traits, follow) {
    this.draft = draft;
    this.#list = list;
    this.traits = traits;
    this.rows = new List(draft, ["rows"], (index) => `row ${index + 1}`, follow);
    const [addBoxes, addFormula, addHeading, addParts] = [
      html("button", { "data-fault": "rows", "data-name": "Rows" }, "Add a row"),
      html("button", {}, "Add a formula"),
      html("button", {}, "Add a heading"),
      html("button", { title: "Several boxes and formulas side by side, such as a bid and the tricks won" }, "Add a row with parts"),
    ];
    list.after(line(addBoxes, addFormula, addHeading, addParts));
    // Above the total and any other formulas at the end, which can only see what is above them.
    const aboveResults = () => this.#rows.findLastIndex((row) => !isFormula(row)) + 1;
    addBoxes.onclick = () => this.rows.add({ label: "" }, aboveResults());
    addParts.onclick = () => this.rows.add({ label: "", parts: [{}, {}] }, aboveResults());
    addHeading.onclick = () => this.rows.add({ heading: "" }, aboveResults());
    // Above the total too, or it would become the one that decides who wins.
    addFormula.onclick = () => this.rows.add({ label: "", formula: "" }, this.#rows.length - isFormula(this.#rows.at(-1)));
  }

  get #rows() {
    return this.rows.items;
  }

  show() {
    const rows = this.#rows, shape = JSON.stringify(rows.map(shapeOf));
    if (shape !== this.#shape) {
      this.#updates = [];
      const pad = new Fields(this.draft, [], "", this.#updates);
      this.#list.replaceChildren(...rows.map((_, index) => rowCard(pad.within(["rows", index], `row ${index + 1}`), this.rows, index, this.traits)));
    }
    this.#shape = shape;
    for (const update of this.#updates) update();
    for (const { key, keys, id, part, isMadeUp } of seriesOf(rows)) {
      boxAt([...key, "id"]).placeholder = id;
      const showsItsId = part !== null && !isMadeUp && keys.label === undefined;
      boxAt([...key, "label"]).placeholder = showsItsId ? id[0].toUpperCase() + id.slice(1).replaceAll("_", " ") : "";
    }
  }
}
