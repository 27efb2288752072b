// @ts-check
// An area's map as rows of characters, and changing it so that the area's other keys keep up.

import { changed, isTable, listIn } from "../../static/controls/tables.js";

/** @import { Table } from "../../static/controls/tables.js" */
/** @typedef {string[][]} Rows A rectangle of characters. */
/** @typedef {[row: number, column: number]} Cell */

export const PLAIN = "#";
export const NOTHING = ".";

/**
 * Read the map as layout/picture.py does, so that a fault's cell is the same one here.
 * @param {Table} area
 * @returns {Rows}
 */
export function rowsOf(area) {
  if (area?.map === undefined) return [listIn(area?.numbers).length ? area.numbers.map(() => PLAIN) : [NOTHING]];
  const lines = String(area.map).trimEnd().replace(/^\s*\n/, "").split("\n").map((line) => line.trimEnd());
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const rows = lines.map((line) => [...line.slice(indent).replaceAll(" ", NOTHING)]);
  const width = Math.max(1, ...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill(NOTHING)]);
}

/**
 * @param {Rows} rows
 * @returns {Cell[]} In reading order.
 */
export function spacesIn(rows) {
  return rows.flatMap((line, row) => line.flatMap((each, column) => (each === NOTHING ? [] : [/** @type {Cell} */ ([row, column])])));
}

/**
 * @param {Table} area
 * @returns {string[]} The letters that its map has, with # for plain spaces.
 */
export function lettersOf(area) {
  const characters = new Set(area?.map === undefined ? rowsOf(area)[0] : String(area.map).toLowerCase());
  return [...characters].filter((each) => /^[#\p{L}]$/u.test(each)).sort();
}

/** @type {(area: Table) => Table} */
export const legendOf = (area) => (isTable(area?.legend) ? area.legend : {});

/**
 * @param {Table} area
 * @param {string} letter
 * @returns {string} The letter of the region that this letter's spaces belong to, if any.
 */
export function regionOf(area, letter) {
  const region = legendOf(area)[letter]?.region ?? letter;
  return /^\p{L}$/u.test(region) ? region.toLowerCase() : "";
}

/**
 * @param {Table} area
 * @returns {Map<string, number | string>} What `numbers` prints, by each space's cell.
 */
export function numbersOf(area) {
  const spaces = spacesIn(rowsOf(area));
  return new Map(listIn(area?.numbers).slice(0, spaces.length).map((number, index) => [String(spaces[index]), number]));
}

/**
 * @param {Table} area
 * @param {Cell[]} cells
 * @param {string} brush A letter, # or a dot.
 * @returns {Rows}
 */
export function painted(area, cells, brush) {
  const rows = rowsOf(area);
  // A map that has A must not get a too.
  const character = rows.flat().find((each) => each.toLowerCase() === brush) ?? brush;
  for (const [row, column] of cells) rows[row][column] = character;
  return rows;
}

/** @type {(area: Table, height: number, width: number) => Rows} */
export function resized(area, height, width) {
  const rows = rowsOf(area);
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? PLAIN));
}

/**
 * @param {Table} area
 * @param {Rows} rows
 * @param {Table} shelf It holds the legend of a letter that has left the map, until that comes back.
 * @returns {Table} The area with this map.
 */
export function withRows(area, rows, shelf) {
  if (JSON.stringify(rows) === JSON.stringify(rowsOf(area))) return area;
  const lines = rows.map((row) => row.join(""));
  const staysATrack = area.map === undefined && area.numbers !== undefined && /^#+$/.test(lines.join("\n"));
  const map = lines.length > 1 ? `${lines.join("\n")}\n` : lines[0];
  const next = changed(area, { map: staysATrack ? undefined : map, numbers: numbersKept(area, rows) });
  const [before, after] = [lettersOf(area), lettersOf(next)], legend = { ...legendOf(area) };
  for (const letter of before.filter((each) => !after.includes(each))) {
    shelf[letter] = legend[letter];
    delete legend[letter];
  }
  for (const letter of after.filter((each) => !before.includes(each) && shelf[each])) legend[letter] ??= shelf[letter];
  return changed(next, { legend: Object.keys(legend).length ? legend : undefined });
}

/**
 * Each space keeps its number, and a new one counts on from the two before it.
 * @param {Table} area
 * @param {Rows} rows
 */
function numbersKept(area, rows) {
  const old = numbersOf(area), spaces = spacesIn(rows);
  // Numbers that don't match the map belong to no space yet.
  if (!old.size || listIn(area.numbers).length !== spacesIn(rowsOf(area)).length || !spaces.length) return area.numbers;
  /** @type {(number | string)[]} */
  const numbers = [];
  for (const cell of spaces) {
    const [last, earlier] = [numbers.at(-1) ?? 0, numbers.at(-2)];
    const step = typeof earlier === "number" && typeof last === "number" ? Math.sign(last - earlier) : 1;
    numbers.push(old.get(String(cell)) ?? (typeof last === "number" ? last + step : last));
  }
  return numbers;
}
