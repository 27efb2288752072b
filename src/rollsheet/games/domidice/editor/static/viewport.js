// The window on the grid: zooming, scrolling, and the numbers of rows and columns at its edges.
// Its size doesn't depend on the grid's, so that nothing on the page moves when that changes.

import { $, svg } from "../../static/dom.js";
import { SIDE } from "./art.js";

const RULER = 20; // like all lengths here, in pixels
const MARGIN = 3;
const LARGEST_FIT = 64;
const LARGEST_SPACE = 96;
const EASY_SPACE = 28;
const ROOM_FOR_A_NUMBER = 15;
const ZOOM_STEP = 1.5;

export const clamp = (number, least, most) => Math.max(least, Math.min(number, most));

// Pairs are [down, across], like cells.
export class Viewport {
  #picture = $("#canvas svg");
  #rulers = svg("g", { class: "rulers" });
  #size = [1, 1]; // in spaces
  #zoom = 1; // 1 shows the whole grid
  #corner = [0, 0];
  content = svg("g");

  constructor() {
    this.#picture.append(this.content, this.#rulers);
    new ResizeObserver(() => this.#place()).observe($("#canvas"));
    $("#zoom-in").onclick = () => this.zoomBy(1);
    $("#zoom-out").onclick = () => this.zoomBy(-1);
  }

  get zoom() {
    return this.#zoom;
  }

  get #room() {
    const { height, width } = this.#picture.getBoundingClientRect();
    return [height, width].map((length) => Math.max(length - RULER - MARGIN, 1));
  }

  get #fit() {
    return Math.min(LARGEST_FIT, ...this.#room.map((room, axis) => room / this.#size[axis]));
  }

  get #space() {
    return this.#fit * this.#zoom;
  }

  setSize(rows, columns) {
    if (String(this.#size) !== String([rows, columns])) this.#zoom = 1;
    this.#size = [rows, columns];
    this.#place();
  }

  // The space under the pointer, which may be off the grid. Under a ruler there is none.
  cellAt(pointer) {
    const point = this.#pointAt(pointer);
    return point.some((length) => length < RULER) ? [-1, -1] : this.#cellAtPoint(point);
  }

  // A stroke that leaves the window stays on what can be seen.
  nearestCell(pointer) {
    const room = this.#room;
    return this.#cellAtPoint(this.#pointAt(pointer).map((length, axis) => clamp(length, RULER + 1, RULER + room[axis] - 1)));
  }

  // Gives what is left of the way once the grid's edge is reached.
  scrollBy(way) {
    const wanted = this.#corner.map((start, axis) => start + way[axis]);
    this.#corner = wanted;
    this.#place();
    return wanted.map((start, axis) => start - this.#corner[axis]);
  }

  // What is under the pointer stays there; without one, what is in the middle.
  zoomTo(zoom, pointer) {
    const point = pointer ? this.#pointAt(pointer) : this.#room.map((room) => RULER + room / 2);
    const before = this.#zoom;
    this.#zoom = clamp(zoom, 1, LARGEST_SPACE / this.#fit);
    this.#corner = this.#corner.map((start, axis) => point[axis] - ((point[axis] - start) * this.#zoom) / before);
    this.#place();
  }

  zoomBy(steps) {
    this.zoomTo(this.#zoom * ZOOM_STEP ** steps);
  }

  // Scroll as little as it takes to see this space and its neighbors.
  reveal(cell) {
    const room = this.#room, space = this.#space;
    this.#corner = this.#corner.map((start, axis) =>
      clamp(start, RULER - (cell[axis] - 1) * space, RULER + room[axis] - (cell[axis] + 2) * space));
    this.#place();
  }

  makeLegible() {
    if (this.#space < EASY_SPACE / 1.5) this.zoomTo(EASY_SPACE / this.#fit);
  }

  #pointAt({ clientX, clientY }) {
    const { top, left } = this.#picture.getBoundingClientRect();
    return [clientY - top, clientX - left];
  }

  #cellAtPoint(point) {
    const space = this.#space;
    return point.map((length, axis) => Math.floor((length - this.#corner[axis]) / space));
  }

  #place() {
    const room = this.#room, space = this.#space;
    this.#corner = this.#corner.map((start, axis) => {
      const spare = room[axis] - this.#size[axis] * space;
      return spare >= 0 ? RULER + spare / 2 : clamp(start, RULER + spare, RULER);
    });
    this.content.setAttribute("transform", `translate(${this.#corner[1]} ${this.#corner[0]}) scale(${space / SIDE})`);
    this.#drawRulers(room, space);
    $("#zoom-out").disabled = this.#zoom < 1.001;
    $("#zoom-in").disabled = space > LARGEST_SPACE - 0.1;
  }

  #drawRulers(room, space) {
    const every = [1, 2, 5, 10].find((count) => count * space >= ROOM_FOR_A_NUMBER) ?? 10;
    const edge = this.#corner.map((start) => Math.max(start, RULER) - RULER / 2);
    const numbers = (axis) => Array.from({ length: this.#size[axis] }, (_, index) => {
      const middle = this.#corner[axis] + (index + 0.5) * space;
      if ((index + 1) % every || middle < RULER || middle > RULER + room[axis]) return [];
      const place = axis ? { x: middle, y: edge[0], class: "of-column" } : { x: edge[1], y: middle, class: "of-row" };
      return svg("text", place, index + 1);
    }).flat();
    const bands = [{ width: "100%", height: RULER - 1 }, { width: RULER - 1, height: "100%" }];
    this.#rulers.replaceChildren(...bands.map((size) => svg("rect", size)), ...numbers(0), ...numbers(1));
  }
}
