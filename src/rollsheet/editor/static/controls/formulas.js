// @ts-check
// Finding all of a layout's formulas, and the names in them.

import { isTable, listIn, valueAt, withValue } from "./tables.js";

/** @import { Key, Table } from "./tables.js" */

// A word that is not a function's name.
export const NAME = "(?<![\\p{L}\\p{N}_])([\\p{L}_][\\p{L}\\p{N}_]*)(?![\\p{L}\\p{N}_]|\\s*[(\\uff08])";
export const NAMES = new RegExp(NAME, "gu");
const QUOTES_AND_NAMES = new RegExp(`["'“”„‘’][^"'“”„‘’]*["'“”„‘’]|${NAME}`, "gu");

/** @param {string} text */
export const plain = (text) => text.normalize("NFKC").toLowerCase();

/**
 * @param {Table} pad
 * @returns {Key[]}
 */
function formulaKeys(pad) {
  /** @type {Key[]} */
  const keys = [["ends"], ...listIn(pad.tiebreak).map((_, index) => ["tiebreak", index])];
  listIn(pad.areas).forEach((_, index) => keys.push(["areas", index, "takes"], ["areas", index, "allow"]));
  listIn(pad.rows).forEach((row, index) => {
    const parts = listIn(row?.parts).map((_, part) => ["rows", index, "parts", part]);
    for (const key of [["rows", index], ...parts]) {
      const symbols = valueAt(pad, [...key, "symbols"]);
      const signs = isTable(symbols) ? Object.keys(symbols) : [];
      keys.push([...key, "formula"], [...key, "only_if"], [...key, "check"], [...key, "takes"]);
      keys.push(...signs.map((sign) => [...key, "symbols", sign]));
    }
  });
  return keys.filter((key) => typeof valueAt(pad, key) === "string");
}

/**
 * @param {Table} pad
 * @returns {Set<string>} Each name that any formula uses.
 */
export function namesIn(pad) {
  return new Set(formulaKeys(pad).flatMap((key) => plain(valueAt(pad, key)).match(NAMES) ?? []));
}

/**
 * @param {Table} pad
 * @param {(formula: string, key: Key) => string} rewrite
 * @returns {Table} The pad with each formula rewritten.
 */
export function withFormulas(pad, rewrite) {
  let result = pad;
  for (const key of formulaKeys(pad)) {
    const old = valueAt(pad, key), formula = rewrite(old, key);
    if (formula !== old) result = withValue(result, key, formula);
  }
  return result;
}

/**
 * @param {Table} pad
 * @param {(name: string) => string | undefined} rename Gives nothing for a name that stays.
 * @returns {Table} The pad with other names in its formulas. A symbol between quotes is no name.
 */
export function withNames(pad, rename) {
  return withFormulas(pad, (formula) => formula.replace(QUOTES_AND_NAMES, (whole, name) => (name && rename(plain(name))) ?? whole));
}
