// @ts-check
// The buttons that add, move and delete the items of a list: rows, parts, dice, areas and so on.

import { html } from "../dom.js";
import { boxAt, IN_VIEW, remarksOn } from "./fields.js";
import { rearranged } from "./moving.js";
import { inOrder, listIn, valueAt, withValue } from "./tables.js";

/** @import { Draft } from "../draft.js" */
/** @import { Key, Order, Table } from "./tables.js" */

export class List {
  /**
   * @param {Draft} draft
   * @param {Key} key
   * @param {(index: number) => string} nameOf Such as "row 2".
   * @param {(after: Table, before: Table) => Table} [follow] Makes other keys agree with the changed list.
   */
  constructor(draft, key, nameOf, follow = (after) => after) {
    this.draft = draft;
    this.key = key;
    this.nameOf = nameOf;
    this.follow = follow;
  }

  get items() {
    return listIn(valueAt(this.draft.data, this.key));
  }

  /**
   * @param {*} fresh
   * @param {number} [index]
   * @param {*} [gesture] That of other changes which are undone with this one.
   */
  add(fresh, index = this.items.length, gesture = null) {
    this.#rearrange((order) => order.splice(index, 0, { fresh }), gesture);
    this.#find(index, ":is(input, textarea)")?.focus();
  }

  /**
   * @param {number} index
   * @param {string} look Its class.
   * @param {...Node} content
   * @returns {HTMLElement}
   */
  item(index, look, ...content) {
    return html("li", { class: look, "data-item": [...this.key, index].join(".") }, ...content);
  }

  /**
   * @param {string} caption
   * @param {string} name For a screen reader.
   * @param {() => *} make
   * @returns {HTMLElement} A button that adds to the end, and has the faults of the whole list.
   */
  adder(caption, name, make) {
    return html("button", { "aria-label": name, ...remarksOn(this.key), click: () => this.add(make()) }, caption);
  }

  /**
   * @param {number} index
   * @param {boolean} [mayBeEmpty]
   * @returns {HTMLElement}
   */
  buttons(index, mayBeEmpty = true) {
    const name = this.nameOf(index), count = this.items.length;
    /** @type {(job: string, sign: string, label: string, isOff: boolean, click: (event: MouseEvent) => *) => HTMLElement} */
    const button = (job, sign, label, isOff, click) =>
      html("button", { name: job, title: label, "aria-label": label, click, ...(isOff && { disabled: "" }) }, sign);
    return html("div", { class: "buttons" },
      button("up", "↑", `Move ${name} up`, index === 0, () => this.#move(index, index - 1)),
      button("down", "↓", `Move ${name} down`, index === count - 1, () => this.#move(index, index + 1)),
      // The second of a double click lands on the next item's button.
      button("delete", "×", `Delete ${name}`, count === 1 && !mayBeEmpty, ({ detail }) => detail < 2 && this.#delete(index)));
  }

  /** @type {(from: number, to: number) => void} */
  #move(from, to) {
    this.#rearrange((order) => order.splice(to, 0, ...order.splice(from, 1)));
    const ways = to < from ? ["up", "down"] : ["down", "up"];
    ways.map((way) => this.#find(to, `[name="${way}"]`)).find((button) => !button?.disabled)?.focus();
  }

  /** @param {number} index */
  #delete(index) {
    this.#rearrange((order) => order.splice(index, 1));
    const next = this.#find(index, '[name="delete"]');
    (next && !next.disabled ? next : boxAt(this.key))?.focus();
  }

  /** @type {(index: number, selector: string) => ?HTMLButtonElement} */
  #find(index, selector) {
    return document.querySelector(`${IN_VIEW} [data-item="${[...this.key, index].join(".")}"] ${selector}`);
  }

  /**
   * @param {(order: Order) => *} change Changes the list of the items' indexes in place.
   * @param {*} [gesture]
   */
  #rearrange(change, gesture = null) {
    /** @type {Order} */
    const order = [...this.items.keys()];
    change(order);
    this.draft.change({ data: this.follow(this.#padWith(order), this.draft.data), origins: this.#originsWith(order) }, gesture);
  }

  /** @param {Order} order */
  #padWith(order) {
    const { data } = this.draft, [table, ...inRows] = this.key;
    if (table !== "rows") return withValue(data, this.key, order.length ? inOrder(this.items, order) : undefined);
    if (!inRows.length) return rearranged(data, (rows) => inOrder(rows, order));
    return rearranged(data, (rows) => withValue(rows, inRows, inOrder(valueAt(rows, inRows), order)));
  }

  /**
   * Each table's place in the file's text goes with it, so that its comments do.
   * @param {Order} order
   */
  #originsWith(order) {
    const { origins } = this.draft.state;
    if (!origins) return origins;
    let name = this.key.join(".");
    if (this.key.at(-1) === "parts") {
      // A row's parts go by that row's own place in the text. A new row has none.
      const row = origins.rows ? origins.rows[this.key[1]] : this.key[1];
      if (row === null) return origins;
      name = `rows.${row}.parts`;
    }
    const places = origins[name] ?? [...this.items.keys()];
    return { ...origins, [name]: order.map((each) => (typeof each === "number" ? places[each] : null)) };
  }
}
