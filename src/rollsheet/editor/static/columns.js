// Choosing which columns of a pasted list hold the names.

import { $, html } from "./dom.js";

export class ColumnChoice {
  #box = $("#columns");
  #offered = "[]";

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** @returns {string[]} Their letters, in the order in which they were ticked. */
  get #chosen() {
    return (this.draft.state.options.column ?? "").split(" ").filter(Boolean);
  }

  show() {
    for (const tick of this.#box.querySelectorAll("input")) tick.checked = this.#chosen.includes(tick.value);
  }

  /** @param {[letter: string, sample: string][]} columns */
  offer(columns) {
    // Making the same boxes anew would swallow a click on one.
    if (JSON.stringify(columns) === this.#offered) return;
    this.#offered = JSON.stringify(columns);
    const labels = columns.map(([letter, sample]) => {
      const tick = html("input", { type: "checkbox", value: letter, change: () => this.#toggle(letter) });
      return html("label", { class: "tick" }, tick, ` ${letter}: ${sample}`);
    });
    this.#box.querySelector("div").replaceChildren(...labels);
    this.#box.hidden = !columns.length;
    this.show();
  }

  /** @param {string} letter */
  #toggle(letter) {
    const others = this.#chosen.filter((each) => each !== letter);
    const chosen = this.#chosen.includes(letter) ? others : [...others, letter];
    this.draft.setOptions({ ...this.draft.state.options, column: chosen.join(" ") });
  }
}
