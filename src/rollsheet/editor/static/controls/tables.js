// @ts-check
// Changing a layout's keys. A draft is never changed in place, so each change makes copies.

/** @typedef {Record<string, any>} Table The keys of a layout, or of a table in it. They may have faults. */
/** @typedef {(string | number)[]} Key The way to a value, such as ["rows", 2, "parts", 1, "id"]. */

/**
 * While an id is half typed, or is another row's, formulas still use the one that it had.
 * @type {WeakMap<Table, string>}
 */
export const knownAs = new WeakMap();

/**
 * A row, a part or an area passes its number on to its copies, so it is known through every edit and Undo.
 * @type {WeakMap<Table, number>}
 */
export const serials = new WeakMap();

/** @param {*} value */
export const isTable = (value) => value?.constructor === Object;

/** @param {Table} row */
export const isHeading = (row) => row?.heading !== undefined;

/** @param {Table} row */
export const hasParts = (row) => !isHeading(row) && Array.isArray(row?.parts);

/** @param {Table} keys A row or a part. */
export const isFormula = (keys) => !isHeading(keys) && !hasParts(keys) && keys?.formula !== undefined;

/**
 * @param {*} value
 * @returns {any[]} The value if it is a list, or else an empty one.
 */
export const listIn = (value) => (Array.isArray(value) ? value : []);

/**
 * @param {Table} table
 * @param {Key} key
 * @returns {*}
 */
export const valueAt = (table, key) => key.reduce((inner, name) => inner?.[name], table);

/**
 * @param {Table} table
 * @param {Table} keys Those that are undefined are removed.
 * @returns {Table}
 */
export function changed(table, keys) {
  const entries = Object.entries({ ...(isTable(table) ? table : {}), ...keys });
  const copy = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  const id = knownAs.get(table), serial = serials.get(table);
  if (id !== undefined && !("id" in keys)) knownAs.set(copy, id);
  if (serial !== undefined) serials.set(copy, serial);
  return copy;
}

/**
 * @param {Table} table Or a list.
 * @param {Key} key
 * @param {*} value With undefined, the key is removed.
 * @returns {*}
 */
export function withValue(table, [name, ...deeper], value) {
  const inner = deeper.length ? withValue(table?.[name], deeper, value) : value;
  if (Array.isArray(table)) return table.map((each, index) => (index === name ? inner : each));
  return changed(table, { [name]: inner });
}

/**
 * The same, but a table such as [turn] goes with its last key. An item of a list stays.
 * @type {(layout: Table, key: Key, value: *) => Table}
 */
export function withSetting(layout, key, value) {
  const result = withValue(layout, key, value), above = key.slice(0, -1), table = valueAt(result, above);
  const isLeftEmpty = typeof above.at(-1) === "string" && isTable(table) && !Object.keys(table).length;
  return isLeftEmpty ? withSetting(result, above, undefined) : result;
}

/**
 * @typedef {(number | { fresh: * })[]} Order
 * For each item of a rearranged list, its old index, or else the new item.
 */

/**
 * @param {any[]} list
 * @param {Order} order
 */
export const inOrder = (list, order) => order.map((each) => (typeof each === "number" ? list[each] : each.fresh));
