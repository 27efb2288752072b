// @ts-check
// Rewriting ranges such as a:d, so that each takes in the same boxes after rows or parts have moved.

import { NAME, plain, withFormulas } from "./formulas.js";
import { allIds, roundsOf, seriesOf } from "./ids.js";

/** @import { Table } from "./tables.js" */

/**
 * @typedef {object} Series A row without parts, or one part of a row, through all of its rounds.
 * @property {Table} keys
 * @property {import("./tables.js").Key} key
 * @property {string} id
 * @property {boolean} isMadeUp
 * @property {number} row
 * @property {?number} part
 * @property {number[]} rounds
 */
/** @typedef {{ series: Series, id: string, isFirst: boolean, isLast: boolean }} Cell One round of a series. */
/** @typedef {{ first: string, colon: string, last: string, keepsItsOrder: boolean }} Range As it was typed. */

const RANGES = new RegExp(`(everyone\\s*[(\\uff08]\\s*)?${NAME}(\\s*[:\\uff1a]\\s*)${NAME}`, "giu");
const OPENS_LAST = /\blast\s*[(\uff08][^()\uff08\uff09]*$/i; // the one function to which the order matters

/**
 * @param {Table} pad Its rows have moved, but its formulas are as they were.
 * @param {Table[]} oldRows Each row and part has an id here, by which it is found in `pad`.
 * @returns {Table}
 */
export function withRangesKept(pad, oldRows) {
  /** @type {Series[][]} */
  const [before, now] = [seriesOf(oldRows), seriesOf(pad.rows)];
  return withFormulas(pad, (formula, [table, index]) => {
    const repeatedRow = table === "rows" && roundsOf(pad.rows[index]).length ? Number(index) : null;
    return formula.replace(RANGES, (whole, everyone = "", first, colon, last, start) => {
      const keepsItsOrder = OPENS_LAST.test(formula.slice(0, start));
      const pieces = piecesOf({ first, colon, last, keepsItsOrder }, before, now, repeatedRow);
      // Unlike the other functions that take a range, everyone has only one argument.
      return pieces.length ? everyone + pieces.join(everyone ? `), ${everyone}` : ", ") : whole;
    });
  });
}

/**
 * @param {Range} range
 * @param {Series[]} before
 * @param {Series[]} now
 * @param {?number} repeatedRow The index of the formula's own row, if that is repeated.
 * @returns {string[]} The ids and ranges that take its place, or none if it stays as it is.
 */
function piecesOf(range, before, now, repeatedRow) {
  const names = [plain(range.first), plain(range.last)];
  const [one, other] = names.map((name) => before.find((series) => allIds(series).includes(name)));
  if (!one || !other || one === other) return [];
  if (one.part === other.part) return acrossRows(range, before, now, repeatedRow);
  const round = names[0].slice(one.id.length);
  if (one.row !== other.row || names[1] !== other.id + round) return [];

  /** @param {Series[]} all */
  const cellsIn = (all) => all.map((series) => ({ series, id: series.id + round, isFirst: false, isLast: false }));
  const held = between(cellsIn(before), (cell) => names.includes(cell.id));
  const runs = runsOf(cellsIn(now), held, range, (left, right) => left.row === right.row);
  return isIntact(runs, held) ? [] : runs.map((run) => written(run, range, false));
}

/**
 * @param {Range} range
 * @param {Series[]} before
 * @param {Series[]} now
 * @param {?number} repeatedRow
 * @returns {string[]}
 */
function acrossRows(range, before, now, repeatedRow) {
  const names = [plain(range.first), plain(range.last)];
  const passed = between(before.flatMap(cellsOf), (cell) => names.includes(cell.id) || names.includes(cell.series.id));
  const from = passed[0].series;
  if (passed.some(({ series }) => widthOf(series, before) !== widthOf(from, before))) return []; // That is a fault already.
  // Across rows with parts, a range takes the same part of each, like a spreadsheet's column.
  const held = passed.filter(({ series }) => series.part === from.part);
  const cells = [...now].sort((one, other) => (one.part ?? -1) - (other.part ?? -1)).flatMap(cellsOf);
  /** @type {(upper: Series, lower: Series) => boolean} */
  const mayJoin = (upper, lower) =>
    upper.part === lower.part && widthOf(upper, now) === widthOf(lower, now) && !now.some(({ row }) => upper.row < row && row < lower.row);
  if (isIntact(runsOf(cells, held, range, mayJoin), held)) return [];

  // The bare id of the formula's own row means this round, so that end of the range is not fixed.
  const own = now.find((series) => series.row === repeatedRow && names.includes(series.id));
  const fixed = held.filter((cell) => cell.series.id !== own?.id);
  const pieces = runsOf(cells, fixed, range, mayJoin).map((run) => written(run, range, repeatedRow === null));
  if (!own) return pieces;
  if (from.id === own.id) return [`${own.id}${range.colon}${own.id}${own.rounds.at(-1)}`, ...pieces];
  return [...pieces, `${own.id}${own.rounds[0]}${range.colon}${own.id}`];
}

/**
 * @param {Series} series
 * @param {Series[]} all
 * @returns {number} How many parts its row has.
 */
function widthOf(series, all) {
  return all.filter(({ row, part }) => row === series.row && part !== null).length;
}

/**
 * @param {Series} series
 * @returns {Cell[]}
 */
function cellsOf(series) {
  const ids = series.rounds.length ? allIds(series).slice(1) : [series.id];
  return ids.map((id, index) => ({ series, id, isFirst: index === 0, isLast: index === ids.length - 1 }));
}

/**
 * @param {Cell[]} cells
 * @param {(cell: Cell) => boolean} isNamed
 * @returns {Cell[]} All from the first that is named to the last.
 */
function between(cells, isNamed) {
  const named = cells.map(isNamed);
  return cells.slice(named.indexOf(true), named.lastIndexOf(true) + 1);
}

/**
 * @param {Cell[]} cells
 * @param {Cell[]} held
 * @param {Range} range
 * @param {(one: Series, next: Series) => boolean} mayJoin
 * @returns {Cell[][]} Each unbroken stretch of the cells that the range held.
 */
function runsOf(cells, held, { keepsItsOrder }, mayJoin) {
  const ids = held.map((cell) => cell.id);
  /** @type {(one: Cell, next: Cell) => number} */
  const oldDistance = (one, next) => ids.indexOf(next.id) - ids.indexOf(one.id);
  /** @type {Cell[][]} */
  const runs = [];
  cells.forEach((cell, place) => {
    if (!ids.includes(cell.id)) return;
    const last = cells[place - 1];
    const goesOn = last && ids.includes(last.id) && mayJoin(last.series, cell.series);
    if (goesOn && (!keepsItsOrder || oldDistance(last, cell) === 1)) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  });
  runs.sort(([one], [other]) => (keepsItsOrder ? oldDistance(other, one) : one.series.row - other.series.row));
  return runs;
}

/**
 * @param {Cell[][]} runs
 * @param {Cell[]} held
 */
function isIntact(runs, held) {
  return runs.length === 1 && runs[0][0].id === held[0].id && runs[0].at(-1)?.id === held.at(-1)?.id;
}

/**
 * @param {Cell[]} run
 * @param {Range} range
 * @param {boolean} mayBeBare Whether a repeated row's bare id means all of its rounds here.
 * @returns {string}
 */
function written(run, { first, colon, last }, mayBeBare) {
  const start = run[0], end = run[run.length - 1];
  const isPartOfOneRow = start.series === end.series && !(start.isFirst && end.isLast);
  /** @type {(cell: Cell, isAtItsEdge: boolean) => string} */
  const nameOf = (cell, isAtItsEdge) => {
    const id = mayBeBare && isAtItsEdge && !isPartOfOneRow ? cell.series.id : cell.id;
    return [first, last].find((typed) => [cell.id, id].includes(plain(typed))) ?? id;
  };
  const from = nameOf(start, start.isFirst), to = nameOf(end, end.isLast);
  return from === to ? from : `${from}${colon}${to}`;
}
