// @ts-check
// Keeping `arrangement` in step with the areas and the rows, and offering some usual ones.

import { idOf } from "../../static/controls/names.js";
import { changed, listIn, valueAt } from "../../static/controls/tables.js";

/** @import { Choice } from "../../static/controls/choices.js" */
/** @import { Key, Table } from "../../static/controls/tables.js" */

const ROWS = "rows";
const GAP = ".";

/** @param {Table} layout */
const placesOf = (layout) => [...listIn(layout.areas).map((area) => idOf(area)), ...(listIn(layout.rows).length ? [ROWS] : [])].filter(Boolean);

/** @param {string} text */
const wordsIn = (text) => text.split("\n").filter((line) => line.trim()).map((line) => line.trim().split(/\s+/));

/**
 * @param {string[][]} lines
 * @returns {string} With the words of each column under each other.
 */
function written(lines) {
  /** @param {number} column */
  const width = (column) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines.map((line) => line.map((word, column) => word.padEnd(width(column))).join(" ").trimEnd()).join("\n");
}

/**
 * @param {Table} after
 * @param {Table} before
 * @param {Key} key That of the area whose id has changed.
 * @returns {Table}
 */
export function withPlaceRenamed(after, before, key) {
  const [old, id] = [before, after].map((layout) => idOf(valueAt(layout, key)));
  if (typeof after.arrangement !== "string" || old === id) return after;
  const lines = wordsIn(after.arrangement).map((line) => line.map((word) => (word.toLowerCase() === old ? id : word)));
  return changed(after, { arrangement: written(lines) });
}

/**
 * What is new gets a line at the bottom. What has gone leaves a gap, or takes its line or column along.
 * @type {(after: Table, before: Table) => Table}
 */
export function withPlacesKept(after, before) {
  const [now, earlier] = [placesOf(after), placesOf(before)];
  const [added, gone] = [now.filter((name) => !earlier.includes(name)), earlier.filter((name) => !now.includes(name))];
  if (typeof after.arrangement !== "string" || !(added.length + gone.length)) return after;
  const old = wordsIn(after.arrangement);
  /** @param {string} word */
  const hasGone = (word) => gone.includes(word.toLowerCase());
  /** @param {string[]} words */
  const isEmptied = (words) => words.some(hasGone) && words.every((word) => word === GAP || hasGone(word));
  const lines = old.filter((line) => !isEmptied(line)).map((line) =>
    line.filter((_, column) => !isEmptied(old.map((each) => each[column] ?? GAP))).map((word) => (hasGone(word) ? GAP : word)));
  const unplaced = added.filter((name) => !old.flat().includes(name));
  lines.push(...unplaced.map((name) => Array(lines[0]?.length || 1).fill(name)));
  return changed(after, { arrangement: written(lines) || undefined });
}

/** @type {(layout: Table) => Choice[]} */
export function usualArrangements(layout) {
  const names = placesOf(layout), areas = names.filter((name) => name !== ROWS);
  /** @type {Choice[]} */
  const choices = [[undefined, "as they fit best"]];
  if (names.length > 1) choices.push([written(names.map((name) => [name])), "one under another"], [written([names]), "side by side"]);
  if (names.includes(ROWS) && areas.length > 1) {
    choices.push([written(areas.map((name) => [name, ROWS])), "with the scoring on the right"]);
    choices.push([written([areas, areas.map(() => ROWS)]), "with the scoring at the bottom"]);
  }
  return choices;
}
