// @ts-check
// Under a formula's box: a copy of it with its fault marked, and a button for each way to mend it.

import { all, html } from "../dom.js";
import { boxAt, IN_VIEW } from "./fields.js";
import { valueAt, withValue } from "./tables.js";

/** @import { Draft } from "../draft.js" */
/** @import { Key, Table } from "./tables.js" */
/** @typedef {{ key: Key, span: ?[number, number], mends: [caption: string, formula: string][] }} Remark */

export class Mending {
  /** @type {?Table} */
  #offeredFor = null;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  // The buttons stay until the next answer, or the rows below would jump with each key.
  show() {
    for (const button of all(`${IN_VIEW} .mends button`)) button.disabled = this.draft.data !== this.#offeredFor;
  }

  /** @param {{ faults: Remark[], advice: Remark[], total?: ?Key }} inspection */
  offer({ faults, advice, total }) {
    // Making the same buttons anew would swallow a click on one.
    if (this.#offeredFor === this.draft.data && all(`${IN_VIEW} .mends`).length) return;
    this.#offeredFor = this.draft.data;
    for (const old of all(".cards :is(.mends, .marked)")) old.remove();
    for (const remark of [...faults, ...advice]) {
      // The advice at a row's label offers to add that row to the total.
      const target = remark.key.at(-1) === "label" && total ? total : remark.key;
      boxAt(remark.key)?.closest(".row")?.after(...this.#marked(remark), ...this.#buttons(remark, target));
    }
  }

  /** @param {Remark} remark */
  #marked({ key, span }) {
    if (!span) return [];
    const characters = [...String(valueAt(this.draft.data, key))];
    const [before, wrong, after] = [[0, span[0]], span, [span[1]]].map((ends) => characters.slice(...ends).join(""));
    return wrong ? [html("code", { class: "marked", "aria-hidden": true }, before, html("mark", {}, wrong), after)] : [];
  }

  /** @type {(remark: Remark, target: Key) => HTMLElement[]} */
  #buttons({ key, mends }, target) {
    /** @param {string} formula */
    const mend = (formula) => {
      this.draft.change({ data: withValue(this.draft.data, target, formula) });
      boxAt(key)?.focus();
    };
    const buttons = mends.map(([caption, formula]) => html("button", { click: () => mend(formula) }, caption));
    return buttons.length ? [html("div", { class: "row mends" }, ...buttons)] : [];
  }
}
