// @ts-check
// The pictures of a map's spaces. They show what the keys say, even while the layout has faults.

import { serials } from "../../static/controls/tables.js";
import { svg } from "../../static/dom.js";
import { sixDigits } from "../../static/forms.js";
import { legendOf, NOTHING, numbersOf, PLAIN, regionOf, rowsOf, spacesIn } from "./maps.js";

/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Cell } from "./maps.js" */
/** @import { Point, Tiling } from "./tiling.js" */
/** @typedef {Record<string, { rings: Point[][], isCurved: boolean }>} Icons In a square of side 100 around 0. */

const TYPE_SIZE = 20; // as in controls.css
// For regions of which Python has not told yet, as while the layout has a fault.
const COLORS = ["#3a80b8", "#d9a52b", "#4c9a3f", "#c85060", "#7d62bd", "#d9782b", "#8a9f30", "#b5549a", "#2b9c9a"];

/**
 * The colors that the sheet last gave each area's regions, by the area's serial number.
 * @type {Map<number | undefined, Record<string, string>>}
 */
export const colorsOnSheet = new Map();

/**
 * @param {Table} area
 * @param {string} letter
 * @returns {string}
 */
export function colorOf(area, letter) {
  const legend = legendOf(area), region = regionOf(area, letter);
  const usual = region ? COLORS[(Number(region.codePointAt(0)) + 2) % COLORS.length] : "#ffffff";
  return sixDigits(legend[letter]?.color ?? legend[region]?.color ?? colorsOnSheet.get(serials.get(area))?.[region], usual);
}

/** @param {string} color */
function tint(color) {
  const parts = [1, 3, 5].map((start) => Math.round(255 - 0.35 * (255 - parseInt(color.slice(start, start + 2), 16))));
  return `rgb(${parts})`;
}

/** @type {(tiling: Tiling, cell: Cell, attributes?: Table) => SVGElement} */
export const outline = (tiling, cell, attributes = {}) => svg("polygon", { points: tiling.corners(cell).join(" "), ...attributes });

/**
 * Browsers draw very small type badly, even if it is enlarged afterwards.
 * @type {(text: string, at: Point, size: number, look?: string) => SVGElement}
 */
function words(text, [x, y], size, look = "") {
  const shown = [...text].slice(0, 12), fitted = Math.min(size, 1.4 / shown.length);
  return svg("text", { class: look, transform: `translate(${x} ${y}) scale(${fitted / TYPE_SIZE})` }, shown.join(""));
}

/** @type {(content: *, at: Point, look: string, icons: Icons) => SVGElement} */
function sign(content, at, look, icons) {
  const name = String(content).toLowerCase();
  if (!Object.hasOwn(icons, name)) return words(String(content), at, 0.46, look);
  const { rings, isCurved } = icons[name], path = rings.map((ring) => (isCurved ? curveThrough(ring) : `M${ring.join("L")}z`));
  return svg("path", { class: look, d: path.join(""), transform: `translate(${at}) scale(0.0052)` });
}

/**
 * @param {Point[]} ring
 * @returns {string} A smooth path through the middles of its sides.
 */
function curveThrough(ring) {
  const middles = ring.map((corner, index) => corner.map((part, axis) => (part + ring[(index + 1) % ring.length][axis]) / 2));
  return `M${middles.at(-1)}${ring.map((corner, index) => `Q${corner} ${middles[index]}`).join("")}z`;
}

/**
 * @param {Table} area
 * @param {string} character
 * @param {Tiling} tiling
 * @param {Cell} cell
 * @param {Icons} icons
 * @param {number | string} [number]
 * @returns {SVGElement[]}
 */
export function space(area, character, tiling, cell, icons, number) {
  if (character === NOTHING) return [outline(tiling, cell, { class: "hole" })];
  const letter = character.toLowerCase(), legend = legendOf(area)[letter] ?? {}, [x, y] = tiling.middle(cell);
  const shapes = [outline(tiling, cell, { class: "tile", fill: tint(colorOf(area, letter)) })];
  const given = legend.given === true ? "✓" : legend.given === false ? undefined : legend.given;
  const printed = number ?? legend.symbol ?? legend.number ?? legend.icon;
  if (given !== undefined) shapes.push(sign(given, [x, y], "given", icons));
  else if (printed !== undefined) shapes.push(sign(printed, [x, y], "printed", icons));
  else if (legend.text !== undefined) shapes.push(words(String(legend.text), [x, y], 0.36, "printed"));
  return shapes;
}

/** @type {(area: Table, tiling: Tiling, icons: Icons) => SVGElement[]} */
export function mapPicture(area, tiling, icons) {
  const rows = rowsOf(area), numbers = numbersOf(area);
  const spaces = rows.flatMap((line, row) => line.map((character, column) => {
    const shapes = space(area, character, tiling, [row, column], icons, numbers.get(`${row},${column}`)), [x, y] = tiling.middle([row, column]);
    if (character !== PLAIN && character !== NOTHING) shapes.push(words(character, [x - 0.32, y - (tiling.isHex ? 0.2 : 0.32)], 0.27));
    return svg("g", { "data-cell": `${row + 1},${column + 1}` }, ...shapes);
  }));
  /** @param {?Cell} cell */
  const regionAt = (cell) => (cell && rows[cell[0]][cell[1]] !== NOTHING ? regionOf(area, rows[cell[0]][cell[1]].toLowerCase()) : null);
  const borders = spacesIn(rows).flatMap((cell) => tiling.edges(cell).filter(({ beyond }) => regionAt(beyond) !== regionAt(cell)));
  return [...spaces, svg("path", { class: "border", d: borders.map(({ from, to }) => `M${from}L${to}`).join("") })];
}

/** @type {(tiling: Tiling, cell: Cell, kind: string, text: string) => SVGElement} */
export function flag(tiling, cell, kind, text) {
  const [x, y] = tiling.middle(cell);
  return svg("g", { class: `flag ${kind}` },
    svg("title", {}, text), outline(tiling, cell), svg("circle", { cx: x + 0.27, cy: y - 0.25, r: 0.2 }), words("!", [x + 0.27, y - 0.25], 0.3));
}

/**
 * A space gets whiter as it is used less.
 * @type {(tiling: Tiling, cell: Cell, part: number) => SVGElement[]}
 */
export function share(tiling, cell, part) {
  return [outline(tiling, cell, { fill: `rgb(255 ${255 - 45 * part} ${255 - 178 * part})` }), words(`${Math.round(100 * part)}%`, tiling.middle(cell), 0.3)];
}
