// A map as rows of characters, and the edits that the tools make to it. A cell is [row, column].

// For each half of a domino: the way to its mate, and what that must be.
const HALVES = {
  "<": [0, 1, ">"], ">": [0, -1, "<"], "[": [0, 1, "]"], "]": [0, -1, "["],
  "^": [1, 0, "v"], v: [-1, 0, "^"], n: [1, 0, "u"], u: [-1, 0, "n"],
};
const TOGGLED = { "<": "[", ">": "]", "[": "<", "]": ">", "^": "n", v: "u", n: "^", u: "v" };
const MIRRORED = { "<": ">", ">": "<", "[": "]", "]": "[" };

export class Grid {
  constructor(text) {
    this.lines = text.split("\n").map((line) => [...line]);
  }

  static blank(columns, rows) {
    return new Grid(".").resized(columns, rows);
  }

  get rows() {
    return this.lines.length;
  }

  get columns() {
    return this.lines[0].length;
  }

  toString() {
    return this.lines.map((line) => line.join("")).join("\n");
  }

  cells() {
    return this.lines.flatMap((line, row) => line.map((_, column) => [row, column]));
  }

  at([row, column]) {
    return this.lines[row]?.[column];
  }

  set([row, column], character) {
    this.lines[row][column] = character;
  }

  isHalf(cell) {
    return this.at(cell) in HALVES;
  }

  // The other half of the whole domino at this cell, or null.
  mate(cell) {
    if (!this.isHalf(cell)) return null;
    const [down, across, wanted] = HALVES[this.at(cell)];
    const other = [cell[0] + down, cell[1] + across];
    return this.at(other) === wanted ? other : null;
  }

  // Whatever was there goes, and a domino goes whole.
  put(cell, character) {
    const mate = this.mate(cell);
    if (mate) this.set(mate, ".");
    this.set(cell, character);
  }

  // The two cells of a domino put here. At the far edge it lies back from the cell instead.
  roomFor(cell, first) {
    const [down, across] = HALVES[first];
    const row = Math.min(cell[0], this.rows - 1 - down);
    const column = Math.min(cell[1], this.columns - 1 - across);
    return row < 0 || column < 0 ? [] : [[row, column], [row + down, column + across]];
  }

  placeDomino([row, column], half) {
    const [down, across, other] = HALVES[half];
    this.put([row + down, column + across], ".");
    this.put([row, column], half);
    this.set([row + down, column + across], other);
  }

  // The domino that this was half of comes back, if a corridor is still where its mate was.
  completeDomino([row, column], half) {
    const [down, across] = HALVES[half];
    if (this.at([row + down, column + across]) === "#") this.placeDomino([row, column], half);
  }

  // A domino that was laid along a corridor becomes a placed one.
  toggleDouble(cell, tiled) {
    const mate = tiled.mate(cell);
    if (mate) for (const half of [cell, mate]) this.set(half, TOGGLED[tiled.at(half)]);
  }

  resized(columns, rows) {
    const line = (row) => Array.from({ length: columns }, (_, n) => this.at([row, n]) ?? ".");
    const next = new Grid(Array.from({ length: rows }, (_, row) => line(row).join("")).join("\n"));
    for (const cell of next.cells()) if (this.mate(cell) && !next.mate(cell)) next.set(cell, ".");
    return next;
  }

  mirrored() {
    const flipped = (line) => line.map((each) => MIRRORED[each] ?? each).reverse().join("");
    return new Grid(this.lines.map(flipped).join("\n"));
  }
}

export const around = ([row, column]) => [[row - 1, column], [row, column - 1], [row, column + 1], [row + 1, column]];

// The cells from one to the other, edge to edge, so that a quick stroke leaves no gaps.
export function cellsBetween([row, column], to) {
  const cells = [];
  while (row !== to[0] || column !== to[1]) {
    if (Math.abs(to[0] - row) > Math.abs(to[1] - column)) row += Math.sign(to[0] - row);
    else column += Math.sign(to[1] - column);
    cells.push([row, column]);
  }
  return cells;
}
