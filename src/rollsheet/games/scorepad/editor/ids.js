// Changing a pad's rows so that its formulas go on meaning the same rows.

const ID = /^[a-z_][a-z0-9_]{0,39}$/;
const NAME = "(?<![\\p{L}\\p{N}_])([\\p{L}_][\\p{L}\\p{N}_]*)(?![\\p{L}\\p{N}_]|\\s*\\()"; // and not a function's
const NAMES = new RegExp(NAME, "gu");
const RANGES = new RegExp(`${NAME}(\\s*:\\s*)${NAME}`, "gu");
const MOST_REPEATS = 60;

// While a row's id is half typed, or is another row's, formulas still use the one it had.
const knownAs = new WeakMap();

export const isHeading = (row) => row?.heading !== undefined;
export const isFormula = (row) => !isHeading(row) && row?.formula !== undefined;

const givenId = (row) => knownAs.get(row) ?? String(row?.id ?? "").trim().toLowerCase();
const repeats = (row) => (Number.isInteger(row?.repeat) ? Math.min(Math.max(row.repeat, 0), MOST_REPEATS) : 0);
const allIds = (id, row) => [id, ...Array.from({ length: repeats(row) }, (_, n) => `${id}${n + 1}`)];

export function changed(row, keys) {
  const copy = Object.fromEntries(Object.entries({ ...row, ...keys }).filter(([, value]) => value !== undefined));
  if (knownAs.has(row) && !("id" in keys)) knownAs.set(copy, knownAs.get(row));
  return copy;
}

// Each row's id, as pad.py gives them; null for a heading.
export function idsOf(rows) {
  const ids = rows.map(() => null), taken = new Set();
  const rank = (index) => (givenId(rows[index]) ? 0 : 2) + Boolean(repeats(rows[index]));
  for (const index of [...rows.keys()].sort((a, b) => rank(a) - rank(b))) {
    const row = rows[index];
    if (isHeading(row)) continue;
    let id = givenId(row) || `row${index + 1}`;
    while (!givenId(row) && allIds(id, row).some((each) => taken.has(each))) id += "_";
    allIds(id, row).forEach((each) => taken.add(each));
    ids[index] = id;
  }
  return ids;
}

function rewritten(rows, pattern, replace) {
  return rows.map((row) => {
    const formula = typeof row?.formula === "string" && row.formula.replace(pattern, replace);
    return formula && formula !== row.formula ? changed(row, { formula }) : row;
  });
}

export function withId(rows, index, typed) {
  const ids = idsOf(rows), row = changed(rows[index], { id: typed || undefined });
  const next = rows.with(index, row), own = allIds(idsOf(next)[index], row);
  const others = ids.flatMap((id, place) => (id && place !== index ? allIds(id, rows[place]) : []));
  if (!ID.test(own[0]) || own.some((id) => others.includes(id))) {
    knownAs.set(row, ids[index]);
    return withNamedIdsGiven(next);
  }
  const before = allIds(ids[index], row);
  return rewritten(next, NAMES, (name) => own[before.indexOf(name.toLowerCase())] ?? name);
}

// An id that comes from a row's place would pass to another row once the rows move.
function withNamedIdsGiven(rows) {
  const named = new Set(rows.flatMap((row) => String(row?.formula ?? "").toLowerCase().match(NAMES) ?? []));
  return idsOf(rows).map((id, index) => {
    const row = rows[index];
    return id && !givenId(row) && allIds(id, row).some((each) => named.has(each)) ? changed(row, { id }) : row;
  });
}

// `order` has the old index of each row that stays, or else a new row. As in a spreadsheet, a range
// keeps its rows when one of its ends moves within it or goes, and takes in a row added at its end.
export function rearranged(oldRows, order) {
  const before = withNamedIdsGiven(oldRows), oldIds = idsOf(before);
  const rows = order.map((each) => (typeof each === "number" ? before[each] : each)), ids = idsOf(rows);
  const places = [...rows.keys()].filter((place) => ids[place]);
  const isNewBoxes = (place) => typeof order[place] === "object" && !isFormula(rows[place]);
  const needsItsId = new Set();

  const result = rewritten(rows, RANGES, (whole, first, colon, last) => {
    const [from, to] = [first, last].map((name) => oldIds.indexOf(name.toLowerCase()));
    const within = places.filter((place) => order[place] >= from && order[place] <= to);
    if (from < 0 || !within.length) return whole;
    const start = places.indexOf(within[0]), end = start + within.length;
    if (places[end - 1] !== within.at(-1)) return whole; // another row has come between them
    const ends = [within[0], isNewBoxes(places[end]) ? places[end] : within.at(-1)];
    ends.forEach((place) => needsItsId.add(place));
    const [a, b] = ends.map((place, side) => (order[place] === [from, to][side] ? [first, last][side] : ids[place]));
    return `${a}${colon}${b}`;
  });
  return result.map((row, place) => (needsItsId.has(place) && !givenId(row) ? changed(row, { id: ids[place] }) : row));
}
