// @ts-check
// Where the squares or hexes of a map lie. Lengths are in spaces.

/** @import { Cell } from "./maps.js" */
/** @typedef {[x: number, y: number]} Point */

const HEX_REACH = 1 / Math.sqrt(3); // from its middle to a corner
const HEX_CORNERS = [[0, -1], [0.5, -0.5], [0.5, 0.5], [0, 1], [-0.5, 0.5], [-0.5, -0.5]].map(([x, y]) => [x, y * HEX_REACH]);
const SQUARE_CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

export class Tiling {
  /**
   * @param {number} rows
   * @param {number} columns
   * @param {boolean} isHex
   */
  constructor(rows, columns, isHex) {
    this.rows = rows;
    this.columns = columns;
    this.isHex = isHex;
    this.top = isHex ? HEX_REACH : 0.5;
    this.step = isHex ? 1.5 * HEX_REACH : 1;
    this.width = columns + (isHex && rows > 1 ? 0.5 : 0);
    this.height = 2 * this.top + (rows - 1) * this.step;
  }

  /** @type {(cell: Cell) => Point} */
  middle([row, column]) {
    return [column + 0.5 + this.#shift(row), this.top + row * this.step];
  }

  /** @type {(cell: Cell) => Point[]} */
  corners(cell) {
    const [x, y] = this.middle(cell);
    return (this.isHex ? HEX_CORNERS : SQUARE_CORNERS).map(([right, down]) => [x + right, y + down]);
  }

  /** @type {(cell: Cell) => { from: Point, to: Point, beyond: ?Cell }[]} */
  edges(cell) {
    const corners = this.corners(cell), [x, y] = this.middle(cell);
    return corners.map((from, index) => {
      const to = corners[(index + 1) % corners.length];
      return { from, to, beyond: this.cellAt([from[0] + to[0] - x, from[1] + to[1] - y]) };
    });
  }

  /**
   * A point belongs to the space whose middle is nearest.
   * @type {(point: Point) => ?Cell}
   */
  cellAt([x, y]) {
    const above = Math.floor((y - this.top) / this.step);
    /** @type {Cell[]} */
    const [upper, lower] = [above, above + 1].map((row) => [row, Math.floor(x - this.#shift(row))]);
    /** @param {Cell} cell */
    const distance = (cell) => Math.hypot(this.middle(cell)[0] - x, this.middle(cell)[1] - y);
    const cell = distance(upper) <= distance(lower) ? upper : lower;
    return this.has(cell) ? cell : null;
  }

  /** @param {Cell} cell */
  has([row, column]) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /**
   * A quick stroke gives few points, so the spaces between them are found here.
   * @type {(from: Point, to: Point) => Cell[]}
   */
  cellsAlong(from, to) {
    const steps = Math.ceil(3 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    const cells = shares.map((share) => this.cellAt([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]));
    return cells.filter((cell) => cell !== null);
  }

  /** @param {number} row */
  #shift(row) {
    return this.isHex && row % 2 ? 0.5 : 0;
  }
}
