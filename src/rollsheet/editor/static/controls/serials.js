// @ts-check
// Giving each row and part a number that lasts, so that what the page remembers of it can follow it.

import { seriesOf } from "./ids.js";
import { isTable, listIn, serials } from "./tables.js";

/** @import { Table } from "./tables.js" */

let latest = 0;

export const newSerial = () => ++latest;

export class Numbering {
  #document = "";
  /** @type {Map<string, number | undefined>} */
  #byId = new Map();

  /**
   * Rows that come back from the text view are new objects. They are known again by their ids.
   * @param {Table[]} rows
   * @param {string} document
   */
  number(rows, document) {
    const all = seriesOf(rows).filter(({ keys }) => isTable(keys));
    const inUse = new Set(all.map(({ keys }) => serials.get(keys)));
    for (const { keys, id } of all) {
      const earlier = document === this.#document ? this.#byId.get(id) : undefined;
      if (!serials.has(keys)) serials.set(keys, earlier && !inUse.has(earlier) ? earlier : newSerial());
      inUse.add(serials.get(keys));
    }
    for (const row of listIn(rows)) {
      if (isTable(row) && !serials.has(row)) serials.set(row, newSerial());
    }
    this.#document = document;
    this.#byId = new Map(all.map(({ keys, id }) => [id, serials.get(keys)]));
  }
}
