// A maze's pictures, which are its map, shape, tint and ground, and what changes them all at once.

import { showAtBoxes } from "../../static/boxes.js";
import { $, valueOf } from "../../static/dom.js";
import { attempt } from "../../static/notices.js";
import { ask } from "../../static/server.js";
import { groundOf, underMarks } from "./drawing.js";
import { Grid } from "./grid.js";
import { withMap } from "./numbers.js";

// The parts of a state with these pictures: `ground` is a grid, and the others are text.
export function withPictures(state, { ground, ...pictures }) {
  const { data, gameState, keyOwner } = withMap(state, pictures.map);
  return {
    keyOwner,
    data: { ...data, ...pictures },
    gameState: { ...gameState, ground: underMarks(new Grid(pictures.map), ground) },
  };
}

function changed(state, change) {
  const pictures = { ground: change(groundOf(state)) };
  for (const key of ["map", "shape", "tint"]) {
    if (state.data[key]) pictures[key] = String(change(new Grid(state.data[key])));
  }
  return pictures;
}

// The controls under the grid: its size, Mirror, Remove outline and Remove tint.
export class Pictures {
  #boxes = { columns: $("#map-columns"), rows: $("#map-rows") };
  #typingIn = null; // a box, while the person's own keys are being followed
  #gesture = Symbol("size");
  #resized = null;

  constructor(draft, largestSide) {
    Object.assign(this, { draft, largestSide });
    $("#mirror").onclick = () => attempt(() => draft.changeLater(mirrored));
    $("#drop-shape").onclick = () => draft.set(["shape"], undefined);
    $("#drop-tint").onclick = () => draft.set(["tint"], undefined);
    for (const [side, box] of Object.entries(this.#boxes)) {
      // At each key, not on leaving the box: by then the pointer is on the grid, which would move.
      box.oninput = () => this.#takeSize(side, box);
      box.onblur = () => {
        this.#gesture = Symbol("size");
        this.show();
      };
    }
  }

  show() {
    const { game, map, shape, tint } = this.draft.data ?? {};
    if (this.#typingIn || game !== "domidice") return;
    const grid = new Grid(map);
    for (const [side, box] of Object.entries(this.#boxes)) {
      if (valueOf(box) !== grid[side]) box.value = grid[side];
    }
    showAtBoxes("size");
    $("#drop-shape").hidden = !shape;
    $("#drop-tint").hidden = !tint;
  }

  #takeSize(side, box) {
    const length = valueOf(box);
    const fits = typeof length === "number" && length >= 1 && length <= this.largestSide;
    this.#typingIn = box;
    this.draft.takeBack(this.#gesture); // the 2 of 24 must cut nothing off
    if (fits) this.#resize({ [side]: length });
    this.#typingIn = null;
    showAtBoxes("size", fits ? [] : [{ box, text: `Type a whole number from 1 to ${this.largestSide}.` }]);
  }

  #resize(wanted) {
    const { state } = this.draft, now = new Grid(state.data.map);
    const { columns = now.columns, rows = now.rows } = wanted;
    if (columns === now.columns && rows === now.rows) return;
    // What was cut off comes back if the grid is made larger again before anything else changes.
    const from = this.#resized?.results.includes(state.data.map) && state.document === this.#resized.from.document ? this.#resized.from : state;
    const pictures = changed(from, (grid) => grid.resized(columns, rows));
    for (const key of ["shape", "tint"]) if (!state.data[key]) delete pictures[key]; // it was removed meanwhile
    this.draft.change(withPictures(state, pictures), this.#gesture);
    this.#resized = { from, results: [state.data.map, pictures.map] };
  }
}

// Python mirrors the map, as it knows which corridors would be tiled in another way.
async function mirrored(state, signal) {
  const { map } = await ask("mirror", { map: state.data.map }, signal);
  return withPictures(state, { ...changed(state, (grid) => grid.mirrored()), map });
}
