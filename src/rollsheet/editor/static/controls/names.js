// @ts-check
// The ids of dice and of areas, and changing one so that the formulas follow.

import { plain, withNames } from "./formulas.js";
import { allIds, ID, seriesOf } from "./ids.js";
import { changed, knownAs, listIn, valueAt, withValue } from "./tables.js";

/** @import { Key, Table } from "./tables.js" */

// Formulas have a meaning of their own for these.
const RESERVED = ["it", "turns", "value", "number", "neighbors", "row", "column", "region", "rows", "n", "players"];

/**
 * What may follow an id in a formula, as in white2 or fields_r1c2.
 * @type {Record<string, RegExp>}
 */
const ENDINGS = { dice: /^([1-9]|10)?$/, areas: /^(_(\p{L}|r\d+|c\d+|r\d+c\d+))?$/u };

/** @type {(keys: Table, usual?: string) => string} */
export const idOf = (keys, usual = "") => knownAs.get(keys) ?? plain(String(keys?.id ?? usual)).trim();

/** @param {Table} area The sheet calls one without a label by its id. */
export const nameOfArea = (area) => String(area?.label || idOf(area).replaceAll("_", " ").trim().replace(/./, (first) => first.toUpperCase()));

/** @param {Table} kind */
export const idOfDice = (kind) => idOf(kind, "dice");

/** @param {Table} kind */
export const countOfDice = (kind) => (Number.isInteger(kind?.count) ? Math.min(Math.max(kind.count, 1), 10) : 1);

/**
 * @param {Table} layout
 * @param {Table} [except] Dice or an area.
 * @returns {string[]} The names that the layout's rows, dice, areas and symbols have.
 */
function namesTaken(layout, except) {
  const [dice, areas] = [layout.dice, layout.areas].map(listIn);
  const symbols = [...dice.map((kind) => kind?.faces), ...areas.flatMap((area) => [area?.entry, area?.numbers])].flatMap(listIn);
  return [
    ...seriesOf(layout.rows).flatMap(allIds),
    ...dice.filter((kind) => kind !== except).flatMap((kind) =>
      allIds({ id: idOfDice(kind), rounds: Array.from({ length: countOfDice(kind) }, (_, index) => index + 1) })),
    ...areas.filter((area) => area !== except).map((area) => idOf(area)),
    ...symbols.map((symbol) => plain(String(symbol))),
  ];
}

/**
 * @param {Table} layout
 * @param {string} wanted
 * @returns {string} That id, with a number after it if it is taken.
 */
export function freeId(layout, wanted) {
  const taken = [...RESERVED, ...namesTaken(layout)];
  let id = wanted;
  for (let number = 2; taken.includes(id); number += 1) id = `${wanted}_${number}`;
  return id;
}

/**
 * @param {Table} layout
 * @param {Key} key It leads to a kind of dice, or to an area.
 * @param {string} typed
 * @returns {Table}
 */
export function withOwnId(layout, key, typed) {
  const own = valueAt(layout, key), read = key[0] === "dice" ? idOfDice : idOf;
  const keys = changed(own, { id: typed || undefined }), next = withValue(layout, key, keys);
  const [old, id] = [read(own), read(keys)], taken = namesTaken(layout, own);
  if (!ID.test(id) || RESERVED.includes(id) || taken.includes(id)) {
    knownAs.set(keys, old);
    return next;
  }
  return withNames(next, (name) => {
    const ending = name.slice(old.length);
    return old && name.startsWith(old) && ENDINGS[key[0]].test(ending) && !taken.includes(name) ? id + ending : undefined;
  });
}
