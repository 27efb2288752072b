// A maze's pictures, which are its map, shape and ground, and what changes them all at once.

import { showAtBoxes } from "/static/boxes.js";
import { $, asNumber } from "/static/dom.js";
import { attempt } from "/static/notices.js";
import { ask } from "/static/server.js";
import { groundOf, underMarks } from "./drawing.js";
import { Grid } from "./grid.js";

// The parts of a state with these pictures: `ground` is a grid, and the others are text.
export function withPictures({ data, gameState }, { ground, ...pictures }) {
  const { par, seed, ...rest } = data; // these two describe another maze
  return {
    data: { ...(pictures.map === data.map ? data : rest), ...pictures },
    gameState: { ...gameState, ground: underMarks(new Grid(pictures.map), ground) },
  };
}

function changed(state, change) {
  const { map, shape } = state.data;
  const pictures = { map: String(change(new Grid(map))), ground: change(groundOf(state)) };
  return shape ? { ...pictures, shape: String(change(new Grid(shape))) } : pictures;
}

// The controls under the grid: its size, Mirror, and Remove outline.
export class Pictures {
  #boxes = { columns: $("#map-columns"), rows: $("#map-rows") };
  #typingIn = null; // a box, while the person's own keys are being followed
  #gesture = Symbol("size");
  #resized = null;

  constructor(draft, largestSide) {
    Object.assign(this, { draft, largestSide });
    $("#mirror").onclick = () => attempt(() => draft.changeLater(mirrored));
    $("#drop-shape").onclick = () => draft.set(["shape"], undefined);
    for (const [side, box] of Object.entries(this.#boxes)) {
      box.max = largestSide;
      // At each key, not on leaving the box: by then the pointer is on the grid, which would move.
      box.oninput = () => this.#takeSize(side, box);
      box.onblur = () => {
        this.#gesture = Symbol("size");
        this.show();
      };
    }
  }

  show() {
    const { game, map, shape } = this.draft.data ?? {};
    if (this.#typingIn || game !== "domidice") return;
    const grid = new Grid(map);
    for (const [side, box] of Object.entries(this.#boxes)) {
      if (asNumber(box.value) !== grid[side]) box.value = grid[side];
    }
    showAtBoxes("size");
    $("#drop-shape").hidden = !shape;
  }

  #takeSize(side, box) {
    const length = asNumber(box.value);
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
    const { shape, ...pictures } = changed(from, (grid) => grid.resized(columns, rows));
    this.draft.change(withPictures(state, state.data.shape && shape ? { ...pictures, shape } : pictures), this.#gesture);
    this.#resized = { from, results: [state.data.map, pictures.map] };
  }
}

// Python mirrors the map, as it knows which corridors would be tiled in another way.
async function mirrored(state, signal) {
  const { map } = await ask("mirror", { map: state.data.map }, signal);
  return withPictures(state, { ...changed(state, (grid) => grid.mirrored()), map });
}
