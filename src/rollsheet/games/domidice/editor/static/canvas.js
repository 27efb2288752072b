// The grid on which a maze is drawn with mouse, touch or keys.

import { $, svg } from "../../static/dom.js";
import * as art from "./art.js";
import { Drawing, groundOf, slidesOf } from "./drawing.js";
import { cellsBetween, Grid } from "./grid.js";
import { withPictures } from "./pictures.js";
import { Pointers } from "./pointers.js";
import { chooseTool, chosenTool, ERASER } from "./tools.js";
import { clamp, Viewport } from "./viewport.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOMS = { "+": 1, "=": 1, "-": -1 };
const SPOKEN = { ".": "empty", "#": "corridor", S: "START", F: "FINISH" };

export class Canvas {
  #viewport = new Viewport();
  #spaces = svg("g");
  #pieces = svg("g");
  #pins = svg("g");
  #cursorRing = svg("g");
  #spacesKey = "";
  #cursor = [0, 0];
  #stroke = null; // the gesture of the pointer's latest stroke
  #line = null; // and of a line that Shift and the arrows are drawing
  #tiling = null; // the latest answer, and the map that it is for

  constructor(draft) {
    this.draft = draft;
    this.#viewport.content.append(this.#spaces, this.#pieces, this.#pins, this.#cursorRing);
    new Pointers(this.#viewport, {
      isOnGrid: (pointer) => Boolean(this.#map.at(this.#viewport.cellAt(pointer))),
      begin: (pointer) => this.#begin(pointer),
      extend: (pointer) => this.#extend(pointer),
      takeBack: () => draft.takeBack(this.#stroke),
    });
    $("#canvas").onkeydown = (event) => this.#key(event);
    $("#canvas").onkeyup = () => this.#showCursor(true); // also after Tab has led here
    $("#canvas").onblur = () => this.#showCursor(false);
    $("#show-route").onchange = () => this.show();
  }

  get #isMaze() {
    return this.draft.data?.game === "domidice";
  }

  get #map() {
    return new Grid(this.draft.data.map);
  }

  showTiling(map, answer) {
    this.#tiling = answer.map && { drawn: new Grid(map), tiled: new Grid(answer.map.join("\n")), routes: answer.routes };
    this.show();
  }

  showPins(pins) {
    this.#pins.replaceChildren(...pins.map(art.pin));
  }

  pointOut(cell) {
    this.#cursor = cell;
    this.#viewport.makeLegible();
    $("#canvas").scrollIntoView({ block: "nearest" });
    $("#canvas").focus({ preventScroll: true });
    this.#followCursor();
  }

  show() {
    if (!this.#isMaze) return;
    const map = this.#map, tiled = this.#tiled();
    this.#cursor = this.#inside(this.#cursor);
    this.#showSpaces(map);
    const tint = new Grid(this.draft.data.tint ?? "");
    const isTinted = (cell) => tint.at(cell) === "#" && tiled.at(cell) !== ".";
    this.#pieces.replaceChildren(
      ...map.cells().filter(isTinted).map((cell) => art.square(cell, "tinted", -1.2, 2.5)),
      ...slidesOf(map, tiled).map(([put]) => art.square(put, "slid-from", 1.5, art.SIDE)),
      ...art.pieces(tiled),
      ...art.routes(($("#show-route").checked && this.#tiling?.routes) || []),
    );
    this.#cursorRing.replaceChildren(art.square(this.#cursor, "cursor", -0.6, 2));
  }

  #showSpaces(map) {
    const { shape } = this.draft.data, key = [map.columns, map.rows, shape].join();
    if (key === this.#spacesKey) return;
    this.#spacesKey = key;
    const outline = shape && new Grid(shape);
    const look = (cell) => (outline && outline.at(cell) !== "#" ? "space outside" : "space");
    this.#spaces.replaceChildren(...map.cells().map((cell) => art.square(cell, look(cell))));
    this.#viewport.setSize(map.rows, map.columns);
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

  #begin(pointer) {
    this.#showCursor(false);
    [this.#stroke, this.#line] = [Symbol("stroke"), null];
    this.#cursor = this.#inside(this.#viewport.cellAt(pointer));
    this.#use(chosenTool(), [this.#cursor], this.#stroke, true);
  }

  #extend(pointer) {
    if (!this.#isMaze || !chosenTool().drags) return;
    const cells = cellsBetween(this.#cursor, this.#inside(this.#viewport.nearestCell(pointer)));
    if (!cells.length) return; // most moves stay within one space
    this.#cursor = cells.at(-1);
    this.#use(chosenTool(), cells, this.#stroke, false);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#cursor, step = ARROWS[event.key];
    const drawsOn = step && event.shiftKey && chosenTool().drags, line = this.#line;
    if (step) this.#cursor = this.#inside([from[0] + step[0], from[1] + step[1]]);
    else if ([" ", "Enter"].includes(event.key)) this.#use(chosenTool(), [from], null, true);
    else if (["Delete", "Backspace"].includes(event.key)) this.#use(ERASER, [from], null, true);
    else if (/^\d$/.test(event.key)) chooseTool(event.key - 1);
    else if (event.key in ZOOMS) this.#viewport.zoomBy(ZOOMS[event.key]);
    else return;
    this.#line = drawsOn ? (line ?? Symbol("line")) : null;
    if (drawsOn) this.#use(chosenTool(), [from, this.#cursor], this.#line, !line);
    event.preventDefault();
    this.#followCursor();
  }

  #showCursor(isShown) {
    $("#canvas").classList.toggle("has-cursor", isShown);
  }

  #followCursor() {
    this.#showCursor(true);
    this.#viewport.reveal(this.#cursor);
    this.show();
    const [row, column] = this.#cursor, character = this.#tiled().at(this.#cursor);
    const what = SPOKEN[character] ?? ("[]nu".includes(character) ? "double" : "domino");
    $("#cursor").textContent = `Row ${row + 1}, column ${column + 1}: ${what}`;
  }

  #use(tool, cells, gesture, beginsHere) {
    const { state } = this.draft, ground = groundOf(state), before = String(ground);
    const drawing = new Drawing(this.#map, ground, this.#tiled());
    cells.forEach((cell, index) => tool.use(drawing, cell, beginsHere && index === 0));
    const map = String(drawing.map);
    if (map === state.data.map && String(ground) === before) return;
    this.draft.change(withPictures(state, { map, ground }), gesture);
  }
}
