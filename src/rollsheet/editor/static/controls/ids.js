// The ids of a pad's rows and parts, and changing one so that the formulas follow.

import { namesIn, withNames } from "./formulas.js";
import { changed, hasParts, isHeading, knownAs, listIn, valueAt, withValue } from "./tables.js";

export const ID = /^[a-z_][a-z0-9_]{0,39}$/;
const MOST_REPEATS = 60;

const givenId = (row) => knownAs.get(row) ?? String(row?.id ?? "").trim().toLowerCase();
const repeats = (row) => (Number.isInteger(row?.repeat) ? Math.min(Math.max(row.repeat, 0), MOST_REPEATS) : 0);

// The numbers of a row's rounds. It has none unless it is repeated.
export const roundsOf = (row) => Array.from({ length: repeats(row) }, (_, n) => n + (Number.isInteger(row.start) ? row.start : 1));
export const allIds = ({ id, rounds }) => [id, ...rounds.map((round) => `${id}${round}`)];

// Each row without parts and each part, with its id as ids.py gives them.
export function seriesOf(rows) {
  const all = listIn(rows).flatMap((row, index) => {
    const one = (keys, key, letter, part) =>
      ({ keys, key, row: index, part, rounds: roundsOf(row), id: givenId(keys) || `row${index + 1}${letter}`, isMadeUp: !givenId(keys) });
    if (!hasParts(row)) return isHeading(row) ? [] : [one(row, ["rows", index], "", null)];
    return row.parts.map((keys, part) => one(keys, ["rows", index, "parts", part], String.fromCharCode(97 + part), part));
  });
  const taken = new Set(), rank = (series) => (series.isMadeUp ? 2 : 0) + Boolean(series.rounds.length);
  for (const series of [...all].sort((a, b) => rank(a) - rank(b))) {
    while (series.isMadeUp && allIds(series).some((each) => taken.has(each))) series.id += "_";
    allIds(series).forEach((each) => taken.add(each));
  }
  return all;
}

// `key` leads to a row without parts, or to a part.
export function withId(pad, key, typed) {
  const isIt = (series) => String(series.key) === String(key), all = seriesOf(pad.rows), old = all.find(isIt);
  const keys = changed(old.keys, { id: typed || undefined });
  const next = withValue(pad, key, keys), own = allIds(seriesOf(next.rows).find(isIt));
  const others = all.filter((series) => series !== old).flatMap(allIds);
  others.push(...[pad.dice, pad.areas].flatMap(listIn).map(givenId));
  if (!ID.test(own[0]) || own.some((id) => others.includes(id))) {
    knownAs.set(keys, old.id);
    return withNamedIdsGiven(next);
  }
  const before = allIds(old);
  return withNames(next, (name) => own[before.indexOf(name)]);
}

// A part with no label shows its id, and one that was made up must stay unseen.
export function withIdGiven(pad, { key, part }, id) {
  const keys = valueAt(pad, key);
  return withValue(pad, key, changed(keys, part === null ? { id } : { id, label: keys?.label ?? "" }));
}

// An id that comes from a row's place would pass to another row once the rows move.
function withNamedIdsGiven(pad) {
  const named = namesIn(pad);
  const needed = seriesOf(pad.rows).filter((series) => series.isMadeUp && allIds(series).some((each) => named.has(each)));
  return needed.reduce((result, series) => withIdGiven(result, series, series.id), pad);
}
