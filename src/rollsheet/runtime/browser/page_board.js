// @ts-check
// A board on a web page. Its state has three more keys than a PDF's, and Undo restores none of them:
//
//   hinted     the player took a hint, which `score` notes
//   replayed   the game had ended once, and Undo opened it again
//   order      if the game's rules ask for it: the filled spaces, in the order of their moves.
//              A game that an earlier release began lacks the moves that were made there.

class PageBoard extends /** @type {any} */ (Rollsheet).Board {
  /** @param {object} table @param {object} words @param {string | undefined} stored @param {{keepsOrder?: boolean}} rules */
  constructor(table, words, stored, rules) {
    super(table, words, stored);
    const state = parsed(stored ?? null) ?? {};
    this.isHinted = state.hinted === true;
    this.isReplayed = state.replayed === true;
    /** @type {?string[]} */
    this.order = rules.keepsOrder ? this.orderIn(state.order) : null;
  }

  /** A damaged order is dropped, as the game is whole without it. @param {unknown} text */
  orderIn(text) {
    const order = typeof text === "string" ? text.split(" ") : [];
    const isFilled = (/** @type {string} */ name) => this.table.spaces.includes(name) && this.has(name);
    return order.every(isFilled) && new Set(order).size === order.length ? order : [];
  }

  /** @param {string} name @param {string | number} value */
  set(name, value) {
    super.set(name, value);
    if (!this.order || !this.table.spaces.includes(name)) return;
    this.order = this.order.filter((space) => space !== name);
    if (this.has(name)) this.order.push(name);
  }

  /** @returns {string} */
  stored() {
    const more = { hinted: this.isHinted || undefined, replayed: this.isReplayed || undefined, order: this.order?.join(" ") || undefined };
    if (!Object.values(more).some(Boolean)) return super.stored();
    return JSON.stringify({ entries: this.entries, memory: this.memory, history: this.history, asked: this.asked, ...more });
  }
}
