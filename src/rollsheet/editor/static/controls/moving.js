// @ts-check
// Moving, adding and deleting rows and parts, so that each formula goes on meaning what it did.
//
// A made-up id such as row3 comes from a row's place. So each row is lent its id while they move,
// and keeps it afterwards only if a formula needs it.

import { namesIn } from "./formulas.js";
import { allIds, seriesOf, withIdGiven } from "./ids.js";
import { withRangesKept } from "./ranges.js";
import { changed, isTable, listIn, withValue } from "./tables.js";

/** @import { Series } from "./ranges.js" */
/** @import { Table } from "./tables.js" */

/**
 * @typedef {object} Moves All that was moved, added and deleted since the last other edit.
 * @property {Table} first The pad before them.
 * @property {Set<string>} lent
 * @property {Table[]} oldRows Its rows, with the lent ids.
 * @property {Table[]} rows The same, as they stand now.
 */

/** @type {WeakMap<Table, Moves>} */
const cameFrom = new WeakMap();

// A row that is split into parts keeps these keys, and its first part gets the others.
const OF_THE_WHOLE_ROW = ["label", "hint", "color", "repeat", "start"];

/**
 * Several moves count as one, so that a range which is split and put together again reads as it did.
 * @param {Table} pad
 * @param {(rows: Table[]) => Table[]} change
 * @returns {Table}
 */
export function rearranged(pad, change) {
  const earlier = cameFrom.get(pad) ?? noMoves(pad);
  const moves = { ...earlier, rows: change(earlier.rows) };
  if (JSON.stringify(moves.rows) === JSON.stringify(moves.oldRows)) return moves.first;
  const moved = withRangesKept({ ...moves.first, rows: moves.rows }, moves.oldRows);
  const result = withOnlyNeededIds(moved, moves.lent);
  cameFrom.set(result, moves);
  return result;
}

/**
 * @param {Table} row
 * @returns {Table} A row with two parts: the box that it was, and a new one.
 */
export function splitIntoParts(row) {
  /** @param {string[]} names */
  const without = (names) => changed(row, Object.fromEntries(names.map((name) => [name, undefined])));
  const ofTheBox = Object.keys(row).filter((name) => !OF_THE_WHOLE_ROW.includes(name));
  return changed(without(ofTheBox), { parts: [without(OF_THE_WHOLE_ROW), {}] });
}

/**
 * @param {Table} pad
 * @returns {Moves}
 */
function noMoves(pad) {
  /** @type {Series[]} */
  const unnamed = seriesOf(pad.rows).filter((series) => series.isMadeUp && isTable(series.keys));
  let named = pad;
  for (const { key, id } of unnamed) named = withValue(named, [...key, "id"], id);
  const rows = listIn(named.rows);
  return { first: pad, lent: new Set(unnamed.map(({ id }) => id)), oldRows: rows, rows };
}

/**
 * @param {Table} pad
 * @param {Set<string>} lent
 * @returns {Table}
 */
function withOnlyNeededIds(pad, lent) {
  const names = namesIn(pad);
  /** @param {Series} series */
  const isNamed = (series) => allIds(series).some((id) => names.has(id));
  /** @type {Series[]} */
  const all = seriesOf(pad.rows);
  let result = pad;
  for (const series of all.filter(({ id, isMadeUp }) => lent.has(id) && !isMadeUp)) {
    if (isNamed(series)) result = withIdGiven(result, series, series.id);
    else result = withValue(result, [...series.key, "id"], undefined);
  }
  // A formula may still name a deleted row. The row that takes its place must not take its id too.
  seriesOf(result.rows).forEach((series, index) => {
    if (series.isMadeUp && isNamed(series)) result = withIdGiven(result, series, unusedId(all[index], names));
  });
  return result;
}

/**
 * @param {Series} series
 * @param {Set<string>} names
 * @returns {string}
 */
function unusedId(series, names) {
  let { id } = series;
  while (allIds({ ...series, id }).some((each) => names.has(each))) id += "_";
  return id;
}
