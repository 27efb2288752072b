// The grid on which a maze is drawn with mouse, touch or keys.

import * as art from "./art.js";
import { $, svg } from "./dom.js";
import { cellsBetween, Grid } from "./grid.js";
import { chooseTool, chosenTool, ERASER } from "./tools.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SPOKEN = { ".": "empty", "#": "corridor", S: "START", F: "FINISH" };

const clamp = (number, least, most) => Math.max(least, Math.min(number, most));

export class Canvas {
  #picture = $("#canvas svg");
  #ground = svg("g");
  #drawing = svg("g");
  #groundKey = "";
  #cursor = [0, 0];
  #stroke = null;
  #tiling = null; // the latest answer, and the map that it is for
  #resized = null;
  #pins = [];

  constructor(draft, largestSide) {
    this.draft = draft;
    this.#picture.append(this.#ground, this.#drawing);
    this.#picture.onpointerdown = (event) => this.#press(event);
    this.#picture.onpointermove = (event) => this.#drag(event);
    this.#picture.onlostpointercapture = () => (this.#stroke = null);
    $("#canvas").onkeydown = (event) => this.#key(event);
    $("#show-route").onchange = () => this.draw();
    $("#mirror").onclick = () => this.#reshape((grid) => grid.mirrored());
    $("#drop-shape").onclick = () => draft.set(["shape"], undefined);
    for (const input of [$("#map-columns"), $("#map-rows")]) {
      input.max = largestSide;
      input.onchange = () => this.#resize(largestSide);
    }
  }

  get #map() {
    return new Grid(this.draft.data.map);
  }

  showTiling(map, answer) {
    this.#tiling = answer.map && { drawn: new Grid(map), tiled: new Grid(answer.map.join("\n")), route: answer.route };
    this.draw();
  }

  showPins(remarks) {
    this.#pins = remarks.filter((remark) => remark.cell);
    this.draw();
  }

  draw() {
    if (this.draft.data.game !== "domidice") return;
    const map = this.#map;
    this.#cursor = this.#inside(this.#cursor);
    this.#drawGround(map);
    this.#drawing.replaceChildren(
      ...art.pieces(this.#tiled()),
      art.route(($("#show-route").checked && this.#tiling?.route) || []),
      ...this.#pins.map(art.pin),
      art.square(this.#cursor, "cursor", 0.3, 1),
    );
  }

  #drawGround(map) {
    const { shape } = this.draft.data, key = [map.columns, map.rows, shape].join();
    if (key === this.#groundKey) return;
    this.#groundKey = key;
    const outline = shape && new Grid(shape);
    const look = (cell) => (outline && outline.at(cell) !== "#" ? "space outside" : "space");
    this.#ground.replaceChildren(...map.cells().map((cell) => art.square(cell, look(cell))));
    this.#picture.setAttribute("viewBox", `-1 -1 ${map.columns * art.SIDE + 2} ${map.rows * art.SIDE + 2}`);
    $("#map-columns").value = map.columns;
    $("#map-rows").value = map.rows;
    $("#drop-shape").hidden = !shape;
  }

  // The map with the latest tiling wherever that still holds, so that drawing never waits for it.
  #tiled() {
    const map = this.#map, shown = this.#map;
    if (!this.#tiling) return shown;
    const { drawn, tiled } = this.#tiling;
    const isSame = (cell) => map.at(cell) === drawn.at(cell);
    const isCurrent = String(map) === String(drawn);
    for (const cell of map.cells()) {
      const mate = tiled.mate(cell), now = tiled.at(cell);
      const hasSlid = isCurrent && ("SF".includes(now) || "SF".includes(map.at(cell)));
      if (hasSlid || (mate && isSame(cell) && isSame(mate))) shown.set(cell, now);
    }
    return shown;
  }

  #inside([row, column]) {
    const { rows, columns } = this.#map;
    return [clamp(row, 0, rows - 1), clamp(column, 0, columns - 1)];
  }

  #cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#picture.getScreenCTM().inverse());
    return [Math.floor(y / art.SIDE), Math.floor(x / art.SIDE)];
  }

  #press(event) {
    const cell = this.#cellAt(event);
    if (event.button !== 0 || !event.isPrimary || !this.#map.at(cell)) return;
    this.#picture.setPointerCapture(event.pointerId);
    this.#stroke = Symbol("stroke");
    this.#use(chosenTool(), [(this.#cursor = cell)], this.#stroke);
  }

  #drag(event) {
    if (!this.#stroke || !event.isPrimary || !chosenTool().drags) return;
    const cells = cellsBetween(this.#cursor, this.#inside(this.#cellAt(event)));
    if (!cells.length) return; // most moves stay within one space
    this.#cursor = cells.at(-1);
    this.#use(chosenTool(), cells, this.#stroke);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#cursor, step = ARROWS[event.key];
    if (step) {
      this.#cursor = this.#inside([from[0] + step[0], from[1] + step[1]]);
      if (event.shiftKey && chosenTool().drags) this.#use(chosenTool(), [from, this.#cursor]);
    } else if ([" ", "Enter"].includes(event.key)) this.#use(chosenTool(), [from]);
    else if (["Delete", "Backspace"].includes(event.key)) this.#use(ERASER, [from]);
    else if (/^\d$/.test(event.key)) chooseTool(event.key - 1);
    else return;
    event.preventDefault();
    this.draw();
    const [row, column] = this.#cursor, character = this.#tiled().at(this.#cursor);
    const what = SPOKEN[character] ?? ("[]nu".includes(character) ? "double" : "domino");
    $("#cursor").textContent = `Row ${row + 1}, column ${column + 1}: ${what}`;
  }

  #use(tool, cells, gesture = null) {
    const map = this.#map, tiled = this.#tiled();
    for (const cell of cells) {
      map.followSlide(cell, tiled);
      tool.use(map, cell, tiled);
    }
    this.#replace({ map: String(map) }, gesture);
  }

  #resize(largestSide) {
    const wanted = (input, now) => (input.value = clamp(parseInt(input.value) || now, 1, largestSide));
    const columns = wanted($("#map-columns"), this.#map.columns);
    const rows = wanted($("#map-rows"), this.#map.rows);
    // What was cut off comes back if the grid is made larger again before anything else changes.
    const from = this.#resized?.map === this.draft.data.map ? this.#resized.from : this.draft.data;
    this.#reshape((grid) => grid.resized(columns, rows), from);
    this.#resized = { from, map: this.draft.data.map };
  }

  #reshape(change, { map, shape } = this.draft.data) {
    const changed = (picture) => String(change(new Grid(picture)));
    this.#replace({ map: changed(map), ...(shape && this.draft.data.shape && { shape: changed(shape) }) });
  }

  #replace(pictures, gesture = null) {
    // The old par and seed describe another maze.
    const { par, seed, ...rest } = this.draft.data;
    const isNew = Object.keys(pictures).some((key) => pictures[key] !== rest[key]);
    if (isNew) this.draft.change({ data: { ...rest, ...pictures } }, gesture);
  }
}
