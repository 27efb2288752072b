// A maze while a tool works on it. START and FINISH stand on top of the corridor: what they cover
// is remembered as their ground, and comes back when they move.

import { around, Grid } from "./grid.js";

const isMark = (character) => character === "S" || character === "F";
const isAt = (one) => (other) => String(one) === String(other);

const marksOf = (map) => map.cells().filter((cell) => isMark(map.at(cell)));

// As a grid. Where it isn't known, as in a file, a mark that a corridor reaches stands on it.
export function groundOf({ data, gameState: { ground: known = [] } }) {
  const map = new Grid(data.map), ground = Grid.blank(map.columns, map.rows);
  for (const cell of marksOf(map)) {
    const guess = around(cell).some((other) => map.at(other) === "#") ? "#" : ".";
    ground.set(cell, known.find(([place]) => isAt(cell)(place))?.[1] ?? guess);
  }
  return ground;
}

// As a state holds it.
export const underMarks = (map, ground) => marksOf(map).map((cell) => [cell, ground.at(cell)]);

// Tiling may show a mark one space from where it was put. Gives each such pair, as [put, shown].
export function slidesOf(map, tiled) {
  return marksOf(map).filter((cell) => tiled.at(cell) === ".").flatMap((put) =>
    around(put).filter((cell) => map.at(cell) === "#" && tiled.at(cell) === map.at(put)).map((shown) => [put, shown]));
}

export class Drawing {
  #slides;

  // `tiled` is the map as the person sees it.
  constructor(map, ground, tiled) {
    Object.assign(this, { map, ground, tiled });
    this.#slides = slidesOf(map, tiled);
  }

  // Marks slide to and fro during a stroke, so only where it begins is one taken as it is shown.
  paint(cell, beginsHere) {
    if (beginsHere) this.#settle(cell);
    if (this.map.at(cell) === ".") this.map.set(cell, "#");
    else if (isMark(this.map.at(cell)) && this.ground.at(cell) === ".") this.ground.set(cell, "#");
  }

  erase(cell) {
    this.#settle(cell);
    this.map.put(cell, ".");
  }

  placeDomino(cell, first) {
    const halves = this.map.roomFor(cell, first);
    for (const half of halves) this.#settle(half);
    if (halves.length) this.map.placeDomino(halves[0], first);
  }

  toggleDouble(cell) {
    this.map.toggleDouble(cell, this.tiled);
  }

  moveStart(cell) {
    if (this.map.at(this.#slideAt(cell)?.[0] ?? cell) === "S") return;
    this.#settle(cell);
    const starts = this.map.cells().filter((each) => this.map.at(each) === "S");
    if (starts.length === 1) this.#lift(starts[0]);
    this.#mark(cell, "S");
  }

  toggleFinish(cell) {
    const [put, shown] = this.#slideAt(cell) ?? [cell, cell];
    if (this.map.at(put) !== "F") {
      this.#settle(cell);
      this.#mark(cell, "F");
    } else if (isAt(shown)(cell)) this.#lift(put); // where it was put, it would only slide again
  }

  #slideAt(cell) {
    return this.#slides.find((pair) => pair.some(isAt(cell)));
  }

  // To be worked on, a mark that has slid really moves to where it is shown.
  #settle(cell) {
    const slide = this.#slideAt(cell);
    if (!slide) return;
    this.#slides = this.#slides.filter((each) => each !== slide);
    this.#mark(slide[1], this.map.at(slide[0]));
    this.map.set(slide[0], ".");
  }

  #mark(cell, mark) {
    const mate = this.map.mate(cell);
    if (!isMark(this.map.at(cell))) this.ground.set(cell, mate || !this.map.isHalf(cell) ? this.map.at(cell) : ".");
    if (mate) this.map.set(mate, "#");
    this.map.set(cell, mark);
  }

  #lift(cell) {
    const covered = this.ground.at(cell);
    this.map.set(cell, covered === "." || covered === "#" ? covered : "#");
    if (this.ground.isHalf(cell)) this.map.completeDomino(cell, covered);
  }
}
