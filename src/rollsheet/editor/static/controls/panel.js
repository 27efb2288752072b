// @ts-check
// A part of the page whose boxes depend on the draft, such as a card for each item of a list.

import { Fields } from "./fields.js";

/** @import { Draft } from "../draft.js" */

export class Panel {
  /** @type {?string} */
  #shape = null;
  /** @type {(() => void)[]} */
  #updates = [];

  /**
   * @param {Draft} draft
   * @param {() => *} shapeOf Gives all that decides which boxes there are.
   * @param {(layout: Fields) => void} build Puts them on the page.
   */
  constructor(draft, shapeOf, build) {
    this.draft = draft;
    this.shapeOf = shapeOf;
    this.build = build;
  }

  // The boxes are made anew only if they must be, because that takes away the focus.
  show() {
    const shape = JSON.stringify([this.draft.state.document, this.shapeOf()]);
    if (shape !== this.#shape) {
      this.#updates = [];
      this.build(new Fields(this.draft, [], "", this.#updates));
    }
    this.#shape = shape;
    for (const update of this.#updates) update();
  }
}
